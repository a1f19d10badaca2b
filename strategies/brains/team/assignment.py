"""Choosing the task of the hero whose turn it is."""

from typing import Final

from mypy_extensions import i64

from simulator.core.state.hero import Hero
from simulator.mechanisms.bystanders import LOOSE
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.facts.travel import UNREACHABLE
from strategies.brains.mission.situation import Escape
from strategies.brains.mission.task import Task
from strategies.brains.valuation.prices import Prices

# In moves. A hero goes along to a task that only others can do when there is little else.
_ESCORT: Final = 6.0


class Assignment:
    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self.situation = prices.situation
        self.state = prices.state
        self.weights = prices.weights
        self.memory = prices.situation.memory
        self.travel = prices.situation.travel
        self.party = prices.situation.party

    def task_for(self, hero: Hero) -> Task | None:
        main = self._main_task(hero)
        return self._post(hero) or self._fire_task(hero, main) or self._side_task(hero, main) or main

    def _post(self, hero: Hero) -> Task | None:
        """Each post in turn takes the nearest heroes who have none."""
        free = self.party[:] if self.situation.agenda.posts else self.party
        for post in self.situation.agenda.posts:
            way = self.travel.to(post.zone)
            for _ in range(min(post.number, len(free))):
                nearest = free[0]
                for other in free:
                    nearest = other if way[other.zone] < way[nearest.zone] else nearest
                if nearest is hero:
                    return post
                free.remove(nearest)
        return None

    def heroes_ahead(self, hero: Hero, task: Task) -> i64:
        """Others with the same heading who are nearer to it, and can do it."""
        zone = task.zone
        way = self.travel.to(zone)
        ahead: i64 = 0
        for other in self.party:
            if other is not hero and self.memory.headings[other.seat] == zone and way[other.zone] < way[hero.zone]:
                ahead += 1 if task.suits(other.seat) else 0
        return ahead

    def _main_task(self, hero: Hero) -> Task | None:
        weights = self.weights
        best: Task | None = None
        least = UNREACHABLE
        for task in self.situation.agenda.tasks:
            cost = self.travel.to(task.zone)[hero.zone] + weights.party_distance * self.situation.mean_way(task.zone)
            cost += weights.tour_length * task.tour + weights.task_taken * float(self.heroes_ahead(hero, task))
            cost += 0.0 if task.suits(hero.seat) else _ESCORT
            cost += weights.task_rooms * float(self.travel.rooms[task.zone])
            cost -= weights.open_early * float(self.travel.rooms[task.zone]) / float(1 + self.situation.risk.level)
            if self.memory.headings[hero.seat] == task.zone:
                cost -= weights.commitment
            if cost < least:
                best, least = task, cost
        self.memory.headings[hero.seat] = NONE if best is None else best.zone
        return best

    def _fire_task(self, hero: Hero, main: Task | None) -> Task | None:
        """With a fire wanted, bile and torch come together, and then their bearer goes to meet the monster."""
        situation = self.situation
        capabilities = self.memory.capabilities(hero)
        if not (capabilities.has_bile or capabilities.has_torch):
            return None
        if not situation.bans.allows_fire(
            hero, hero.zone, hero.zone if situation.monster == NONE else situation.monster
        ):
            return None
        burns = main is not None and main.kind == "burn"
        if capabilities.carries_fire:
            near = float(situation.monster_distance(hero.zone)) <= self.weights.fire_hunt
            return (
                main if burns else Task("burn", situation.monster) if near and not situation.agenda.saves_fire else None
            )
        if not burns and (
            situation.monster == NONE or float(situation.distance_to_party(situation.monster)) > self.weights.fire_meet
        ):
            return None
        partner: Hero | None = None
        for other in self.party:
            theirs = self.memory.capabilities(other)
            if theirs.carries_fire:
                return None
            completes = theirs.has_bile if capabilities.has_torch else theirs.has_torch
            if completes and situation.bans.allows_interaction(hero, other.zone, "trade", other.seat):
                way = self.travel.to(hero.zone)
                if partner is None or way[other.zone] < way[partner.zone]:
                    partner = other
        return None if partner is None else Task("meet", partner.zone, partner.seat)

    def _side_task(self, hero: Hero, main: Task | None) -> Task | None:
        """A fugitive, a card or a bystander, if it is worth the way and nobody else is nearer."""
        state = self.state
        weights = self.weights
        best: Task | None = None
        most = 0.0
        for escape in self.situation.escapes:
            intercept = self._interception(hero, escape, main)
            if intercept != NONE:
                worth = self.prices.fugitive / (1.0 + weights.escort_discount * float(state.crowd[escape.route[0]] - 1))
                worth -= weights.chase * self._chase_length(hero, intercept, main)
                if worth > most and self._chasers_ahead(hero, escape, intercept) < self._chasers_wanted(escape):
                    best, most = Task("hunt", intercept, escape.kind), worth
        for number, placement in enumerate(state.floor):
            there = self.travel.to(placement.zone)[hero.zone]
            if there < weights.loot_range and self._nearer(hero, placement.zone) == 0:
                worth = self.prices.of_card(hero, number) - weights.detour * self._detour(hero, placement.zone, main)
                worth -= weights.loot_doors * (
                    there - float(state.catalog.open_paths.distance(hero.zone, placement.zone))
                )
                if worth > most and self.situation.bans.allows_interaction(hero, placement.zone, "collect", number):
                    best, most = Task("collect", placement.zone, number), worth
        for number, bystander in enumerate(LOOSE.of(state)):
            if self._nearer(hero, bystander.zone) == 0:
                worth = weights.rescue + 0.5 * weights.bystander
                worth -= weights.detour * self._detour(hero, bystander.zone, main)
                if worth > most and self.situation.bans.allows_interaction(hero, bystander.zone, "rescue", number):
                    best, most = Task("rescue", bystander.zone), worth
        return best

    def _chasers_wanted(self, escape: Escape) -> float:
        weights = self.weights
        wanted = weights.last_chasers if self.situation.escapes_left <= 0 else weights.chasers
        wanted += weights.level_chasers * float(self.situation.risk.level)
        return wanted + weights.escort_chasers * float(self.state.crowd[escape.route[0]] - 1)

    def _chasers_ahead(self, hero: Hero, escape: Escape, intercept: Zone) -> float:
        """Others who are better placed. One who has had their turn cannot kill a fugitive that is within reach now."""
        way = self.travel.to(intercept)
        late = self.weights.acted_chaser_length if intercept == escape.route[0] else 0.0
        chasers = 0.0
        for other in self.party:
            on_the_way = self.memory.assigned[other.seat] == NONE or not other.acted
            if on_the_way and way[other.zone] + (late if other.acted else 0.0) < way[hero.zone]:
                chasers += 1.0
        return chasers

    def _interception(self, hero: Hero, escape: Escape, main: Task | None) -> Zone:
        """The handiest point of a fugitive's route that the hero can reach first.

        NONE if there is no such point, or if there is still time to spare.
        """
        weights = self.weights
        way = self.situation.way_to(hero.zone)
        if way[escape.route[0]] <= weights.chase_now_distance:
            return escape.route[0]
        if escape.held:
            return NONE
        intercept: Zone = NONE
        shortest = UNREACHABLE
        spare = 0.0
        for steps in range(len(escape.route)):
            zone = escape.route[steps]
            slack = weights.head_start + weights.flight_rounds * float(steps) / escape.pace
            slack -= way[zone] / weights.chase_pace
            if slack >= 0.0:
                length = self._chase_length(hero, zone, main) + weights.chase_early * float(steps)
                if length < shortest:
                    intercept, shortest, spare = zone, length, slack
        last = self.situation.escapes_left <= 0
        if intercept == NONE:
            return escape.route[-1] if last and self.prices.fugitive >= weights.last_fugitive else NONE
        return intercept if spare <= (weights.last_slack if last else weights.chase_slack) else NONE

    def _chase_length(self, hero: Hero, zone: Zone, main: Task | None) -> float:
        there = self.situation.way_to(hero.zone)[zone]
        for point in self.state.spawns:
            there += self.weights.chase_to_spawn if point.zone == zone else 0.0
        if main is None or there >= UNREACHABLE:
            return there
        onward = self.travel.to(main.zone)
        return max(there + self.weights.chase_back * min(onward[zone] - onward[hero.zone], there), 0.0)

    def _nearer(self, hero: Hero, zone: Zone) -> i64:
        way = self.travel.to(zone)
        nearer: i64 = 0
        for other in self.party:
            nearer += 1 if way[other.zone] < way[hero.zone] else 0
        return nearer

    def _detour(self, hero: Hero, zone: Zone, main: Task | None) -> float:
        there = self.travel.to(zone)[hero.zone]
        if main is None or there >= UNREACHABLE:
            return 2.0 * there
        onward = self.travel.to(main.zone)
        return there + 1.0 + max(onward[zone] - onward[hero.zone], -0.5 * there)
