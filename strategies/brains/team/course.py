"""A hero's task, and what each step towards it is worth."""

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from simulator.core.state.hero import Hero
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.mission.situation import Situation
from strategies.brains.mission.task import Task
from strategies.brains.team.assignment import Assignment
from strategies.brains.valuation.prices import Prices


@mypyc_attr(acyclic=True)
class Course:
    def __init__(self, prices: Prices, hero: Hero) -> None:
        situation, weights = prices.situation, prices.weights
        assignment = Assignment(prices)
        self.task: Task | None = assignment.task_for(hero)
        self.way = vec[float]()
        self.near_enough = 0.0
        self.step = prices.step
        self.rear = self.front = self.lagging = self.leading = 0.0
        task = self.task
        heading = situation.memory.headings[hero.seat]
        situation.memory.assigned[hero.seat] = heading if task is not None and task.zone == heading else NONE
        if task is None:
            return
        if task.kind == "hunt" and situation.state.catalog.enemies[task.number].flees:
            self.step = max(self.step, weights.chase_step * prices.fugitive)
        elif task.kind in ("rescue", "meet", "burn", "post"):
            self.step *= weights.urgent_step
        self.way = situation.way_to(task.zone)
        self._find_party(situation, hero, task)
        if task.kind == "burn":
            self.near_enough = (
                (1.0 if task.zone != situation.monster else 2.0)
                if situation.memory.capabilities(hero).carries_fire
                else 3.0
            )
        elif task.kind == "hunt" and not situation.memory.capabilities(hero).kills[task.number]:
            self.near_enough = 2.0  # out of the way of those who can hurt it
        else:
            takes_one = task.kind not in ("exit", "stand", "post", "search", "meet")
            if not task.suits(hero.seat) or (takes_one and assignment.heroes_ahead(hero, task)):
                self.near_enough = weights.follower_distance

    def _find_party(self, situation: Situation, hero: Hero, task: Task) -> None:
        """Where those with the same heading will be, on average, when this round's turns are over."""
        weights = situation.weights
        total = count = 0.0
        for other in situation.party:
            if other is not hero and situation.memory.headings[other.seat] == task.zone:
                way = self.way[other.zone]
                total += max(way - (0.0 if other.acted else weights.party_pace), 0.0) if way < 200.0 else 0.0
                count += 1.0 if way < 200.0 else 0.0
        if count:
            self.rear = total / count + weights.party_rear
            self.front = total / count - weights.party_front
            self.lagging = weights.lagging
            self.leading = 1.0 - weights.leading

    def progress(self, zone: Zone, nearer: float) -> float:
        """A step is worth more to a hero who lags behind the party, and less to one who is out in front."""
        if len(self.way) == 0:
            return 0.0
        way = min(max(self.way[zone] - nearer, self.near_enough), 200.0)
        way += self.lagging * max(way - self.rear, 0.0) + self.leading * max(self.front - way, 0.0)
        return -self.step * way
