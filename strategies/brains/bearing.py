"""A hero's errand, and what each step towards it is worth."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.hero import Hero
from simulator.model.value import NONE
from strategies.brains.briefing import Briefing
from strategies.brains.errand import Errand
from strategies.brains.orders import Orders
from strategies.brains.prices import Prices


@mypyc_attr(acyclic=True)
class Bearing:
    def __init__(self, prices: Prices, hero: Hero) -> None:
        briefing, weights = prices.briefing, prices.weights
        orders = Orders(prices)
        self.errand: Errand | None = orders.errand_for(hero)
        self.way = vec[float]()
        self.onward = vec[float]()  # for a follower: the way to the errand after it
        self.onward_step = weights.look_on * prices.step
        self.near_enough = 0.0
        self.step = prices.step
        self.rear = self.front = self.lagging = self.leading = 0.0
        errand = self.errand
        heading = briefing.memory.headings[hero.seat]
        briefing.memory.squads[hero.seat] = heading if errand is not None and errand.zone == heading else NONE
        if errand is None:
            return
        if errand.kind == "hunt" and briefing.state.setup.enemies[errand.number].flees:
            self.step = max(self.step, weights.urgency * prices.fugitive)
        elif errand.kind in ("rescue", "meet", "burn", "post"):
            self.step *= weights.relief
        self.way = briefing.way_to(errand.zone)
        self._find_pack(briefing, hero, errand)
        if errand.kind == "burn":
            self.near_enough = (
                (1.0 if errand.zone != briefing.monster else 2.0) if briefing.memory.armory(hero).carries_fire else 3.0
            )
        elif errand.kind == "hunt" and not briefing.memory.armory(hero).kills[errand.number]:
            self.near_enough = 2.0  # out of the way of those who can hurt it
        elif errand.kind not in ("exit", "stand", "post", "search", "meet") and orders.heroes_ahead(hero, errand.zone):
            self.near_enough = weights.follow
            if errand.onward != NONE:
                self.onward = briefing.travel.to(errand.onward)

    def _find_pack(self, briefing: Briefing, hero: Hero, errand: Errand) -> None:
        """Where those with the same heading will be, on average, when this round's turns are over."""
        weights = briefing.weights
        total = count = 0.0
        for other in briefing.party:
            if other is not hero and briefing.memory.headings[other.seat] == errand.zone:
                way = self.way[other.zone]
                total += max(way - (0.0 if other.acted else weights.pack_pace), 0.0) if way < 200.0 else 0.0
                count += 1.0 if way < 200.0 else 0.0
        if count:
            self.rear = total / count + weights.pack_rear
            self.front = total / count - weights.pack_front
            self.lagging = weights.lagging
            self.leading = 1.0 - weights.leading

    def progress(self, zone: i64, nearer: float) -> float:
        """A step is worth more to a hero who lags behind the pack, and less to one who is out in front."""
        if len(self.way) == 0:
            return 0.0
        way = min(max(self.way[zone] - nearer, self.near_enough), 200.0)
        way += self.lagging * max(way - self.rear, 0.0) + self.leading * max(self.front - way, 0.0)
        return -self.step * way - (self.onward_step * min(self.onward[zone], 200.0) if len(self.onward) else 0.0)
