"""The enemies around the hero whose turn it is, and the losses that a plan imagines among them."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.counts import sum_of
from simulator.core.map.paths import FAR, Paths
from simulator.core.state.costs import ANY, MOVE
from simulator.core.state.hero import Hero
from simulator.mechanisms.noise import noise_in
from simulator.mechanisms.wall_breakers import paths_of
from simulator.model.enemies import Enemy
from simulator.model.numbers import EnemyType, Zone
from simulator.model.value import NONE
from simulator.tactics.threat import activation_against
from strategies.brains.facts.approach import HORIZON, Approach
from strategies.brains.facts.spawn_risk import at_least
from strategies.brains.facts.weapons import Capabilities
from strategies.brains.valuation.prices import Prices


@mypyc_attr(acyclic=True)
class EnemyStats:
    """What all enemies of one type have in common this turn."""

    def __init__(
        self, kind: EnemyType, enemy: Enemy, approaches: list[Approach], commonest: bool, paths: Paths
    ) -> None:
        self.kind = kind
        self.approaches = approaches  # by distance
        self.horizon: i64 = len(approaches)
        self.enemy = enemy
        self.paths = paths  # that they go by
        # Factors, since a branch for each group would be slow.
        self.common = 1.0 if commonest else 0.0
        self.tough = 1.0 if enemy.toughness > 1 else 0.0
        self.unkillable = False  # by anyone near
        self.ease = 0.0  # how well those yet to act can deal with it
        self.once = 0.0  # its chance of at least one extra activation
        self.twice = 0.0
        self.thrice = 0.0
        self.bonus = 0.0  # for killing one, wherever it is


@mypyc_attr(acyclic=True)
class EnemyGroup:
    """The enemies of one type in one zone. What is left of them is an expected value, so it need not be whole."""

    def __init__(self, zone: Zone, stats: EnemyStats, count: float) -> None:
        self.zone = zone
        self.stats = stats
        self.count = count  # as the turn began
        self.left = count
        self.kills = 0.0  # by the attack last worked out
        self.worth = 0.0  # of killing one, apart from the danger that this removes
        self.quick_worth = 0.0  # the same by a quick estimate, with that danger
        self.drawn: i64 = 0  # the noise of the loudest heroes in its sight who have had their turn
        self.delay: i64 = 0  # activations that it sits out
        self.next: EnemyGroup | None = None  # in its zone, by target priority
        # And by quick worth. It is a place in `NearbyEnemies.groups`, as a second link could make a cycle.
        self.next_pick: i64 = NONE


@mypyc_attr(acyclic=True)
class Loss:
    """Figures taken from a group, with the losses before it."""

    def __init__(self, group: EnemyGroup, dead: float, earlier: Loss | None) -> None:
        self.group = group
        self.dead = dead
        self.before = group.left
        self.earlier = earlier
        group.left -= dead


def undo(losses: Loss | None, until: Loss | None) -> None:
    while losses is not None and losses is not until:
        losses.group.left = losses.before
        losses = losses.earlier


class NearbyEnemies:
    def __init__(self, prices: Prices, hero: Hero, way: vec[float]) -> None:
        self.prices = prices
        self.situation = prices.situation
        self.state = state = prices.state
        self.hero = hero
        self.groups: list[EnemyGroup] = []
        self.first: list[EnemyGroup | None] = [None for _zone in range(state.paths.size)]  # by zone
        self.first_pick = vec[i64]([NONE] * state.paths.size)
        self._figures = sum_of(state.on_board)
        self._kills = sum_of(state.kills)
        near: list[Capabilities] = []
        waiting: list[Capabilities] = []
        for other in prices.situation.party:
            if state.paths.distance(other.zone, hero.zone) <= 3:
                near.append(prices.situation.memory.capabilities(other))
                if not other.acted and other is not hero:
                    waiting.append(near[-1])
        self.types = [self._stats_of(kind, near, waiting) for kind in state.catalog.by_priority if state.on_board[kind]]
        reach = hero.left(ANY) + hero.left(MOVE) + HORIZON - 2
        look_further = state.catalog.board.has_towers or state.catalog.has_wall_breakers
        for stats in self.types:
            look_further = look_further or stats.horizon > HORIZON
        for zone in range(state.paths.size):
            if state.crowd[zone] and (
                state.paths.distance(zone, hero.zone) <= reach or (look_further and self._matters(zone, reach))
            ):
                self._add_zone(zone, len(way) > 0 and way[zone] > way[hero.zone])

    def _matters(self, zone: Zone, reach: i64) -> bool:
        """Whether enemies that are a long walk away can get here all the same, or be shot over a rampart."""
        state, hero = self.state, self.hero
        for stats in self.types:
            further = stats.horizon - HORIZON
            if state.count(zone, stats.kind) and stats.paths.distance(zone, hero.zone) <= reach + further:
                return True
        moves = hero.left(ANY) + hero.left(MOVE)
        for place in range(state.paths.size if state.catalog.board.has_towers else i64(0)):
            if state.paths.distance(hero.zone, place) <= moves and state.paths.range_to(place, zone) < HORIZON:
                return True
        return False

    def _stats_of(self, kind: EnemyType, near: list[Capabilities], waiting: list[Capabilities]) -> EnemyStats:
        """Given the heroes who are near, and those of them who have yet to act."""
        state, situation, weights = self.state, self.situation, self.prices.weights
        enemy = state.catalog.enemies[kind]
        paths = paths_of(state, kind) if enemy.breaks_walls else state.paths
        stats = EnemyStats(kind, enemy, situation.memory.approaches[kind], kind == situation.knowledge.commonest, paths)
        stats.unkillable = True
        kill_rate = able = 0.0
        for capabilities in near:
            stats.unkillable = stats.unkillable and not capabilities.kills[kind]
        for capabilities in waiting:
            kill_rate += capabilities.kill_rate
            able += capabilities.kill_rate if capabilities.kills[kind] else 0.0
        stats.ease = min(weights.able_help * able / (kill_rate + 1e-6), 1.0) if able < kill_rate else 1.0
        stats.ease = 0.0 if stats.unkillable else stats.ease
        risk = situation.risk
        spare = state.spare_figures(kind)
        if kind == situation.knowledge.commonest:
            spare += i64(weights.restock * able)  # those yet to act will put some back in the box
        expected = risk.activations(kind, spare, risk.cards)
        stats.once = min(weights.extra_activation * at_least(1, expected, risk.cards), 1.0)
        stats.twice = min(weights.second_activation * at_least(2, expected, risk.cards), stats.once)
        stats.thrice = min(weights.third_activation * at_least(3, expected, risk.cards), stats.twice)
        stats.bonus = self.prices.of_miniature(kind)
        must_kill = situation.agenda.must_kill
        if kind in must_kill:
            stats.bonus += weights.goal_kill / float(len(must_kill) if len(must_kill) > 2 else 1)
        return stats

    def _add_zone(self, zone: Zone, behind: bool) -> None:
        state, situation, weights = self.state, self.situation, self.prices.weights
        distance: i64 = FAR
        drawn: i64 = 0
        heard: Zone = NONE
        for other in situation.party:
            distance = min(distance, state.paths.distance(zone, other.zone))
            if (
                other.acted
                and situation.knowledge.horde_hears
                and other.zone != heard
                and state.paths.enemy_range_to(zone, other.zone) < FAR
            ):
                heard = other.zone
                drawn = max(drawn, noise_in(state, heard))
        last: EnemyGroup | None = None
        for stats in self.types:
            if state.count(zone, stats.kind) == 0:
                continue
            group = EnemyGroup(zone, stats, float(state.count(zone, stats.kind)))
            group.drawn = drawn
            group.delay = 1 if state.stunned and zone in state.stunned else 0
            group.worth = self.prices.of_enemy(stats.kind, distance)
            group.worth *= weights.behind if behind and not stats.enemy.flees and not stats.unkillable else 1.0
            group.worth += stats.bonus
            for place in situation.agenda.guarded:
                after = activation_against(stats.enemy, min(state.paths.distance(zone, place), 30))[1]
                group.worth += weights.guard / float((1 + after) * (1 + after) * (1 + after))
            group.quick_worth = group.worth + weights.quick_menace * situation.knowledge.menace[stats.kind]
            if last is None:
                self.first[zone] = group
            else:
                last.next = group
            last = group
            self._add_group(group)

    def _add_group(self, group: EnemyGroup) -> None:
        better: EnemyGroup | None = None
        group.next_pick = self.first_pick[group.zone]
        while group.next_pick != NONE and self.groups[group.next_pick].quick_worth >= group.quick_worth:
            better = self.groups[group.next_pick]
            group.next_pick = better.next_pick
        if better is None:
            self.first_pick[group.zone] = len(self.groups)
        else:
            better.next_pick = len(self.groups)
        self.groups.append(group)

    def pick(self, place: i64) -> EnemyGroup | None:
        return None if place == NONE else self.groups[place]

    def crowd(self, zone: Zone) -> float:
        total = 0.0
        group = self.first[zone]
        while group is not None:
            total += group.left
            group = group.next
        return total

    @property
    def killed(self) -> i64:
        """Since it was made."""
        return sum_of(self.state.kills) - self._kills

    def only_killed(self) -> bool:
        """Whether nothing has happened to the enemies since, but that some of them died."""
        missing = 0.0
        for group in self.groups:
            gone = group.count - float(self.state.count(group.zone, group.stats.kind))
            if gone < 0.0:
                return False
            missing += gone
        return missing == float(self.killed) and self._figures - sum_of(self.state.on_board) == self.killed

    def losses(self) -> Loss | None:
        """The real ones since it was made."""
        losses: Loss | None = None
        for group in self.groups:
            group.left = group.count
            gone = group.count - float(self.state.count(group.zone, group.stats.kind))
            if gone > 0.0:
                losses = Loss(group, gone, losses)
        return losses
