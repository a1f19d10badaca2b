"""What each zone offers the hero whose turn it is."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.combat import is_shielded
from simulator.model.value import NONE
from strategies.brains.bearing import Bearing
from strategies.brains.camps import Camp
from strategies.brains.deeds import Deed, Deeds
from strategies.brains.forecast import Forecast

_ROOM_TO_RUN: Final = 6  # zones
_RALLY: Final = 12.0  # for each zone away from where the planner wants everyone


@mypyc_attr(acyclic=True)
class Spot:
    def __init__(self, zone: i64, camp: Camp, others: Camp | None, deeds: list[Deed]) -> None:
        self.zone = zone
        self.camp = camp  # with the hero in it
        self.others = others  # and without
        self.progress = 0.0
        self.comfort = 0.0
        self.leaves = False  # the hero would go out by the exit
        self.deeds = deeds
        self.edition: i64 = NONE  # of the deeds
        self.targets = vec[i64]()  # zones in sight with enemies


class Spots:
    """Works out each zone when a plan first reaches it."""

    def __init__(self, deeds: Deeds, may_leave: bool) -> None:
        self.deeds = deeds
        self.forecast: Forecast = deeds.forecast
        self.bearing: Bearing = deeds.bearing
        self.prices = deeds.prices
        self.state = deeds.state
        self.weights = deeds.weights
        self.may_leave = may_leave
        self._spots: list[Spot] = []
        self._places = vec[i64]([NONE] * self.state.layout.size)  # by zone: in that list
        self._edition: i64 = 0
        self._none: list[Deed] = []

    def at(self, zone: i64) -> Spot:
        place = self._places[zone]
        if place == NONE:
            self._places[zone] = place = len(self._spots)
            self._spots.append(self._survey(zone))
        return self._spots[place]

    def deeds_at(self, spot: Spot) -> list[Deed]:
        if spot.edition != self._edition:
            spot.deeds = self.deeds.at(spot.zone)
            spot.edition = self._edition
        return spot.deeds

    def forget_deeds(self) -> None:
        self._edition += 1
        self.deeds.forget()

    def _survey(self, zone: i64) -> Spot:
        state, forecast = self.state, self.forecast
        others: Camp | None = None
        for camp in forecast.camps:
            if camp.zone == zone:
                others = camp
        spot = Spot(zone, forecast.camp_at(zone, forecast.me), others, self._none)
        spot.progress = self.bearing.progress(zone, 0.0)
        spot.comfort = self._company(zone) + self._lead(zone) + self._vantage(spot) + self._gathering(zone)
        rally = forecast.briefing.memory.rally
        spot.comfort -= 0.0 if rally == NONE else _RALLY * float(min(state.layout.distance(zone, rally), 8))
        spot.leaves = self.may_leave and zone in state.setup.exits
        for seen in state.layout.in_sight[zone]:
            if forecast.horde.first[seen] is not None and (seen == zone or not is_shielded(state, seen)):
                spot.targets = append(spot.targets, seen)
        return spot

    def _company(self, zone: i64) -> float:
        """Staying within supporting range of the others."""
        weights, mates = self.weights, self.forecast.mates
        squads = self.forecast.briefing.memory.squads
        apart = helping = 0.0
        nearest: i64 = 14 if mates else 0
        for mate in mates:
            distance = min(self.state.layout.distance(zone, mate.zone), 14)
            helping += mate.plight * float(distance)
            if mate.acted:
                gap = weights.near_done * float(distance) + weights.far_done * float(max(distance - 2, 0))
                gap += weights.beside_done if distance else 0.0
                apart += gap if squads[mate.seat] == squads[self.forecast.me.seat] else weights.other_squad * gap
                nearest = min(nearest, distance)
            else:
                beyond = max(distance - mate.moves, 0)
                apart += weights.near_waiting * float(distance) + weights.far_waiting * float(beyond)
                nearest = min(nearest, beyond)
        apart = apart / float(max(len(mates), 1)) + weights.stray * float(nearest)
        apart *= 0.1 if self.forecast.briefing.agenda.posts else 1.0
        return -self.prices.cohesion * apart - weights.support * helping

    def _lead(self, zone: i64) -> float:
        """Those yet to act will make for this zone, unless more friends draw them elsewhere."""
        way, errand = self.bearing.way, self.bearing.errand
        if errand is None:
            return 0.0
        worth = 0.0
        room = self._is_searchable(zone)
        for mate in self.forecast.mates:
            if not mate.acted and self.forecast.briefing.memory.headings[mate.seat] == errand.zone:
                start = min(way[mate.zone], 200.0)
                gained = min(start - min(way[zone], 200.0), float(mate.moves))
                gain = self.weights.leadership * self.bearing.step * max(gained, -4.0)
                if room and self.state.layout.distance(zone, mate.zone) < mate.moves:
                    gain += self.weights.lead_indoors * self.deeds.search
                worth += gain / (1.0 + mate.choices)
        return worth

    def _is_searchable(self, zone: i64) -> bool:
        briefing = self.forecast.briefing
        return (
            briefing.agenda.searches
            and self.state.setup.board.room[zone]
            and briefing.bans.allows_anyone(zone, "search")
        )

    def _vantage(self, spot: Spot) -> float:
        """What the zone offers for next turn: enemies to shoot as they come, a room to search, a way out."""
        weights, briefing = self.weights, self.forecast.briefing
        targets = spot.camp.targets
        worth = weights.vantage * self.prices.kill * targets / (targets + 3.0) if self.forecast.me.shoots else 0.0
        if self._is_searchable(spot.zone):
            worth += weights.indoors * self.deeds.search
        distance = briefing.monster_distance(spot.zone)
        return worth + (self.prices.dread * self._facing_monster(spot.zone, distance) if distance <= 4 else 0.0)

    def _facing_monster(self, zone: i64, distance: i64) -> float:
        """A fire needs the monster one zone off at the start of a turn, with nobody in its zone."""
        weights, briefing = self.weights, self.forecast.briefing
        if not (briefing.has_bile and briefing.has_torch):
            cramped = float(_ROOM_TO_RUN - self._furthest_from_monster(zone, distance)) / float(_ROOM_TO_RUN)
            return -weights.dead_end * cramped - weights.monster_near / float(1 + distance * distance)
        if briefing.memory.armory(self.forecast.hero).carries_fire:
            return weights.fire_stance if distance == 2 else -weights.fire_stance if distance < 2 else 0.0
        return -weights.fire_clear if distance < 2 else 0.0

    def _furthest_from_monster(self, zone: i64, distance: i64) -> i64:
        """How far a hero could get by always walking away from it. A shut door counts for a little more."""
        briefing, layout = self.forecast.briefing, self.state.layout
        furthest = distance
        for door in self.state.setup.board.doors_of[zone]:
            if not layout.is_open[door] and door not in briefing.travel.locked:
                furthest = distance + 2
        for step in layout.neighbours[zone]:
            if furthest < _ROOM_TO_RUN and briefing.monster_distance(step) > distance:
                furthest = max(furthest, self._furthest_from_monster(step, distance + 1))
        return min(furthest, _ROOM_TO_RUN)

    def _gathering(self, zone: i64) -> float:
        """Standing where a goal wants everyone, above all if the others are or can be there too."""
        errand = self.bearing.errand
        if zone in self.forecast.briefing.agenda.shunned:
            return -self.weights.death
        if errand is None or errand.zone != zone or errand.kind not in ("stand", "post"):
            return 0.0
        if errand.kind == "post":
            return self.weights.exit + self.weights.death
        for mate in self.forecast.mates:
            if self.state.layout.distance(mate.zone, zone) > (0 if mate.acted else 3):
                return self.weights.exit
        return self.weights.exit if self.forecast.briefing.agenda.waits else self.weights.exit + self.weights.death
