"""The state of the mission: what is left to do, and what things are worth at this point in the game."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.flight import distance_to_escape
from simulator.core.hero import Hero
from simulator.core.layout import FAR
from simulator.core.setup import DECKS, EQUIPMENT_DECK
from simulator.core.state import State
from simulator.model.value import NONE
from strategies.brains.agenda import Agenda
from strategies.brains.memory import Memory
from strategies.brains.travel import UNREACHABLE


class Briefing:
    def __init__(self, state: State, memory: Memory) -> None:
        self.state = state
        self.memory = memory
        self.lore = memory.lore
        self.weights = memory.weights
        self.travel = memory.travel(state)
        self.party = [hero for hero in state.heroes if hero.on_board]
        self.killable = [False] * state.setup.kind_count
        has_tool = False
        for hero in self.party:
            has_tool = has_tool or memory.armory(hero).has_tool
            kills = memory.armory(hero).kills
            for kind in range(state.setup.kind_count):
                if kills[kind]:
                    self.killable[kind] = True
        self.agenda = Agenda(state, self.lore, self.travel, self.killable, has_tool)
        self.monster = self._nearest_monster()  # the zone of the nearest enemy that only fire kills
        self.step = self.weights.step * (1.0 + self.weights.impatience * float(memory.rounds_stalled(state)))
        self.way_left = 0.0  # to finish every errand, in moves
        self.outlook = 1.0  # how much of the game is still to come, from 0 to 1
        if not self.agenda.errands:
            self._add_pastime()
        self._measure_tours()
        self.kill = self.weights.kill * (0.3 + 0.7 * self.outlook)
        self.greed = self.outlook * self.outlook
        self.rounds_left = (self.way_left + (30.0 if self.agenda.waits else 0.0)) / self.weights.pace
        self.fugitive_price = self._fugitive_price()
        self.step *= self._hurry()
        if not self.agenda.waits:
            self.step *= self.weights.legwork_step
            self.greed *= self.weights.legwork_greed * (self.weights.fatal_greed if self.lore.death_loses else 1.0)
        for _ in range(state.danger_level()):
            self.step *= self.weights.level_step
            self.kill *= self.weights.level_kill
            self.greed *= self.weights.level_greed
        self.tolls = vec[float]([self.weights.crowd_length * float(crowd) for crowd in state.crowd])
        if self.monster != NONE:
            self.tolls[self.monster] += self.weights.monster_length
        for zone in self.agenda.shunned:
            self.tolls[zone] += 40.0

    def _hurry(self) -> float:
        """A move is worth more as the end comes within reach, or a deadline or the last escape draws near."""
        weights = self.weights
        hurry = 1.0 + weights.home_run * (1.0 - self.outlook)
        deadline = self.state.setup.scenario.deadline
        if deadline and not self.agenda.waits:
            pressure = min(self.rounds_left / float(max(deadline - self.state.round + 1, 1)), 1.5)
            hurry += weights.deadline * pressure * pressure
        if self.state.fugitives and self.escapes_left() <= 0 and self.fugitive_price < weights.last_fugitive:
            hurry += weights.deadline
        return hurry

    def _nearest_monster(self) -> i64:
        state = self.state
        nearest: i64 = NONE
        least: i64 = FAR
        for kind in range(state.setup.kind_count):
            if state.on_board[kind] and self.is_monster(kind):
                for zone in range(state.layout.size):
                    if state.count(zone, kind) and self.distance_to_party(zone) < least:
                        nearest, least = zone, self.distance_to_party(zone)
        return nearest

    def is_monster(self, kind: i64) -> bool:
        return not self.killable[kind] and self.state.setup.enemies[kind].toughness > 2

    def distance_to_party(self, zone: i64) -> i64:
        least: i64 = FAR
        for hero in self.party:
            least = min(least, self.state.layout.distance(zone, hero.zone))
        return least

    def mean_way(self, zone: i64) -> float:
        way = self.travel.to(zone)
        total = 0.0
        for hero in self.party:
            total += min(way[hero.zone], 60.0)
        return total / float(len(self.party))

    def _add_pastime(self) -> None:
        """With nothing to walk to, guard what must be guarded, or else search the handiest room."""
        agenda = self.agenda
        board = self.state.setup.board
        if len(agenda.guarded):
            agenda.add("stand", agenda.guarded[0])
        elif self.lore.uses_slots:
            best: i64 = NONE
            least = UNREACHABLE
            for zone in range(board.size):
                if board.room[zone] and (agenda.has_tool or agenda.is_open_to_party(zone)):
                    way = self._party_way(zone) + self.weights.crowd_length * float(self.state.crowd[zone])
                    way += 3.0 * self.weights.monster_length / float(1 + self.monster_distance(zone))
                    way += 0.0 if agenda.finish == NONE else 0.4 * min(self.travel.to(agenda.finish)[zone], 30.0)
                    if way < least:
                        best, least = zone, way
            agenda.add("search", best)

    def _party_way(self, zone: i64) -> float:
        """From the rows of the heroes' own zones, which are few. Near enough, as ways are almost the same both ways."""
        total = 0.0
        for hero in self.party:
            total += self.travel.to(hero.zone)[zone]
        return total / float(len(self.party)) + self.weights.room_length * float(self.travel.rooms[zone])

    def monster_distance(self, zone: i64) -> i64:
        return FAR if self.monster == NONE else self.state.layout.distance(self.monster, zone)

    def _measure_tours(self) -> None:
        """From each errand, always on to the nearest one left, and last to the finish."""
        agenda = self.agenda
        errands = agenda.errands[:12]
        shortest = UNREACHABLE
        for first in errands:
            left = [errand for errand in errands if errand is not first]
            zone = first.zone
            while left:
                nearest = left[0]
                for errand in left:
                    if self.travel.to(errand.zone)[zone] < self.travel.to(nearest.zone)[zone]:
                        nearest = errand
                first.tour += min(self.travel.to(nearest.zone)[zone], 60.0)
                zone = nearest.zone
                left = [errand for errand in left if errand is not nearest]
            if agenda.finish != NONE:
                way = self.travel.to(agenda.finish)[zone]
                first.tour += (
                    way
                    if way < UNREACHABLE
                    else 4.0 + float(min(self.state.setup.open_layout.distance(zone, agenda.finish), 60))
                )
            shortest = min(shortest, first.tour + self.mean_way(first.zone))
        for errand in agenda.errands[12:]:
            errand.tour = shortest
        self.way_left = shortest if errands else 0.0
        if not agenda.waits:
            self.outlook = min(0.15 + shortest / self.weights.long_way, 1.0)

    def card_worth(self, hero: Hero, number: i64) -> float:
        """What picking up a card from the floor would gain this hero."""
        state = self.state
        placement = state.floor[number]
        gear = self.memory.gear
        if placement.card:
            gain = gear.of(hero).gain(state.setup.card_number[placement.card])
        else:
            gain = gear.find(state, hero, DECKS.index(placement.deck) if placement.deck else EQUIPMENT_DECK)
        return self.weights.loot * self.greed * min(gain, 2.5)

    def escapes_left(self) -> i64:
        return self.state.rules.escape_tokens - len(self.state.active_spawns())

    def _fugitive_price(self) -> float:
        """An escape leaves a spawn token for the rest of the game, and the last one allowed loses it.

        Neither matters if the game will be won first.
        """
        weights = self.weights
        steps: i64 = 30
        for fugitive in self.state.fugitives:
            steps = min(steps, distance_to_escape(self.state, fugitive))
        after = self.rounds_left - 1.0 - weights.flight_rounds * float(steps if steps < 30 else 4)
        left = self.escapes_left()
        if left <= 0:
            return weights.last_fugitive * max(min((after + weights.race_margin) / 3.0, 1.0), 0.05)
        return weights.fugitive * max(min(after / weights.token_rounds, 1.0), 0.1) * (0.6 + 0.6 / float(left))

    def search_worth(self, hero: Hero) -> float:
        state = self.state
        weights = self.weights
        deck = state.decks[EQUIPMENT_DECK]
        worth = weights.search_gear * self.greed * self.memory.gear.find(state, hero)
        size = float(max(deck.size(), 1))
        for card in self.agenda.sought:
            worth += weights.sought * (0.05 + float(deck.left[card]) / size)
        if self.monster != NONE:
            bile = torch = False
            for other in self.party:
                bile = bile or self.memory.armory(other).has_bile
                torch = torch or self.memory.armory(other).has_torch
            for card in range(i64(len(deck.left))):
                if (not bile and self.lore.spills[card]) or (not torch and self.lore.ignites[card]):
                    worth += weights.fire_sought * self.outlook * float(deck.left[card]) / size
        return weights.search * self.greed + worth * float(1 + hero.kit.passive("draw-more", "search"))

    def xp_worth(self, hero: Hero) -> float:
        """XP is welcome where it brings a skill without raising the danger level, or where a goal asks for it."""
        most: i64 = 0
        for other in self.party:
            most = max(most, other.xp)
        if self.agenda.xp_for_all:
            return self.weights.champion * (1.0 if hero.level < self.agenda.xp_for_all else -1.0)
        if self.agenda.wants_xp:
            urge = self.weights.champion * (1.0 if self.way_left < 6.0 else self.weights.early_champion)
            return urge if hero.xp >= most - 1 else -self.weights.rival * urge
        level = self.state.danger_level()
        if hero.level < level:
            return self.weights.catch_up * self.outlook
        if level == 3:
            return 0.0
        to_go = self.state.rules.level_xp[level] - hero.xp
        return -self._level_price() / float(1 + max(to_go, 0)) * self.weights.lead

    def objective_xp_worth(self, hero: Hero) -> float:
        """So much XP at once may cross a threshold, which another hero's taking it would not."""
        xp = self.state.rules.objective_xp
        level = self.state.danger_level()
        if self.agenda.wants_xp or level == 3 or hero.level < level:
            return float(xp) * self.xp_worth(hero)
        crosses = hero.xp + xp >= self.state.rules.level_xp[level]
        return -self._level_price() if crosses else 0.3 * float(xp) * self.xp_worth(hero)

    def _level_price(self) -> float:
        """Of raising the danger level now. It falls as the others near the same threshold."""
        level = self.state.danger_level()
        threshold = float(self.state.rules.level_xp[level])
        lag = 0.0
        for hero in self.party:
            lag += max(threshold - float(hero.xp), 0.0) / threshold / float(len(self.party))
        return self.outlook * (self.weights.to_yellow * lag if level == 0 else self.weights.to_orange)
