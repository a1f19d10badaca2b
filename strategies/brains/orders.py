"""Who goes where."""

from mypy_extensions import i64

from simulator.core.flight import escape_routes, escapes_here
from simulator.core.hero import Hero
from simulator.core.state import Fugitive
from simulator.model.value import NONE
from strategies.brains.agenda import Errand
from strategies.brains.briefing import Briefing
from strategies.brains.travel import UNREACHABLE


class Orders:
    def __init__(self, briefing: Briefing) -> None:
        self.briefing = briefing
        self.state = briefing.state
        self.weights = briefing.weights
        self.memory = briefing.memory
        self.travel = briefing.travel
        self.party = briefing.party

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
        for errand in self.briefing.agenda.errands:
            cost = self.travel.to(errand.zone)[hero.zone] + weights.team * self.briefing.mean_way(errand.zone)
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
        near = self.briefing.monster != NONE and self.briefing.distance_to_party(self.briefing.monster) <= 3
        if not (armory.has_bile or armory.has_torch) or not (near or (main is not None and main.kind == "burn")):
            return None
        if armory.carries_fire:
            if main is not None and main.kind == "burn":
                return main
            return (
                Errand("burn", self.briefing.monster)
                if self.briefing.monster_distance(hero.zone) <= 4 and not self.briefing.agenda.saves_fire
                else None
            )
        partner: Hero | None = None
        for other in self.party:
            theirs = self.memory.armory(other)
            if theirs.carries_fire:
                return None
            if theirs.has_bile if armory.has_torch else theirs.has_torch:
                way = self.travel.to(hero.zone)
                if partner is None or way[other.zone] < way[partner.zone]:
                    partner = other
        return None if partner is None else Errand("meet", partner.zone, partner.seat)

    def _side_errand(self, hero: Hero, main: Errand | None) -> Errand | None:
        """A fugitive, a card or a bystander, if it is worth the way and nobody else is nearer."""
        state = self.state
        weights = self.weights
        best: Errand | None = None
        most = 0.0
        for fugitive in state.fugitives:
            ambush, way = self._interception(hero, fugitive)
            worth = self.briefing.fugitive_price - weights.chase * way
            crew = weights.last_crew if self.briefing.escapes_left() <= 0 else weights.crew
            if ambush != NONE and worth > most and float(self._nearer(hero, ambush, 3.0)) < crew:
                best, most = Errand("hunt", ambush, fugitive.kind), worth
        for number, placement in enumerate(state.floor):
            if self._nearer(hero, placement.zone) == 0:
                worth = self.briefing.card_worth(hero, number) - weights.detour * self._detour(
                    hero, placement.zone, main
                )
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
        way = self.travel.field(hero.zone, self.briefing.tolls, UNREACHABLE)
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
            desperate = self.briefing.escapes_left() <= 0 and self.briefing.fugitive_price >= weights.last_fugitive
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
