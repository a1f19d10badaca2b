"""The team's plan: what the agenda is, who goes where, and what things are worth at this point in the game."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.flight import distance_to_escape, escape_routes, escapes_here
from simulator.core.hero import Hero
from simulator.core.layout import FAR
from simulator.core.setup import DECKS, EQUIPMENT_DECK
from simulator.core.state import Fugitive, State
from simulator.model.value import NONE
from simulator.tactics.gear import Appraiser
from simulator.tactics.lore import Lore
from strategies.brains.agenda import Agenda, Errand
from strategies.brains.arms import Armory
from strategies.brains.travel import UNREACHABLE, Travel
from strategies.brains.weights import Weights


class Memory:
    """What the team carries from one decision to the next."""

    def __init__(self, lore: Lore, weights: Weights, gear: Appraiser) -> None:
        self.lore = lore
        self.weights = weights
        self.gear = gear
        self.headings = vec[i64]([NONE] * lore.setup.rules.max_heroes)  # by seat: the zone of the main errand
        self._armories: list[Armory | None] = [None] * lore.setup.rules.max_heroes
        self._travel: Travel | None = None
        self._milestones: i64 = NONE
        self._last_progress: i64 = 0

    def armory(self, hero: Hero) -> Armory:
        armory = self._armories[hero.seat]
        if armory is None or armory.kit is not hero.kit:
            armory = Armory(self.lore, hero.kit)
            self._armories[hero.seat] = armory
        return armory

    def travel(self, state: State) -> Travel:
        travel = self._travel
        if travel is None or not travel.is_current(state):
            travel = Travel(state, self.weights)
            self._travel = travel
        return travel

    def recall(self, other: "Memory") -> None:
        self.headings = other.headings[:]
        self._milestones = other._milestones
        self._last_progress = other._last_progress

    def rounds_stalled(self, state: State) -> i64:
        milestones: i64 = len(state.taken) + len(state.rescued) - len(state.floor) + 1000
        for marks in (state.layout.is_open, state.met, state.progress):
            for mark in marks:
                milestones += mark
        if milestones != self._milestones:
            self._milestones = milestones
            self._last_progress = state.round
        return max(state.round - self._last_progress - 1, 0)


class Briefing:
    def __init__(self, state: State, memory: Memory) -> None:
        self.state = state
        self.memory = memory
        self.lore = memory.lore
        self.weights = memory.weights
        self.travel = memory.travel(state)
        self.party = [hero for hero in state.heroes if hero.on_board]
        self.killable = [False] * state.setup.kind_count
        for hero in self.party:
            kills = memory.armory(hero).kills
            for kind in range(state.setup.kind_count):
                if kills[kind]:
                    self.killable[kind] = True
        self.agenda = Agenda(state, self.lore, self.travel, self.killable)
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
        for _ in range(state.danger_level()):
            self.step *= self.weights.level_step
            self.kill *= self.weights.level_kill
            self.greed *= self.weights.level_greed
        self.tolls = vec[float]([self.weights.crowd_length * float(crowd) for crowd in state.crowd])
        if self.monster != NONE:
            self.tolls[self.monster] += self.weights.monster_length

    def _hurry(self) -> float:
        """A move is worth more as the end comes within reach, or a deadline or the last escape draws near."""
        weights = self.weights
        hurry = 1.0 + weights.home_run * (1.0 - self.outlook)
        deadline = self.state.setup.scenario.deadline
        if deadline and not self.agenda.waits:
            pressure = min(self.rounds_left / float(max(deadline - self.state.round + 1, 1)), 1.5)
            hurry += weights.deadline * pressure * pressure
        if self.state.fugitives and self._escapes_left() <= 0 and self.fugitive_price < weights.last_fugitive:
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

    def _mean_way(self, zone: i64) -> float:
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
                if board.room[zone]:
                    way = self._party_way(zone) + self.weights.crowd_length * float(self.state.crowd[zone])
                    way += 3.0 * self.weights.monster_length / float(1 + self._monster_distance(zone))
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

    def _monster_distance(self, zone: i64) -> i64:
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
            shortest = min(shortest, first.tour + self._mean_way(first.zone))
        for errand in agenda.errands[12:]:
            errand.tour = shortest
        self.way_left = shortest if errands else 0.0
        if not agenda.waits:
            self.outlook = min(0.15 + shortest / self.weights.long_way, 1.0)

    def errand_for(self, hero: Hero) -> Errand | None:
        main = self._main_errand(hero)
        return self._fire_errand(hero, main) or self._side_errand(hero, main) or main

    def heroes_ahead(self, hero: Hero, zone: i64) -> i64:
        """Others with the same heading who are nearer to it."""
        way = self.travel.to(zone)
        ahead: i64 = 0
        for other in self.party:
            if other is not hero and self.memory.headings[other.seat] == zone and way[other.zone] < way[hero.zone]:
                ahead += 1
        return ahead

    def _main_errand(self, hero: Hero) -> Errand | None:
        weights = self.weights
        best: Errand | None = None
        least = UNREACHABLE
        for errand in self.agenda.errands:
            cost = self.travel.to(errand.zone)[hero.zone] + weights.team * self._mean_way(errand.zone)
            cost += weights.tour * errand.tour + weights.taken * float(self.heroes_ahead(hero, errand.zone))
            if self.memory.headings[hero.seat] == errand.zone:
                cost -= weights.commitment
            if cost < least:
                best, least = errand, cost
        self.memory.headings[hero.seat] = NONE if best is None else best.zone
        return best

    def _fire_errand(self, hero: Hero, main: Errand | None) -> Errand | None:
        """With a fire wanted, bile and torch come together, and then their bearer goes to meet the monster."""
        armory = self.memory.armory(hero)
        near = self.monster != NONE and self.distance_to_party(self.monster) <= 3
        if not (armory.has_bile or armory.has_torch) or not (near or (main is not None and main.kind == "burn")):
            return None
        if armory.has_bile and armory.has_torch:
            if main is not None and main.kind == "burn":
                return main
            return (
                Errand("burn", self.monster)
                if self._monster_distance(hero.zone) <= 4 and not self.agenda.saves_fire
                else None
            )
        partner: Hero | None = None
        for other in self.party:
            theirs = self.memory.armory(other)
            if theirs.has_bile and theirs.has_torch:
                return None
            if theirs.has_bile if armory.has_torch else theirs.has_torch:
                way = self.travel.to(hero.zone)
                if partner is None or way[other.zone] < way[partner.zone]:
                    partner = other
        return None if partner is None else Errand("meet", partner.zone, partner.seat)

    def _side_errand(self, hero: Hero, main: Errand | None) -> Errand | None:
        """A fugitive to catch, a card to pick up or a bystander to save, if it is worth the way and nobody is nearer."""
        state = self.state
        weights = self.weights
        best: Errand | None = None
        most = 0.0
        for fugitive in state.fugitives:
            ambush, way = self._interception(hero, fugitive)
            worth = self.fugitive_price - weights.chase * way
            crew = weights.last_crew if self._escapes_left() <= 0 else weights.crew
            if ambush != NONE and worth > most and float(self._nearer(hero, ambush, 3.0)) < crew:
                best, most = Errand("hunt", ambush, fugitive.kind), worth
        for number, placement in enumerate(state.floor):
            if self._nearer(hero, placement.zone) == 0:
                worth = self.card_worth(hero, number) - weights.detour * self._detour(hero, placement.zone, main)
                if worth > most:
                    best, most = Errand("collect", placement.zone, number), worth
        for bystander in state.bystanders:
            if self._nearer(hero, bystander.zone) == 0:
                worth = (
                    weights.rescue + 0.5 * weights.bystander - weights.detour * self._detour(hero, bystander.zone, main)
                )
                if worth > most:
                    best, most = Errand("rescue", bystander.zone), worth
        return best

    def _interception(self, hero: Hero, fugitive: Fugitive) -> tuple[i64, float]:
        """The nearest point of a fugitive's route that the hero can reach first, and the way to it.

        NONE if there is no such point, or if there is still time to spare.
        """
        weights = self.weights
        way = self.travel.field(hero.zone, self.tolls, UNREACHABLE)
        ambush: i64 = NONE
        spare = 0.0
        runner = fugitive
        for steps in range(20):
            slack = 1.0 + weights.flight_rounds * float(steps) - way[runner.zone] / weights.chase_pace
            if slack >= 0.0 and (ambush == NONE or way[runner.zone] < way[ambush]):
                ambush, spare = runner.zone, slack
            if escapes_here(self.state, runner):
                break
            routes = escape_routes(self.state, runner)
            if len(routes) == 0:
                return NONE, 0.0  # a shut door holds it
            runner = Fugitive(runner.kind, routes[0], runner.entry)
        if way[fugitive.zone] <= weights.pounce:
            return fugitive.zone, way[fugitive.zone]
        if ambush == NONE:
            desperate = self._escapes_left() <= 0 and self.fugitive_price >= weights.last_fugitive
            return (runner.zone, way[runner.zone]) if desperate else (NONE, 0.0)
        return (ambush, way[ambush]) if spare <= weights.chase_slack else (NONE, 0.0)

    def _nearer(self, hero: Hero, zone: i64, late: float = 0.0) -> i64:
        way = self.travel.to(zone)
        return len([other for other in self.party if way[other.zone] + (late if other.acted else 0.0) < way[hero.zone]])

    def _detour(self, hero: Hero, zone: i64, main: Errand | None) -> float:
        there = self.travel.to(zone)[hero.zone]
        if main is None or there >= UNREACHABLE:
            return 2.0 * there
        onward = self.travel.to(main.zone)
        return there + 1.0 + max(onward[zone] - onward[hero.zone], -0.5 * there)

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

    def _escapes_left(self) -> i64:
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
        left = self._escapes_left()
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
        if self.agenda.wants_xp:
            urge = 1.0 if not [e for e in self.agenda.errands if e.kind != "search"] else 0.3
            return self.weights.champion * (urge if hero.xp >= most - 1 else -0.3 * urge)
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
