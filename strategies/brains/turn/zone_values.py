"""What each zone offers the hero whose turn it is."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.rules.combat import is_shielded
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.danger.clusters import Cluster
from strategies.brains.danger.forecast import Forecast
from strategies.brains.team.course import Course
from strategies.brains.turn.circumstances import standing_worth
from strategies.brains.turn.interactions import Interaction, Interactions

_ROOM_TO_RUN: Final = 6  # zones
_RALLY: Final = 12.0  # for each zone away from where the planner wants everyone


@mypyc_attr(acyclic=True)
class ZoneValue:
    def __init__(self, zone: Zone, cluster: Cluster, others: Cluster | None, interactions: list[Interaction]) -> None:
        self.zone = zone
        self.cluster = cluster  # with the hero in it
        self.others = others  # and without
        self.progress = 0.0
        self.cohesion = 0.0
        self.positional = 0.0  # with that; and for facing a monster, and for standing where a goal wants
        self.from_rally = 0.0
        self.term_prices = vec[float]()  # see `Corrections`
        self.leaves = False  # the hero would go out by the exit
        self.interactions = interactions
        self.version: i64 = NONE  # of the interactions
        self.targets = vec[Zone]()  # zones in sight with enemies


class ZoneValues:
    """Works out each zone when a plan first reaches it."""

    def __init__(self, interactions: Interactions, may_leave: bool) -> None:
        self.interactions = interactions
        self.forecast: Forecast = interactions.forecast
        self.course: Course = interactions.course
        self.prices = interactions.prices
        self.state = interactions.state
        self.weights = interactions.weights
        self.may_leave = may_leave
        self._values: list[ZoneValue] = []
        self._places = vec[i64]([NONE] * self.state.paths.size)  # by zone: in that list
        self._usual_save = self.forecast.situation.memory.capabilities(self.forecast.hero).save  # the forecast's
        self._version: i64 = 0
        self._none: list[Interaction] = []

    def at(self, zone: Zone) -> ZoneValue:
        place = self._places[zone]
        if place == NONE:
            self._places[zone] = place = len(self._values)
            self._values.append(self._assess(zone))
        return self._values[place]

    def interactions_at(self, here: ZoneValue) -> list[Interaction]:
        if here.version != self._version:
            here.interactions = self.interactions.at(here.zone)
            here.version = self._version
        return here.interactions

    def forget_interactions(self) -> None:
        self._version += 1
        self.interactions.forget()

    def _assess(self, zone: Zone) -> ZoneValue:
        state, forecast = self.state, self.forecast
        others: Cluster | None = None
        for cluster in forecast.clusters:
            if cluster.zone == zone:
                others = cluster
        here = ZoneValue(zone, forecast.cluster_at(zone, forecast.me), others, self._none)
        here.progress = self.course.progress(zone, 0.0)
        here.cohesion = self._cohesion(zone)
        here.positional = here.cohesion + self._facing_monster(zone) + self._gathering(zone)
        if state.catalog.situational:
            here.positional += standing_worth(forecast, here.cluster, self._usual_save)
        rally = forecast.situation.memory.rally
        here.from_rally = 0.0 if rally == NONE else _RALLY * float(min(state.paths.distance(zone, rally), 8))
        here.leaves = self.may_leave and zone in state.catalog.exits
        for seen in state.paths.in_sight[zone]:
            if forecast.enemies.first[seen] is not None and (seen == zone or not is_shielded(state, seen)):
                here.targets = append(here.targets, seen)
        return here

    def _cohesion(self, zone: Zone) -> float:
        """Staying within supporting range of the others."""
        weights, allies = self.weights, self.forecast.allies
        assigned = self.forecast.situation.memory.assigned
        apart = helping = 0.0
        nearest: i64 = 14 if allies else 0
        for ally in allies:
            distance = min(self.state.paths.distance(zone, ally.zone), 14)
            helping += ally.danger * float(distance)
            if ally.acted:
                gap = weights.near_done * float(distance) + weights.far_done * float(max(distance - 2, 0))
                gap += weights.beside_done if distance else 0.0
                apart += gap if assigned[ally.seat] == assigned[self.forecast.me.seat] else weights.other_task * gap
                nearest = min(nearest, distance)
            else:
                beyond = max(distance - ally.moves, 0)
                apart += weights.near_waiting * float(distance) + weights.far_waiting * float(beyond)
                nearest = min(nearest, beyond)
        apart = apart / float(max(len(allies), 1)) + weights.isolation * float(nearest)
        apart *= 0.1 if self.forecast.situation.agenda.posts else 1.0
        return -self.prices.cohesion * apart - weights.support * helping

    def _facing_monster(self, zone: Zone) -> float:
        """A fire needs the monster one zone off at the start of a turn, with nobody in its zone."""
        weights, situation = self.weights, self.forecast.situation
        distance = situation.monster_distance(zone)
        if distance > 4:
            return 0.0
        if not (situation.has_bile and situation.has_torch):
            cramped = float(_ROOM_TO_RUN - self.furthest_from_monster(zone, distance)) / float(_ROOM_TO_RUN)
            return -weights.dead_end * cramped - weights.monster_near / float(1 + distance * distance)
        if situation.memory.capabilities(self.forecast.hero).carries_fire:
            return weights.fire_stance if distance == 2 else -weights.fire_stance if distance < 2 else 0.0
        return -weights.fire_clear if distance < 2 else 0.0

    def furthest_from_monster(self, zone: Zone, distance: i64) -> i64:
        """How far a hero could get by always walking away from it. A shut door counts for a little more."""
        situation, paths = self.forecast.situation, self.state.paths
        furthest = distance
        for door in self.state.catalog.board.doors_of[zone]:
            if not paths.is_open[door] and door not in situation.travel.locked:
                furthest = distance + 2
        for step in paths.neighbours[zone]:
            if furthest < _ROOM_TO_RUN and situation.monster_distance(step) > distance:
                furthest = max(furthest, self.furthest_from_monster(step, distance + 1))
        return min(furthest, _ROOM_TO_RUN)

    def _gathering(self, zone: Zone) -> float:
        """Standing where a goal wants everyone, above all if the others are or can be there too."""
        task = self.course.task
        if zone in self.forecast.situation.agenda.avoided:
            return -self.weights.death
        if task is None or task.zone != zone or task.kind not in ("stand", "post"):
            return 0.0
        if task.kind == "post":
            return self.weights.exit + self.weights.death
        for ally in self.forecast.allies:
            if self.state.paths.distance(ally.zone, zone) > (0 if ally.acted else 3):
                return self.weights.exit
        return self.weights.exit if self.forecast.situation.agenda.waits else self.weights.exit + self.weights.death
