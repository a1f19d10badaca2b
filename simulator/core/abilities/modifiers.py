"""Effects that change an attack. `attack` and `card` narrow which."""

from typing import ClassVar, Final

from mypy_extensions import i64

from simulator.core.kinds.ability import Faults, Modifier, Occasion
from simulator.core.kinds.kind import About, Kinds
from simulator.core.rules.combat import boosted, can_target, crowds_in_sight, weapons
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.profile import AttackProfile, Bane
from simulator.core.state.state import State
from simulator.model.effects import PrintedEffect
from simulator.model.rules import Rules
from simulator.model.value import NONE

_AMOUNT: Final = ("amount",)


class Bonus(Modifier):
    """As a boost, it is bought once an attack, or once for each copy of a card that is discarded for it."""

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        may_buy = not (hero.boosts and self in hero.boosts) or (self.effect.discard and self.card != NONE)
        if may_buy and self._has_target(state, hero):
            options.append(self.use_on())

    def _has_target(self, state: State, hero: Hero) -> bool:
        zones = crowds_in_sight(state, hero.zone)
        if len(zones) == 0:
            return False
        for profile in weapons(state, hero):
            if self.accepts(state, profile):
                changed = boosted(state, profile, self) if self.changes_reach else profile
                for zone in zones:
                    if can_target(state, hero.zone, changed, zone):
                        return True
        return False

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        hero.boosts += (self,) * option.times


def for_cards_only(effect: PrintedEffect) -> Faults:
    return [("card", f"{effect.type!r} is for cards, and a hero's own attack is none")] if effect.card == "own" else []


class MoreDice(Bonus):
    about: ClassVar = About("dice", "`amount` more dice for each weapon used.", keys=_AMOUNT)
    may_be_negative: ClassVar[bool] = True
    scales: ClassVar[bool] = True

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.bonus_dice += self.effect.amount * profile.weapons


class BetterRoll(Bonus):
    about: ClassVar = About("roll", "Each die scores `amount` higher.", keys=_AMOUNT)
    may_be_negative: ClassVar[bool] = True
    scales: ClassVar[bool] = True

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.roll_bonus += self.effect.amount
        floor: i64 = min(rules.best_accuracy, profile.attack.accuracy)
        profile.accuracy = max(profile.attack.accuracy - profile.roll_bonus, floor)


class MoreDamage(Bonus):
    about: ClassVar = About("damage", "`amount` more damage.", keys=_AMOUNT)
    may_be_negative: ClassVar[bool] = True
    scales: ClassVar[bool] = True
    counts_sixes: ClassVar[bool] = True

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        if self.per_six:
            profile.six_damage += self.effect.amount
        else:
            profile.damage += self.effect.amount

    def modify_against(self, profile: AttackProfile) -> None:
        if self.per_six:
            super().modify_against(profile)
        else:
            profile.banes = Bane(self.foes, self.effect.amount, 0, profile.banes)


class MoreHits(Bonus):
    about: ClassVar = About("hits", "`amount` more hits, whatever the dice show.", keys=_AMOUNT)
    scales: ClassVar[bool] = True
    counts_sixes: ClassVar[bool] = True

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        if self.per_six:
            profile.six_hits += self.effect.amount
        else:
            profile.free_hits += self.effect.amount


class MoreRange(Bonus):
    about: ClassVar = About("range", "`amount` more maximum range.", keys=_AMOUNT)
    may_be_negative: ClassVar[bool] = True
    scales: ClassVar[bool] = True
    picks_zones: ClassVar[bool] = True

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.max_range += self.effect.amount


class RollSix(Bonus):
    about: ClassVar = About("roll-six", "Each 6 adds a die, again and again, after any re-roll.")

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.roll_six = True


class Reroll(Bonus):
    about: ClassVar = About(
        "reroll", "May re-roll all the dice once. With no filter it covers armor and door rolls too."
    )

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.reroll = profile.reroll + 1 if rules.rerolls_stack else 1

    def rerolls(self) -> i64:
        return 1 + super().rerolls()


class RerollMisses(Bonus):
    about: ClassVar = About("reroll-misses", "Re-rolls up to `amount` dice that missed.", keys=_AMOUNT)
    scales: ClassVar[bool] = True

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.reroll_misses += self.effect.amount


class HordeDice(Bonus):
    about: ClassVar = About(
        "horde-dice",
        "The weapon's own dice become the number of enemies (of `enemies`, if given) in the target zone, "
        "when that is more. As a boost, even when it is fewer.",
        keys=("enemies",),
    )

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.counted = self.effect.enemies
        if self.effect.when == "attack":
            profile.own_dice = 0


class PointBlank(Bonus):
    about: ClassVar = About(
        "point-blank", "Ignores minimum range; in the hero's own zone picks targets and spares friends."
    )
    picks_zones: ClassVar[bool] = True

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        return [("attack", "'point-blank' does nothing to a melee attack")] if effect.attack == "melee" else []

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        if not profile.melee:
            profile.point_blank = True
            profile.min_range = 0


class Marksman(Bonus):
    about: ClassVar = About("marksman", "Picks targets and spares friends.")

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.picks_targets = profile.spares_friends = True


class Reaper(Bonus):
    about: ClassVar = About("reaper", "Once an attack, one hit also kills a second enemy of the same type.")

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.reaper = True


class Pierce(Bonus):
    about: ClassVar = About("pierce", "Targets count `amount` less toughness, but at least 1.", keys=_AMOUNT)
    scales: ClassVar[bool] = True

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.pierce += self.effect.amount

    def modify_against(self, profile: AttackProfile) -> None:
        profile.banes = Bane(self.foes, 0, self.effect.amount, profile.banes)


class SpareBosses(Bonus):
    about: ClassVar = About(
        "spare-bosses", "The attack passes over bosses: it cannot hurt them and they shield nothing."
    )
    picks_zones: ClassVar[bool] = True

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.spares_bosses = True


class Dual(Bonus):
    about: ClassVar = About("dual", "Two such weapons of one name may attack together.")
    needs_holder: ClassVar[bool] = True
    picks_zones: ClassVar[bool] = True

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        return for_cards_only(effect)

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.dual = True


KINDS: Final[Kinds] = (
    *(MoreDice, BetterRoll, MoreDamage, MoreHits, MoreRange, RollSix, Reroll, RerollMisses),
    *(HordeDice, PointBlank, Marksman, Reaper, Pierce, SpareBosses, Dual),
)
