"""What each zone offers the hero whose turn it is."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.combat import is_shielded
from simulator.core.doors import doors_to_open
from simulator.core.hero import SEARCH, Hero
from simulator.games.black_plague.game import can_search, scavenges
from simulator.model.value import NONE
from strategies.brains.agenda import Errand
from strategies.brains.briefing import Briefing
from strategies.brains.forecast import Camp, Forecast
from strategies.brains.orders import Orders
from strategies.brains.travel import UNREACHABLE


class Deed:
    """An action of fixed worth that a zone allows."""

    def __init__(self, kind: str, number: i64, worth: float, mark: i64) -> None:
        self.kind = kind
        self.number = number
        self.worth = worth
        self.mark = mark  # a plan does only one deed with each mark
        self.actions: i64 = 1
        self.power: i64 = 0
        self.needs_clear = False
        self.arrives = False  # it is the hero's errand, or opens the way to it: nothing beyond can be planned
        self.progress = 0.0  # the standing that it then leaves the hero with
        self.rooms: i64 = 0  # spawn cards that it draws


class Spot:
    def __init__(self, zone: i64, camp: Camp, others: Camp | None) -> None:
        self.zone = zone
        self.camp = camp  # with the hero in it
        self.others = others  # and without
        self.progress = 0.0
        self.comfort = 0.0
        self.leaves = False  # the hero would go out by the exit
        self.deeds: list[Deed] = []
        self.targets = vec[i64]()  # zones in sight with enemies


class Bearing:
    """A hero's errand and the way to it."""

    def __init__(self, briefing: Briefing, hero: Hero) -> None:
        orders = Orders(briefing)
        self.errand: Errand | None = orders.errand_for(hero)
        self.way = vec[float]()
        self.near_enough = 0.0
        self.step = briefing.step
        self.rear = self.front = self.lagging = self.leading = 0.0
        errand = self.errand
        if errand is not None:
            if errand.kind == "hunt" and briefing.state.setup.enemies[errand.number].flees:
                self.step = max(self.step, briefing.weights.urgency * briefing.fugitive_price)
            elif errand.kind in ("rescue", "meet", "burn"):
                self.step *= briefing.weights.relief
            self.way = briefing.travel.field(errand.zone, briefing.tolls, UNREACHABLE)
            self._find_pack(briefing, hero, errand)
            if errand.kind == "burn":
                armory = briefing.memory.armory(hero)
                self.near_enough = 1.0 if armory.carries_fire else 3.0
            elif errand.kind == "hunt" and not briefing.memory.armory(hero).kills[errand.number]:
                self.near_enough = 2.0  # out of the way of those who can hurt it
            elif errand.kind not in ("exit", "stand", "search", "meet") and orders.heroes_ahead(hero, errand.zone):
                self.near_enough = briefing.weights.follow

    def _find_pack(self, briefing: Briefing, hero: Hero, errand: Errand) -> None:
        """Where those with the same heading will be, on average, when this round's turns are over."""
        weights = briefing.weights
        total = count = 0.0
        for other in briefing.party:
            if (
                other is not hero
                and briefing.memory.headings[other.seat] == errand.zone
                and self.way[other.zone] < 200.0
            ):
                total += max(self.way[other.zone] - (0.0 if other.acted else weights.pack_pace), 0.0)
                count += 1.0
        if count:
            self.rear = total / count + weights.pack_depth
            self.front = total / count - weights.pack_depth
            self.lagging = weights.lagging - 1.0
            self.leading = 1.0 - weights.leading

    def progress(self, way: float) -> float:
        """A step is worth more to a hero who lags behind the pack, and less to one who is out in front."""
        way = min(max(way, self.near_enough), 200.0)
        return -self.step * (way + self.lagging * max(way - self.rear, 0.0) + self.leading * max(self.front - way, 0.0))


class Spots:
    """Works out each zone when a plan first reaches it."""

    def __init__(self, forecast: Forecast, bearing: Bearing, may_leave: bool) -> None:
        self.forecast = forecast
        self.briefing = forecast.briefing
        self.state = forecast.state
        self.weights = forecast.weights
        self.hero = forecast.hero
        self.bearing = bearing
        self.may_leave = may_leave
        self._spots: list[Spot | None] = [None] * self.state.layout.size
        self._search_worth = -1.0
        self._marks: i64 = 1
        self._plight = vec[float]([0.0] * len(self.state.heroes))  # by seat: the danger where that hero stands
        for camp in forecast.camps + forecast.waiting:
            danger = min(forecast.danger(camp, forecast.counts) / camp.weight, 50.0)
            together = self.state.heroes_in(camp.zone)
            for other in together:
                self._plight[other.seat] = danger / float(len(together))

    def at(self, zone: i64) -> Spot:
        spot = self._spots[zone]
        if spot is None:
            spot = self._survey(zone)
            self._spots[zone] = spot
        return spot

    def _survey(self, zone: i64) -> Spot:
        state = self.state
        others: Camp | None = None
        for camp in self.forecast.camps:
            if camp.zone == zone:
                others = camp
        spot = Spot(zone, self.forecast.camp_at(zone, self.hero), others)
        spot.progress = self.bearing.progress(self.bearing.way[zone]) if len(self.bearing.way) else 0.0
        spot.comfort = self._comfort(zone)
        spot.leaves = self.may_leave and zone in state.setup.map.exits
        for group in self.forecast.groups:
            seen = state.layout.range_to(zone, group.zone) < 10 and group.zone not in spot.targets
            if seen and (group.zone == zone or not is_shielded(state, group.zone)):
                spot.targets = append(spot.targets, group.zone)
        self._add_errands(spot)
        self._add_doors(spot)
        self._add_search(spot)
        self._add_trades(spot)
        return spot

    def _comfort(self, zone: i64) -> float:
        """Staying within supporting range of the others."""
        weights = self.weights
        others = float(len(self.briefing.party) - 1)
        apart = 0.0
        nearest: i64 = 14 if others else 0
        for other in self.briefing.party:
            if other is not self.hero:
                distance = min(self.state.layout.distance(zone, other.zone), 14)
                pull = (weights.near_done if other.acted else weights.near_waiting) / others
                apart += (pull * self.briefing.outlook + weights.support * self._plight[other.seat]) * float(distance)
                nearest = min(nearest, distance if other.acted else max(distance - 3, 0))
        return self._gathering(zone) - apart - self.briefing.outlook * weights.stray * float(nearest)

    def _gathering(self, zone: i64) -> float:
        """Standing where a goal wants everyone, above all if the others are or can be there too."""
        errand = self.bearing.errand
        if errand is None or errand.kind != "stand" or errand.zone != zone:
            return 0.0
        for other in self.briefing.party:
            if other is not self.hero and self.state.layout.distance(other.zone, zone) > (0 if other.acted else 3):
                return self.weights.exit
        return self.weights.exit if self.briefing.agenda.waits else self.weights.exit + self.weights.death

    def _add(self, spot: Spot, kind: str, number: i64, worth: float) -> Deed:
        self._marks = self._marks % 60 + 1
        deed = Deed(kind, number, worth, 1 << self._marks)
        errand = self.bearing.errand
        listed = NONE if kind == "rescue" else number
        if self.briefing.agenda.find(kind, spot.zone, listed) is not None:
            deed.worth += self.weights.errand * self.briefing.step
        if errand is not None and errand.zone == spot.zone and errand.kind == kind and errand.number == listed:
            deed.arrives = True
            deed.progress = spot.progress
        if deed.worth > 0.0:
            spot.deeds.append(deed)
        return deed

    def _add_errands(self, spot: Spot) -> None:
        state = self.state
        briefing = self.briefing
        for number, objective in enumerate(state.objectives):
            if objective.zone == spot.zone:
                if briefing.agenda.find("take-objective", spot.zone, number) is None and state.setup.losses:
                    continue
                worth = max(briefing.objective_xp_worth(self.hero), -0.9 * self.weights.errand * self.weights.step)
                self._add(spot, "take-objective", number, worth)
        for number, placement in enumerate(state.floor):
            if placement.zone == spot.zone:
                deed = self._add(spot, "collect", number, briefing.card_worth(self.hero, number))
                deed.needs_clear = not briefing.lore.uses_slots
        for number, bystander in enumerate(state.bystanders):
            if bystander.zone == spot.zone:
                self._add(spot, "rescue", number, self.weights.rescue).needs_clear = True
        for errand in briefing.agenda.errands:
            if errand.kind == "mission" and errand.zone == spot.zone:
                printed = state.setup.scenario.actions[errand.number]
                deed = self._add(spot, "mission", errand.number, self.weights.power * float(printed.power))
                deed.actions, deed.power = printed.actions, printed.power

    def _add_doors(self, spot: Spot) -> None:
        """Only a door on the best way to the errand, or one that is an errand itself."""
        state = self.state
        briefing = self.briefing
        way = self.bearing.way
        for door in doors_to_open(state, spot.zone):
            beyond = state.setup.board.across(door, spot.zone)
            length = briefing.travel.door_length(door, beyond, 0.0)
            deed = self._add(spot, "open-door", door, 0.0)
            deed.rooms = briefing.travel.rooms[beyond]
            if len(way) and way[spot.zone] < UNREACHABLE and way[beyond] + length + 1.0 <= way[spot.zone] + 0.01:
                if deed.worth <= 0.0:
                    spot.deeds.append(deed)
                deed.arrives = True
                deed.progress = self.bearing.progress(way[spot.zone] - length)

    def _add_search(self, spot: Spot) -> None:
        state = self.state
        hero = self.hero
        if (
            not self.briefing.lore.uses_slots
            or hero.draws >= state.rules.searches
            or "search" in state.rules.banned_actions
        ):
            return
        if state.setup.board.room[spot.zone] or can_search(state, hero, spot.zone):
            if self._search_worth < 0.0:
                self._search_worth = max(self.briefing.search_worth(hero), 0.0)
            deed = Deed("search", NONE, self._search_worth, 1)
            deed.needs_clear = True
            deed.actions = 0 if hero.left(SEARCH) or scavenges(state, hero, spot.zone) else 1
            spot.deeds.append(deed)

    def _add_trades(self, spot: Spot) -> None:
        briefing = self.briefing
        errand = self.bearing.errand
        best: Hero | None = None
        most = 0.1
        for partner in briefing.party:
            if partner.zone == spot.zone and partner is not self.hero:
                gain = briefing.memory.gear.best_trade(self.state, self.hero, partner)
                meets = gain > 0.1 and errand is not None and errand.kind == "meet" and errand.number == partner.seat
                worth = self.weights.trade * briefing.greed * gain + (self.weights.errand if meets else 0.0)
                if gain > 0.05 and worth > most:
                    best, most = partner, worth
        if best is not None:
            self._add(spot, "trade", best.seat, most)
