"""The enemies around the hero whose turn it is, and the losses that a plan imagines among them."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.counts import sum_of
from simulator.core.hero import ANY, MOVE, Hero
from simulator.core.layout import FAR
from simulator.games.black_plague.hunting import noise_in
from simulator.model.cards import Enemy
from simulator.model.value import NONE
from simulator.tactics.threat import activation_against
from strategies.brains.approach import HORIZON, Approach
from strategies.brains.arms import Armory
from strategies.brains.deck_risk import at_least
from strategies.brains.prices import Prices


@mypyc_attr(acyclic=True)
class Breed:
    """What all enemies of one type have in common this turn."""

    def __init__(self, kind: i64, enemy: Enemy, approaches: list[Approach], commonest: bool) -> None:
        self.kind = kind
        self.approaches = approaches  # by distance
        self.enemy = enemy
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
class Group:
    """The enemies of one type in one zone. What is left of them is an expected value, so it need not be whole."""

    def __init__(self, zone: i64, breed: Breed, count: float) -> None:
        self.zone = zone
        self.breed = breed
        self.count = count  # as mustered
        self.left = count
        self.kills = 0.0  # by the attack last worked out
        self.worth = 0.0  # of killing one, apart from the danger that this removes
        self.pull = 0.0  # the same at a glance, with that danger
        self.drawn: i64 = 0  # the noise of the loudest heroes in its sight who have had their turn
        self.delay: i64 = 0  # activations that it sits out
        self.next: Group | None = None  # in its zone, by target priority
        self.next_pick: i64 = NONE  # and by pull: a place in the horde's groups, as a second link could make a cycle


@mypyc_attr(acyclic=True)
class Loss:
    """Figures taken from a group, with the losses before it."""

    def __init__(self, group: Group, dead: float, earlier: Loss | None) -> None:
        self.group = group
        self.dead = dead
        self.before = group.left
        self.earlier = earlier
        group.left -= dead


def undo(losses: Loss | None, until: Loss | None) -> None:
    while losses is not None and losses is not until:
        losses.group.left = losses.before
        losses = losses.earlier


class Horde:
    def __init__(self, prices: Prices, hero: Hero, way: vec[float]) -> None:
        self.prices = prices
        self.briefing = prices.briefing
        self.state = state = prices.state
        self.hero = hero
        self.groups: list[Group] = []
        self.first: list[Group | None] = [None for _zone in range(state.layout.size)]  # by zone
        self.first_pick = vec[i64]([NONE] * state.layout.size)
        self._figures = sum_of(state.on_board)
        self._kills = sum_of(state.kills)
        near: list[Armory] = []
        waiting: list[Armory] = []
        for other in prices.briefing.party:
            if state.layout.distance(other.zone, hero.zone) <= 3:
                near.append(prices.briefing.memory.armory(other))
                if not other.acted and other is not hero:
                    waiting.append(near[-1])
        self.breeds = [self._breed(kind, near, waiting) for kind in state.setup.by_priority if state.on_board[kind]]
        reach = hero.left(ANY) + hero.left(MOVE) + HORIZON - 2
        for zone in range(state.layout.size):
            if state.crowd[zone] and state.layout.distance(zone, hero.zone) <= reach:
                self._muster(zone, len(way) > 0 and way[zone] > way[hero.zone])

    def _breed(self, kind: i64, near: list[Armory], waiting: list[Armory]) -> Breed:
        """Given the heroes who are near, and those of them who have yet to act."""
        state, briefing, weights = self.state, self.briefing, self.prices.weights
        breed = Breed(
            kind, state.setup.enemies[kind], briefing.memory.approaches[kind], kind == briefing.lore.commonest
        )
        breed.unkillable = True
        punch = able = 0.0
        for armory in near:
            breed.unkillable = breed.unkillable and not armory.kills[kind]
        for armory in waiting:
            punch += armory.punch
            able += armory.punch if armory.kills[kind] else 0.0
        breed.ease = min(weights.able_help * able / (punch + 1e-6), 1.0) if able < punch else 1.0
        breed.ease = 0.0 if breed.unkillable else breed.ease
        risk = briefing.risk
        spare = state.spare_figures(kind)
        if kind == briefing.lore.commonest:
            spare += i64(weights.restock * able)  # those yet to act will put some back in the box
        expected = risk.activations(kind, spare, risk.cards)
        breed.once = min(weights.surprise * at_least(1, expected, risk.cards), 1.0)
        breed.twice = min(weights.second_surprise * at_least(2, expected, risk.cards), breed.once)
        breed.thrice = min(weights.third_surprise * at_least(3, expected, risk.cards), breed.twice)
        breed.bonus = self.prices.of_miniature(kind)
        quarry = briefing.agenda.quarry
        if kind in quarry:
            breed.bonus += weights.quarry / float(len(quarry) if len(quarry) > 2 else 1)
        return breed

    def _muster(self, zone: i64, behind: bool) -> None:
        state, briefing, weights = self.state, self.briefing, self.prices.weights
        distance: i64 = FAR
        drawn: i64 = 0
        heard: i64 = NONE
        for other in briefing.party:
            distance = min(distance, state.layout.distance(zone, other.zone))
            if (
                other.acted
                and briefing.lore.horde_hears
                and other.zone != heard
                and state.layout.range_to(zone, other.zone) < FAR
            ):
                heard = other.zone
                drawn = max(drawn, noise_in(state, heard))
        last: Group | None = None
        for breed in self.breeds:
            if state.count(zone, breed.kind) == 0:
                continue
            group = Group(zone, breed, float(state.count(zone, breed.kind)))
            group.drawn = drawn
            group.delay = 1 if state.stunned and zone in state.stunned else 0
            group.worth = self.prices.of_enemy(breed.kind, distance)
            group.worth *= weights.behind if behind and not breed.enemy.flees and not breed.unkillable else 1.0
            group.worth += breed.bonus
            for place in briefing.agenda.guarded:
                after = activation_against(breed.enemy, min(state.layout.distance(zone, place), 30))[1]
                group.worth += weights.guard / float((1 + after) * (1 + after) * (1 + after))
            group.pull = group.worth + weights.relief_at_a_glance * briefing.lore.menace[breed.kind]
            if last is None:
                self.first[zone] = group
            else:
                last.next = group
            last = group
            self._enlist(group)

    def _enlist(self, group: Group) -> None:
        better: Group | None = None
        group.next_pick = self.first_pick[group.zone]
        while group.next_pick != NONE and self.groups[group.next_pick].pull >= group.pull:
            better = self.groups[group.next_pick]
            group.next_pick = better.next_pick
        if better is None:
            self.first_pick[group.zone] = len(self.groups)
        else:
            better.next_pick = len(self.groups)
        self.groups.append(group)

    def pick(self, place: i64) -> Group | None:
        return None if place == NONE else self.groups[place]

    def crowd(self, zone: i64) -> float:
        total = 0.0
        group = self.first[zone]
        while group is not None:
            total += group.left
            group = group.next
        return total

    @property
    def killed(self) -> i64:
        """Since it was mustered."""
        return sum_of(self.state.kills) - self._kills

    def only_killed(self) -> bool:
        """Whether nothing has happened to the enemies since, but that some of them died."""
        missing = 0.0
        for group in self.groups:
            gone = group.count - float(self.state.count(group.zone, group.breed.kind))
            if gone < 0.0:
                return False
            missing += gone
        return missing == float(self.killed) and self._figures - sum_of(self.state.on_board) == self.killed

    def losses(self) -> Loss | None:
        """The real ones since it was mustered."""
        losses: Loss | None = None
        for group in self.groups:
            group.left = group.count
            gone = group.count - float(self.state.count(group.zone, group.breed.kind))
            if gone > 0.0:
                losses = Loss(group, gone, losses)
        return losses
