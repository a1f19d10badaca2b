"""Who goes where."""

from mypy_extensions import i64

from simulator.core.hero import Hero
from simulator.model.value import NONE
from strategies.brains.briefing import Flight
from strategies.brains.errand import Errand
from strategies.brains.prices import Prices
from strategies.brains.travel import UNREACHABLE


class Orders:
    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self.briefing = prices.briefing
        self.state = prices.state
        self.weights = prices.weights
        self.memory = prices.briefing.memory
        self.travel = prices.briefing.travel
        self.party = prices.briefing.party

    def errand_for(self, hero: Hero) -> Errand | None:
        main = self._main_errand(hero)
        return self._post(hero) or self._fire_errand(hero, main) or self._side_errand(hero, main) or main

    def _post(self, hero: Hero) -> Errand | None:
        """Each post in turn takes the nearest heroes who have none."""
        free = self.party[:] if self.briefing.agenda.posts else self.party
        for post in self.briefing.agenda.posts:
            way = self.travel.to(post.zone)
            for _ in range(min(post.number, len(free))):
                nearest = free[0]
                for other in free:
                    nearest = other if way[other.zone] < way[nearest.zone] else nearest
                if nearest is hero:
                    return post
                free.remove(nearest)
        return None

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
            cost += weights.beset_errand * float(self.state.crowd[errand.zone])
            cost += weights.sealed_errand * float(self.travel.rooms[errand.zone])
            cost -= weights.open_early * float(self.travel.rooms[errand.zone]) / float(1 + self.briefing.risk.level)
            if self.memory.headings[hero.seat] == errand.zone:
                cost -= weights.commitment
            if cost < least:
                best, least = errand, cost
        self.memory.headings[hero.seat] = NONE if best is None else best.zone
        return best

    def _fire_errand(self, hero: Hero, main: Errand | None) -> Errand | None:
        """With a fire wanted, bile and torch come together, and then their bearer goes to meet the monster."""
        briefing = self.briefing
        armory = self.memory.armory(hero)
        if not (armory.has_bile or armory.has_torch):
            return None
        if not briefing.bans.allows_fire(hero, hero.zone, hero.zone if briefing.monster == NONE else briefing.monster):
            return None
        burns = main is not None and main.kind == "burn"
        if armory.carries_fire:
            near = float(briefing.monster_distance(hero.zone)) <= self.weights.fire_hunt
            return (
                main if burns else Errand("burn", briefing.monster) if near and not briefing.agenda.saves_fire else None
            )
        if not burns and (
            briefing.monster == NONE or float(briefing.distance_to_party(briefing.monster)) > self.weights.fire_meet
        ):
            return None
        partner: Hero | None = None
        for other in self.party:
            theirs = self.memory.armory(other)
            if theirs.carries_fire:
                return None
            completes = theirs.has_bile if armory.has_torch else theirs.has_torch
            if completes and briefing.bans.allows_task(hero, other.zone, "trade", other.seat):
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
        for flight in self.briefing.flights:
            ambush = self._interception(hero, flight, main)
            if ambush != NONE:
                worth = self.prices.fugitive / (1.0 + weights.escort_doubt * float(state.crowd[flight.route[0]] - 1))
                worth -= weights.chase * self._chase_length(hero, ambush, main)
                if worth > most and self._hunters(hero, flight, ambush) < self._crew(flight):
                    best, most = Errand("hunt", ambush, flight.kind), worth
        for number, placement in enumerate(state.floor):
            there = self.travel.to(placement.zone)[hero.zone]
            if there < weights.loot_range and self._nearer(hero, placement.zone) == 0:
                worth = self.prices.of_card(hero, number) - weights.detour * self._detour(hero, placement.zone, main)
                worth -= weights.loot_doors * (
                    there - float(state.setup.open_layout.distance(hero.zone, placement.zone))
                )
                if worth > most and self.briefing.bans.allows_task(hero, placement.zone, "collect", number):
                    best, most = Errand("collect", placement.zone, number), worth
        for number, bystander in enumerate(state.bystanders):
            if self._nearer(hero, bystander.zone) == 0:
                worth = weights.rescue + 0.5 * weights.bystander
                worth -= weights.detour * self._detour(hero, bystander.zone, main)
                if worth > most and self.briefing.bans.allows_task(hero, bystander.zone, "rescue", number):
                    best, most = Errand("rescue", bystander.zone), worth
        return best

    def _crew(self, flight: Flight) -> float:
        weights = self.weights
        crew = weights.last_crew if self.briefing.escapes_left <= 0 else weights.crew
        crew = self.prices.keenness * crew + weights.level_crew * float(self.briefing.risk.level)
        return crew + weights.escort_crew * float(self.state.crowd[flight.route[0]] - 1)

    def _hunters(self, hero: Hero, flight: Flight, ambush: i64) -> float:
        """Others who are better placed. One who has had their turn cannot kill a fugitive that is within reach now."""
        way = self.travel.to(ambush)
        late = self.weights.too_late if ambush == flight.route[0] else 0.0
        hunters = 0.0
        for other in self.party:
            on_the_way = self.memory.squads[other.seat] == NONE or not other.acted
            if on_the_way and way[other.zone] + (late if other.acted else 0.0) < way[hero.zone]:
                hunters += 1.0
        return hunters

    def _interception(self, hero: Hero, flight: Flight, main: Errand | None) -> i64:
        """The handiest point of a fugitive's route that the hero can reach first.

        NONE if there is no such point, or if there is still time to spare.
        """
        weights = self.weights
        way = self.briefing.way_to(hero.zone)
        if way[flight.route[0]] <= weights.pounce:
            return flight.route[0]
        if flight.held:
            return NONE
        ambush: i64 = NONE
        shortest = UNREACHABLE
        spare = 0.0
        for steps in range(len(flight.route)):
            zone = flight.route[steps]
            slack = weights.head_start + weights.flight_rounds * float(steps) / flight.pace
            slack -= way[zone] / weights.chase_pace
            if slack >= 0.0:
                length = self._chase_length(hero, zone, main) + weights.chase_early * float(steps)
                if length < shortest:
                    ambush, shortest, spare = zone, length, slack
        last = self.briefing.escapes_left <= 0
        if ambush == NONE:
            return flight.route[-1] if last and self.prices.fugitive >= weights.last_fugitive else NONE
        return ambush if spare <= self.prices.keenness * (weights.last_slack if last else weights.chase_slack) else NONE

    def _chase_length(self, hero: Hero, zone: i64, main: Errand | None) -> float:
        there = self.briefing.way_to(hero.zone)[zone]
        for point in self.state.spawns:
            there += self.weights.chase_to_spawn if point.zone == zone else 0.0
        if main is None or there >= UNREACHABLE:
            return there
        onward = self.travel.to(main.zone)
        return max(there + self.weights.chase_back * min(onward[zone] - onward[hero.zone], there), 0.0)

    def _nearer(self, hero: Hero, zone: i64) -> i64:
        way = self.travel.to(zone)
        nearer: i64 = 0
        for other in self.party:
            nearer += 1 if way[other.zone] < way[hero.zone] else 0
        return nearer

    def _detour(self, hero: Hero, zone: i64, main: Errand | None) -> float:
        there = self.travel.to(zone)[hero.zone]
        if main is None or there >= UNREACHABLE:
            return 2.0 * there
        onward = self.travel.to(main.zone)
        return there + 1.0 + max(onward[zone] - onward[hero.zone], -0.5 * there)
