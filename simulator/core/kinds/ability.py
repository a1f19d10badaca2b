"""An effect that is printed on a card or skill. There are three families: active ones, modifiers and passives."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.kinds.condition import all_hold_for
from simulator.core.kinds.kind import Kind
from simulator.core.state.costs import ANY, SPELL, Cost, Purpose
from simulator.core.state.moments import AFTER_ATTACK, ALWAYS, BY_NAME, TURN, Moment
from simulator.core.state.options import Option
from simulator.core.state.profile import AttackProfile, applies
from simulator.model.effects import FREE_ACTIONS, PrintedEffect
from simulator.model.numbers import CardId, EnemyType, Seat, Zone
from simulator.model.rules import Rules
from simulator.model.value import NONE

if TYPE_CHECKING:
    from simulator.core.state.catalog import Catalog
    from simulator.core.state.hero import Hero
    from simulator.core.state.state import State
    from simulator.core.state.stats import Stats

Faults = list[tuple[str, str]]  # each a key, and why it is refused


@mypyc_attr(acyclic=True)
class Occasion:
    """What an ability is used in answer to. One that changes the outcome does so here."""

    def __init__(self, moment: Moment, zone: Zone) -> None:
        self.moment = moment
        self.zone = zone
        self.victim: Seat = NONE
        self.wounds: i64 = 0  # that the victim is about to take
        self.spawn_card: i64 = NONE  # about to be resolved
        self.indoors = False  # that card is for a room
        self.entering = vec[EnemyType]()
        self.shot: AttackProfile | None = None  # the attack that it follows
        self.foes: tuple[str, ...] = ()  # the types that it was made on, or at ON_KILL those that it killed


_MOST_TIMES: Final = 99
OWN_TURN: Final = Occasion(TURN, NONE)


class Ability(Kind):
    """One effect of one card or skill."""

    usual_moment: ClassVar[str] = "always"
    only_then: ClassVar[bool] = False  # no other moment makes sense
    usual_action: ClassVar[str] = ""
    may_be_negative: ClassVar[bool] = False  # its amount
    leaps: ClassVar[bool] = (
        False  # it puts heroes further than a step along a line of sight, as the invariants must know
    )
    makes_immune: ClassVar[bool] = False
    needs_holder: ClassVar[bool] = False  # it does nothing on a card that lies on the board
    on_a_hero: ClassVar[bool] = False  # so its range may be "anywhere"
    scales: ClassVar[bool] = False  # `per`, or several dice, may multiply its amount

    def __init__(self, catalog: Catalog, effect: PrintedEffect, source: str, card: CardId) -> None:
        self.number: i64 = len(catalog.abilities)
        self.effect = effect
        self.source = source  # the card's or skill's id
        self.card = card  # NONE on a skill
        self.moment: Moment = BY_NAME[effect.when]
        self.modifies = False  # it changes an attack
        names = effect.enemies or tuple([enemy.id for enemy in catalog.enemies if not enemy.boss])
        self.kinds = vec[EnemyType]([kind for name in names for kind in catalog.kinds_named(name)])
        self.free_action: Purpose = FREE_ACTIONS.index(effect.action) if effect.action else ANY  # that it gives
        self.paid_as: Purpose = SPELL if card != NONE and "spell" in catalog.cards[card].tags else ANY
        self.foes = tuple([catalog.enemies[kind].id for name in effect.against for kind in catalog.kinds_named(name)])
        self.tests = [catalog.new_test(condition) for condition in effect.conditions]
        # A modifier counts the sixes of its own attack, which are not rolled yet.
        self.per_six = isinstance(self, Modifier) and effect.per is not None and effect.per.type == "sixes"
        self.count = None if effect.per is None or self.per_six else catalog.new_test(effect.per)
        self.varies = bool(self.tests) or self.count is not None
        self.is_choosy = self.varies or self.moment & AFTER_ATTACK != 0  # it is not on offer at every such moment
        # `take_stock` puts it on dashboards, and takes it off again.
        self.situational = effect.aura != NONE or (self.varies and self.moment == ALWAYS)
        self.sequel = [catalog.new_ability(more, source, card) for more in effect.also]  # bought with it

    def times(self, state: State, holder: Hero) -> i64:
        """What its amount is multiplied by: 0 while a condition fails."""
        if not all_hold_for(state, self.tests, holder.seat, holder.zone):
            return 0
        return 1 if self.count is None else min(self.count.amount(state, holder.seat, holder.zone), _MOST_TIMES)

    def amount(self, option: Option) -> i64:
        return self.effect.amount * option.times

    def dice(self, option: Option, occasion: Occasion) -> i64:
        """Of its roll, if it has one."""
        return max(i64(self.effect.dice), 1) * option.times

    def follows(self, state: State, occasion: Occasion) -> bool:
        """Whether its filters let it follow the attack of this occasion, if that has one."""
        if occasion.shot is None:
            return True
        return self.accepts(state, occasion.shot) and (not self.foes or any(it in self.foes for it in occasion.foes))

    def accepts(self, state: State, profile: AttackProfile) -> bool:
        """Whether an attack passes its filters `attack` and `card`."""
        return applies(self.effect, profile.attack, None if profile.card == NONE else state.catalog.cards[profile.card])

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        """What is wrong with an effect of this type as a file has it, beyond its keys."""
        return []

    def surcharge(self, state: State, hero: Hero) -> i64:
        """Actions on top of its printed cost."""
        return 0

    def cost(self, state: State, hero: Hero) -> Cost:
        cost = Cost(self.paid_as, self.effect.actions, self.surcharge(state, hero))
        cost.power = self.effect.power
        cost.prepares_attack = self.modifies
        return cost

    def offer(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        """Add an option for each target, if the hero can pay."""
        effect = self.effect
        if hero.power < effect.power or (effect.once and self.number in hero.used):
            return
        if effect.phase and effect.phase != state.phase:
            return
        extra = self.surcharge(state, hero)
        if (
            hero.can_pay(self.paid_as, effect.actions, extra)
            if hero.seat == state.active
            else not effect.actions + extra
        ):
            if self.is_choosy:
                self.add_uses(state, hero, occasion, options)
            else:
                self.targets(state, hero, occasion, options)

    def add_uses(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        """Add an option for each target, if its conditions hold. Those of an aura are its holder's affair."""
        times = self.times(state, hero) if self.varies and not self.situational else i64(1)
        if times > 0 and self.follows(state, occasion):
            first: i64 = len(options)
            self.targets(state, hero, occasion, options)
            if times > 1:
                for place in range(first, i64(len(options))):
                    options[place].times = times

    def use_on(self, zone: Zone = NONE, hero: Seat = NONE) -> Option:
        option = Option("use", zone=zone, hero=hero)
        option.ability = self
        return option

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        """Add an option from `use_on` for each target, and none where it could do nothing."""
        raise NotImplementedError

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        """It is paid for already."""
        raise NotImplementedError

    def may_be_declined(self) -> bool:
        """As a reaction."""
        return True

    def worth(self, state: State, hero: Hero, option: Option) -> float:
        """A hint, in ordinary actions, for bots that try it on a fork as they have no price for it."""
        return 0.0

    def apply(self, stats: Stats) -> None:
        """Change the stats of a hero who has it always on."""

    def helps(self, state: State, hero: Hero, option: Option) -> bool:
        """Whether an action draws on it, though nobody chose it. Only usage counts ask."""
        return False

    def helps_armor(self) -> bool:
        return False

    def grants(self) -> bool:
        """Whether using it may give a hero other effects."""
        return bool(self.effect.gives) or any(more.grants() for more in self.sequel)

    def readies_cards(self) -> bool:
        """Whether it lets cards work from the backpack."""
        return False


class Active(Ability):
    """Does something once, at the moment that `when` names."""

    parts: ClassVar[tuple[str, ...]] = ("targets", "resolve")
    usual_moment: ClassVar[str] = "turn"

    def is_free(self) -> bool:
        effect = self.effect
        return not (effect.power or effect.actions or effect.discard or effect.noisy or effect.also)


class Passive(Ability):
    """Holds for as long as the hero has the skill, or the card is in use."""

    parts: ClassVar[tuple[str, ...]] = ("apply",)
    needs_holder: ClassVar[bool] = True


class Modifier(Ability):
    """Changes an attack: always, or as a boost that is paid for first and lasts for the next attack of the turn."""

    parts: ClassVar[tuple[str, ...]] = ("modify",)
    picks_zones: ClassVar[bool] = False  # it counts before there is a target, so it cannot be `against` one
    counts_sixes: ClassVar[bool] = False  # it may be `per` sixes

    def __init__(self, catalog: Catalog, effect: PrintedEffect, source: str, card: CardId) -> None:
        super().__init__(catalog, effect, source, card)
        self.modifies = True
        self.also = [more for more in self.sequel if isinstance(more, Modifier)]
        self.sequel = [more for more in self.sequel if not isinstance(more, Modifier)]
        self.changes_reach: bool = self.picks_zones or any(more.changes_reach for more in self.also)

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        raise NotImplementedError

    def fold(self, profile: AttackProfile, rules: Rules) -> None:
        """Apply it, and those that it joins, to a profile that nobody else holds yet."""
        if self.foes:
            self.modify_against(profile)
        else:
            self.modify(profile, rules)
        for more in self.also:
            more.fold(profile, rules)

    def modify_against(self, profile: AttackProfile) -> None:
        """Most change the whole roll, once it is aimed at a zone that holds one of their foes."""
        profile.pending = [*(profile.pending or []), self]

    def apply(self, stats: Stats) -> None:
        stats.modifiers.append(self)
        if not self.effect.attack and not self.effect.card and not self.foes:
            stats.rerolls += self.rerolls()

    def rerolls(self) -> i64:
        """How often it lets any roll be made again, if it has no filter."""
        total: i64 = 0
        for more in self.also:
            total += more.rerolls()
        return total

    def helps(self, state: State, hero: Hero, option: Option) -> bool:
        return option.ability is None and option.profile is not None and self.accepts(state, option.profile)
