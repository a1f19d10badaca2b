"""Features of the heroes who share a zone, and of the enemies around them."""

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.map.paths import FAR
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from simulator.tactics.threat import activation_against
from strategies.brains.mission.situation import Situation
from strategies.brains.valuation.features import SORTS, damped, flag, nearness, sort_of

_RINGS: Final = 5  # of zones round a group, with its own


@mypyc_attr(acyclic=True)
class Group:
    def __init__(self, situation: Situation, zone: Zone, crowded: vec[Zone]) -> None:
        state = situation.state
        self.zone = zone
        self.members = self.spare_health = self.armor = self.kills = self.close = self.tough = self.shots = 0.0
        self.actions = 99.0
        self.has_fire = False
        for hero in situation.party:
            if hero.zone == zone:
                capabilities = situation.memory.capabilities(hero)
                self.members += 1.0
                self.spare_health += float(max(min(hero.health, 6) - 1, 0))
                self.armor += capabilities.save
                self.kills += capabilities.kill_rate
                self.close += capabilities.close_kill_rate
                self.tough += capabilities.tough_kill_rate
                self.shots += capabilities.kill_rate if capabilities.reach else 0.0
                self.actions = min(self.actions, float(capabilities.moves))
                self.has_fire = self.has_fire or capabilities.carries_fire
        self.rings = vec[float]([0.0] * (SORTS * _RINGS))  # menace, by sort and then by distance
        self.wounds = self.more_wounds = self.in_sight = 0.0  # in the next activation, and in an extra one
        for place in crowded:
            distance = state.paths.distance(zone, place)
            if distance < _RINGS:
                self._add_enemies(situation, place, distance)
        self.peril = (self.wounds + 0.3 * self.more_wounds + 0.5) / (self.spare_health + 1.0)

    def _add_enemies(self, situation: Situation, place: Zone, distance: i64) -> None:
        state = situation.state
        for kind in range(state.catalog.kind_count):
            enemy, count = state.catalog.enemies[kind], float(state.count(place, kind))
            if count > 0.0 and not enemy.flees:
                self.rings[_RINGS * sort_of(enemy) + distance] += count * situation.knowledge.menace[kind]
                wounds, after = activation_against(enemy, distance)
                self.wounds += count * float(wounds)
                self.more_wounds += count * float(activation_against(enemy, after)[0])
                self.in_sight += count if distance and state.paths.range_to(self.zone, place) < FAR else 0.0

    def features(self, situation: Situation) -> vec[float]:
        state, zone = situation.state, self.zone
        spawn = state.paths.nearest(zone, state.active_spawns()) if situation.risk.cards else i64(FAR)
        monster = situation.monster_distance(zone)
        features = vec[float](
            [
                self.members / 3.0,
                flag(self.members == 1.0),
                damped(self.spare_health),
                1.0 / (1.0 + self.spare_health),
                self.armor,
                damped(self.kills),
                damped(self.close),
                damped(self.tough),
                damped(self.shots),
                damped(self.wounds),
                damped(self.more_wounds),
                damped(self.in_sight),
                min(self.peril, 3.0),
                min(self.wounds / (self.kills + 1.0), 3.0),
                min(float(state.crowd[zone]) / (self.close + 1.0), 3.0),
                flag(float(state.crowd[zone]) >= self.actions),
                flag(spawn == 0),
                2.0 * nearness(float(spawn)),
                flag(state.catalog.board.searchable[zone]),
                float(min(len(state.paths.neighbours[zone]), 5)) / 3.0,
                flag(monster == 0),
                flag(monster == 1),
                flag(monster == 2),
                flag(self.has_fire and 0 < monster <= 2),
            ]
        )
        return extend(features, vec[float]([damped(menace) for menace in self.rings]))


def group_features(situation: Situation) -> vec[float]:
    """Of the largest group, and then of the one in most peril among the others."""
    state = situation.state
    crowded = vec[i64]([zone for zone in range(state.paths.size) if state.crowd[zone]])
    zones = vec[i64]()
    for hero in situation.party:
        zones = zones if hero.zone in zones else append(zones, hero.zone)
    groups = [Group(situation, zone, crowded) for zone in zones]
    main = groups[0]
    for group in groups:
        main = group if 100.0 * group.members + group.peril > 100.0 * main.members + main.peril else main
    other: Group | None = None
    perils = 0.0
    for group in groups:
        if group is not main:
            perils += min(group.peril, 2.0)
            other = group if other is None or group.peril > other.peril else other
    features = main.features(situation)
    if other is None:
        return extend(features, vec[float]([0.0] * (len(features) + 5)))
    apart = float(min(state.paths.distance(main.zone, other.zone), 12))
    lag = 0.0
    if situation.next_task != NONE:
        way = situation.travel.to(situation.next_task)
        lag = max(min(way[other.zone] - way[main.zone], 9.0), -9.0)
    between = vec[float]([float(len(groups) - 1) / 2.0, perils, apart / 4.0, flag(apart == 1.0), lag / 4.0])
    return extend(extend(features, other.features(situation)), between)
