"""What the learned network adds to the hand-made worth of each way to end a turn.

From the position, the hero and the zone, it gives a price to each of the terms that describe the plan.
"""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64

from simulator.core.map.paths import FAR
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.turn.plan import DRAWN, Plan
from strategies.brains.turn.zone_values import ZoneValue, ZoneValues
from strategies.brains.valuation.features import SORTS, damped, flag, nearness, sort_of
from strategies.brains.valuation.hero_features import hero_features

_RINGS: Final = 4
_TASK_KINDS: Final = {"hunt": 0, "collect": 1, "rescue": 1, "burn": 2, "meet": 2, "exit": 3, "stand": 3, "search": 4}


def _within(amount: float, limit: float) -> float:
    return max(min(amount, limit), -limit)


def _tamed(price: float) -> float:
    """A price as a term: about a quarter of it, and never more than 8."""
    return price / (4.0 + abs(price) / 8.0)


class Ending:
    """The end of the best plan that starts with some action, as the network sees it."""

    def __init__(self, total: float, correction: float, zone: Zone, features: vec[float], terms: vec[float]) -> None:
        self.total = total
        self.correction = correction
        self.zone = zone
        self.features = features
        self.terms = terms


class Corrections:
    def __init__(self, zones: ZoneValues) -> None:
        self.zones = zones
        self.forecast = forecast = zones.forecast
        self.situation = situation = forecast.situation
        self.course = zones.course
        self.hero = hero = forecast.hero
        self.origin: Zone = hero.zone
        self.xp = float(hero.xp)
        self.power: i64 = hero.power
        self.progress = zones.course.progress(hero.zone, 0.0)
        self.others = forecast.danger_to_others(None)
        heading = situation.memory.headings[hero.seat]
        self.main_way = vec[float]() if heading == NONE else situation.travel.to(heading)
        self.party_way = 0.0 if heading == NONE else situation.mean_way(heading)
        outlook = forecast.prices.outlook
        self.network = outlook.networks.endings
        self.turn_features = extend(hero_features(situation, hero), self._task_features())
        self.totals = self.network.hidden.add(outlook.for_endings, self.turn_features, len(outlook.features))

    def of(self, plan: Plan, here: ZoneValue, danger: float) -> float:
        if len(here.term_prices) == 0:
            here.term_prices = self.network.outputs(self.totals, self.zone_features(here))
        terms, prices = self.terms(plan, here, danger), here.term_prices
        total = 0.0
        for place in range(len(terms)):
            total += terms[place] * prices[place]
        return total

    def _task_features(self) -> vec[float]:
        task, course = self.course.task, self.course
        features = vec[float]([0.0] * 9)
        if task is not None:
            if task.kind in _TASK_KINDS:
                features[_TASK_KINDS[task.kind]] = 1.0
            features[5] = flag(self.situation.memory.assigned[self.hero.seat] == NONE)
            features[6] = flag(course.near_enough > 0.0)
            features[7] = 2.0 * nearness(course.way[self.origin])
            features[8] = min(course.step / 2.0, 4.0)
        return features

    def zone_features(self, here: ZoneValue) -> vec[float]:
        state, situation, zone, cluster = self.forecast.state, self.situation, here.zone, here.cluster
        paths, board = state.paths, state.catalog.board
        spawn = paths.nearest(zone, self.forecast.spawns) if len(self.forecast.spawns) else i64(FAR)
        monster = situation.monster_distance(zone)
        fugitive = cut_off = aimed = 0.0
        for escape in situation.escapes:
            fugitive = max(fugitive, 2.0 * nearness(float(paths.distance(zone, escape.route[0]))))
            cut_off = max(cut_off, 2.0 * nearness(float(paths.nearest(zone, escape.route))))
            aimed = max(aimed, flag(paths.range_to(zone, escape.route[min(len(escape.route) - 1, 1)]) <= 2))
        door = rooms = 0.0
        for number in board.doors_of[zone]:
            beyond = board.across(number, zone)
            if not paths.is_open[number] and len(self.main_way) and self.main_way[beyond] < self.main_way[zone]:
                door, rooms = 1.0, max(rooms, float(situation.travel.rooms[beyond]))
        features = vec[float](
            [
                _within(self.party_way - self.main_way[zone], 9.0) / 3.0 if len(self.main_way) else 0.0,
                2.0 * nearness(self.course.way[zone]) if len(self.course.way) else 0.0,
                cluster.members / 3.0,
                2.0 * cluster.frailty,
                cluster.through,
                damped(cluster.kill_rate),
                damped(cluster.close_kill_rate),
                damped(cluster.tough_kill_rate),
                damped(cluster.help),
                damped(cluster.targets),
                damped(float(cluster.noise)),
                flag(spawn == 0),
                flag(spawn == 1),
                2.0 * nearness(float(spawn)),
                flag(board.searchable[zone]),
                float(min(len(paths.neighbours[zone]), 5)) / 3.0,
                float(min(len(paths.in_sight[zone]), 16)) / 6.0,
                door,
                damped(rooms),
                flag(monster == 0),
                flag(monster == 1),
                flag(monster == 2),
                2.0 * nearness(float(monster)),
                float(self.zones.furthest_from_monster(zone, monster)) / 3.0 if monster <= 4 else 0.0,
                fugitive,
                cut_off,
                aimed,
            ]
        )
        return extend(extend(features, self._company(zone)), self._enemies(zone))

    def _company(self, zone: Zone) -> vec[float]:
        paths = self.forecast.state.paths
        settled = beside = elsewhere = waiting = coming = stranded = from_settled = from_waiting = nearest = 0.0
        for ally in self.forecast.allies:
            distance = min(paths.distance(zone, ally.zone), 8)
            nearest = max(nearest, 2.0 * nearness(float(distance)))
            if ally.acted:
                settled += flag(distance == 0)
                beside += flag(distance == 1)
                elsewhere += flag(distance > 1)
                from_settled += float(distance)
            else:
                waiting += flag(distance == 0)
                coming += flag(0 < distance <= ally.moves)
                stranded += flag(distance > ally.moves)
                from_waiting += float(distance)
        counts = vec[float]([settled, beside, elsewhere, waiting, coming, stranded])
        features = vec[float]([2.0 * damped(count) for count in counts])
        return extend(features, vec[float]([damped(from_settled), damped(from_waiting), nearest]))

    def _enemies(self, zone: Zone) -> vec[float]:
        """Their menace as the turn began, by sort and then by distance."""
        rings = vec[float]([0.0] * (SORTS * _RINGS))
        for group in self.forecast.enemies.groups:
            distance = group.stats.paths.distance(zone, group.zone)
            if distance < _RINGS and not group.stats.enemy.flees:
                menace = group.count * self.situation.knowledge.menace[group.stats.kind]
                rings[_RINGS * sort_of(group.stats.enemy) + distance] += menace
        return vec[float]([damped(menace) for menace in rings])

    def terms(self, plan: Plan, here: ZoneValue, danger: float) -> vec[float]:
        """`danger` is what the hero adds to that of the zone."""
        forecast, cluster, way, zone = self.forecast, here.cluster, self.course.way, here.zone
        threat = forecast.threat_to(cluster, plan.losses)
        share = cluster.frailty * cluster.through
        kills = vec[float]([0.0] * (SORTS + 1))
        loss = plan.losses
        while loss is not None:
            enemy = loss.group.stats.enemy
            kills[SORTS if enemy.flees else sort_of(enemy)] += loss.dead
            loss = loss.earlier
        experience = self.zones.interactions.experience
        searched, opened = flag(plan.done & DRAWN != 0), flag(plan.rooms != NONE)
        return vec[float](
            [
                2.0,
                _tamed((plan.progress if plan.arrived else here.progress) - self.progress),
                _within(way[self.origin] - way[zone], 6.0) if len(way) else 0.0,
                _within(self.main_way[self.origin] - self.main_way[zone], 6.0) if len(self.main_way) else 0.0,
                _tamed(here.cohesion),
                _tamed(here.positional - here.cohesion),
                _tamed(danger),
                _tamed(plan.others - self.others),
                min(4.0 * threat.now * share, 6.0),
                min(4.0 * (threat.first + cluster.first) * share * forecast.once, 6.0),
                min(4.0 * (threat.second + threat.third + cluster.third) * share * forecast.twice, 6.0),
                min(4.0 * threat.other_mean * share, 6.0),
                min(2.0 * threat.load / (cluster.kill_rate + 1.0), 6.0),
                2.0 * damped(threat.arriving),
                2.0 * damped(threat.tough),
                2.0 * min(threat.stuck, 2.0),
                min(forecast.enemies.crowd(zone), 3.0),
                _within(kills[0], 6.0),
                _within(kills[1], 6.0),
                _within(kills[2], 6.0),
                4.0 * _within(kills[3], 1.0),
                4.0 * _within(kills[4], 1.0),
                min((plan.xp - self.xp) / 3.0, 4.0),
                _tamed(experience.worth(plan.xp) - experience.worth(self.xp)),
                _tamed(plan.gained),
                2.0 * searched,
                _tamed(self.zones.interactions.search) if searched and self.situation.knowledge.searches else 0.0,
                2.0 * opened,
                2.0 * damped(float(plan.rooms)),
                opened * float(min(plan.actions, 2)),
                2.0 * float(min(plan.objectives, 2)),
                2.0 * float(min(plan.trades, 2)),
                2.0 * flag(plan.arrived),
                float(plan.power - self.power) / 2.0,
                float(min(plan.actions, 4)),
                2.0 * flag(here.leaves),
            ]
        )
