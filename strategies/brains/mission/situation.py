"""The state of the mission: what is left to do, how far it is, and what stands in the way."""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.map.paths import FAR
from simulator.core.state.pieces import Figure
from simulator.core.state.state import State
from simulator.mechanisms.necromancers import escape_routes, escapes_here, fugitives
from simulator.model.numbers import EnemyType, Zone
from simulator.model.value import NONE
from strategies.brains.facts.memory import Memory
from strategies.brains.facts.spawn_risk import SpawnRisk
from strategies.brains.facts.travel import UNREACHABLE
from strategies.brains.mission.agenda import make_agenda
from strategies.brains.mission.tours import measure_tours


@mypyc_attr(acyclic=True)
class Escape:
    """A fugitive's way to its escape."""

    def __init__(self, kind: EnemyType, route: vec[Zone], held: bool, pace: float) -> None:
        self.kind = kind
        self.route = route  # from where it stands
        self.held = held  # a shut door will stop it
        self.pace = pace  # zones in a round

    @property
    def rounds(self) -> float:
        """Until it escapes."""
        return 12.0 if self.held else float(len(self.route)) / self.pace


class Situation:
    """It holds until the round ends, or until something happens that changes the tasks."""

    def __init__(self, state: State, memory: Memory) -> None:
        self.state = state
        self.memory = memory
        self.knowledge = memory.knowledge
        self.weights = memory.weights
        self.bans = memory.bans(state)
        self.travel = memory.travel(state)
        self.risk = SpawnRisk(state, self.knowledge)
        self.party = [hero for hero in state.heroes if hero.on_board]
        self.killable = vec[bool]([False] * state.catalog.kind_count)
        self.has_bile = self.has_torch = has_tool = False
        for hero in self.party:
            capabilities = memory.capabilities(hero)
            has_tool = has_tool or capabilities.has_tool
            self.has_bile = self.has_bile or capabilities.has_bile
            self.has_torch = self.has_torch or capabilities.has_torch
            for kind in range(state.catalog.kind_count):
                if capabilities.kills[kind]:
                    self.killable[kind] = True
        self.agenda = make_agenda(state, self.knowledge, self.travel, self.bans, self.killable, has_tool)
        # The enemy types whose death would outdate it.
        self.watched = self.agenda.must_kill[:]
        for kind in range(state.catalog.kind_count):
            if state.catalog.enemies[kind].flees or self.is_monster(kind):
                self.watched = append(self.watched, kind)
        self.monster = self._nearest_monster()  # the zone of the nearest enemy that only fire kills
        self.escapes = [self._escape(fugitive) for fugitive in fugitives(state)]
        self.escapes_left: i64 = state.rules.escape_tokens - len(state.active_spawns())
        if not self.agenda.tasks and not self.agenda.posts:
            self._add_fallback_task()
        measure_tours(self.agenda)
        self.way_left = UNREACHABLE if self.agenda.tasks else 0.0  # to finish every task, in moves
        self.next_task: Zone = NONE  # where the shortest such way leads first
        for task in self.agenda.tasks:
            way = task.tour + self.mean_way(task.zone)
            if way < self.way_left:
                self.way_left, self.next_task = way, task.zone
        # How much of the game is still to come, from 0 to 1.
        self.game_left = 1.0 if self.agenda.waits else min(0.15 + self.way_left / self.weights.long_way, 1.0)
        pace = self.weights.pace
        for hero in self.party if self.escapes and self.escapes_left <= 0 else []:
            pace = min(pace, 0.9 * float(max(memory.capabilities(hero).moves, 1)))  # a race is no time for optimism
        self.rounds_left = (self.way_left + (30.0 if self.agenda.waits else 0.0)) / pace
        self._tolls = vec[float]()
        self._ways: list[Way] = []

    def way_to(self, zone: Zone) -> vec[float]:
        """By zone: the way there in moves, with a toll for the enemies and traps on it."""
        for way in self._ways:
            if way.target == zone:
                return way.lengths
        if len(self._tolls) == 0:
            self._tolls = vec[float]([0.0] * self.state.paths.size)
            for place in range(self.state.paths.size):
                self._tolls[place] = self.weights.crowd_length * float(self.state.crowd[place])
            if self.monster != NONE:
                self._tolls[self.monster] += self.weights.monster_length
            for place in self.agenda.avoided:
                self._tolls[place] += 40.0
        self._ways.append(Way(zone, self.travel.field(zone, self._tolls, UNREACHABLE)))
        return self._ways[-1].lengths

    def _escape(self, fugitive: Figure) -> Escape:
        """Where its routes part, the players will send it towards themselves."""
        state = self.state
        pace = 1.0 + self.risk.activations(fugitive.kind, state.spare_figures(fugitive.kind), self.risk.cards)
        route = vec[i64]([fugitive.zone], capacity=16)
        runner = fugitive
        while len(route) < 24 and not escapes_here(state, runner):
            steps = escape_routes(state, runner)
            if len(steps) == 0:
                return Escape(fugitive.kind, route, True, pace)
            onward = steps[0]
            for step in steps[1:]:
                onward = step if self.distance_to_party(step) < self.distance_to_party(onward) else onward
            route = append(route, onward)
            runner = Figure(runner.kind, onward, runner.entry, runner.damage)
        return Escape(fugitive.kind, route, False, pace)

    def _nearest_monster(self) -> Zone:
        state = self.state
        nearest: Zone = NONE
        least: i64 = FAR
        for kind in range(state.catalog.kind_count):
            if state.on_board[kind] and self.is_monster(kind):
                for zone in range(state.paths.size):
                    if state.count(zone, kind) and self.distance_to_party(zone) < least:
                        nearest, least = zone, self.distance_to_party(zone)
        return nearest

    def is_monster(self, kind: EnemyType) -> bool:
        return not self.killable[kind] and self.state.catalog.enemies[kind].toughness > 2

    def monster_distance(self, zone: Zone) -> i64:
        return i64(FAR) if self.monster == NONE else self.state.paths.distance(self.monster, zone)

    def distance_to_party(self, zone: Zone) -> i64:
        least: i64 = FAR
        for hero in self.party:
            least = min(least, self.state.paths.distance(zone, hero.zone))
        return least

    def mean_way(self, zone: Zone) -> float:
        way = self.travel.to(zone)
        total = 0.0
        for hero in self.party:
            total += min(way[hero.zone], 60.0)
        return total / float(len(self.party))

    def _add_fallback_task(self) -> None:
        """With nothing to walk to, guard what must be guarded, or else search the handiest room."""
        agenda = self.agenda
        board = self.state.catalog.board
        if len(agenda.guarded):
            agenda.add("stand", agenda.guarded[0])
        elif agenda.searches:
            best: Zone = NONE
            least = UNREACHABLE
            for zone in range(board.size):
                reachable = board.searchable[zone] and (agenda.has_tool or agenda.is_open_to_party(zone))
                if reachable and self.bans.allows_anyone(zone, "search"):
                    way = self._party_way(zone) + self.weights.crowd_length * float(self.state.crowd[zone])
                    way += self.weights.monster_room_length / float(1 + self.monster_distance(zone))
                    if agenda.finish != NONE:
                        way += self.weights.finish_length * min(self.travel.to(agenda.finish)[zone], 30.0)
                    if way < least:
                        best, least = zone, way
            agenda.add("search", best)

    def _party_way(self, zone: Zone) -> float:
        """From the rows of the heroes' own zones, which are few. Near enough, as ways are almost the same both ways."""
        total = 0.0
        for hero in self.party:
            total += self.travel.to(hero.zone)[zone]
        return total / float(len(self.party)) + self.weights.room_length * float(self.travel.rooms[zone])


@mypyc_attr(acyclic=True)
class Way:
    def __init__(self, target: Zone, lengths: vec[float]) -> None:
        self.target = target
        self.lengths = lengths
