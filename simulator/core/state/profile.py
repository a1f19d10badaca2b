"""An attack with all its modifiers folded in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from simulator.model.cards import Attack, Card
from simulator.model.effects import PrintedEffect
from simulator.model.enemies import Enemy
from simulator.model.numbers import CardId
from simulator.model.rules import Rules

if TYPE_CHECKING:
    from simulator.core.kinds.ability import Modifier

# More hits than any roll gives.
NEVER: Final = 100_000


def is_named(card: Card | None, name: str) -> bool:
    """`own` names the attack that is printed on the hero and on no card."""
    return name == "own" if card is None else card.id == name or name in card.tags


def applies(effect: PrintedEffect, attack: Attack, card: Card | None) -> bool:
    """Whether a modifier's filters let it change this attack."""
    return (not effect.attack or effect.attack == attack.type) and (not effect.card or is_named(card, effect.card))


@mypyc_attr(acyclic=True)
class Bane:
    """More damage or pierce against some types of enemy. It links to the banes before it."""

    def __init__(self, enemies: tuple[str, ...], damage: i64, pierce: i64, earlier: Bane | None) -> None:
        self.enemies = enemies
        self.damage = damage
        self.pierce = pierce
        self.earlier = earlier


@mypyc_attr(acyclic=True)
class AttackProfile:
    def __init__(self, attack: Attack, card: CardId, weapons: i64) -> None:
        self.attack = attack
        self.card = card  # NONE for the hero's own attack
        self.weapons = weapons  # 2 for a dual pair
        self.melee = attack.type == "melee"
        self.min_range: i64 = attack.min_range
        self.max_range: i64 = attack.max_range
        self.own_dice: i64 = attack.dice * weapons
        self.bonus_dice: i64 = 0
        self.roll_bonus: i64 = 0
        self.accuracy: i64 = attack.accuracy  # the natural roll that hits
        self.damage: i64 = attack.damage
        self.pierce: i64 = 0
        self.reroll_misses: i64 = 0
        self.deflected: i64 = 0  # hits that the enemy makes the hero re-roll
        self.counted: tuple[str, ...] | None = None  # the enemies that give a die each; empty for all
        self.reroll: i64 = 0  # how often the whole roll may be made again
        self.dual = attack.dual
        self.alone = False  # one of a pair that could also attack together
        self.pair: AttackProfile | None = None  # with a second copy joined in, which a boost may allow
        self.roll_six = False
        self.point_blank = False
        self.picks_targets = False
        self.spares_friends = self.melee
        self.spares_bosses = False
        self.reaper = False
        self.reload = attack.reload
        self.free_hits: i64 = 0  # on top of those rolled
        self.six_hits: i64 = 0  # that each 6 adds
        self.six_damage: i64 = 0
        self.banes: Bane | None = None
        self.pending: list[Modifier] | None = None  # those that wait to see which enemies are in the target zone

    def copy(self) -> AttackProfile:
        profile = AttackProfile(self.attack, self.card, self.weapons)
        profile.min_range = self.min_range
        profile.max_range = self.max_range
        profile.own_dice = self.own_dice
        profile.bonus_dice = self.bonus_dice
        profile.roll_bonus = self.roll_bonus
        profile.accuracy = self.accuracy
        profile.damage = self.damage
        profile.pierce = self.pierce
        profile.reroll_misses = self.reroll_misses
        profile.deflected = self.deflected
        profile.counted = self.counted
        profile.reroll = self.reroll
        profile.dual = self.dual
        profile.alone = self.alone
        profile.roll_six = self.roll_six
        profile.point_blank = self.point_blank
        profile.picks_targets = self.picks_targets
        profile.spares_friends = self.spares_friends
        profile.spares_bosses = self.spares_bosses
        profile.reaper = self.reaper
        profile.reload = self.reload
        profile.free_hits = self.free_hits
        profile.six_hits = self.six_hits
        profile.six_damage = self.six_damage
        profile.banes = self.banes
        profile.pending = self.pending
        return profile

    @property
    def dice(self) -> i64:
        return max(self.own_dice + self.bonus_dice, 0)

    def damage_to(self, enemy: Enemy) -> i64:
        damage = self.damage
        bane = self.banes
        while bane is not None:
            damage += bane.damage if enemy.id in bane.enemies else 0
            bane = bane.earlier
        return damage

    def toughness_of(self, enemy: Enemy) -> i64:
        toughness: i64 = enemy.toughness - self.pierce
        bane = self.banes
        while bane is not None:
            toughness -= bane.pierce if enemy.id in bane.enemies else 0
            bane = bane.earlier
        return max(toughness, 1)

    def hits_to_kill(self, enemy: Enemy, rules: Rules) -> i64:
        """Hits that one unhurt figure takes, leaving aside damage that lasts from one attack to the next."""
        damage = self.damage_to(enemy)
        if damage <= 0:
            return NEVER
        toughness = self.toughness_of(enemy)
        if rules.hits_add_up:
            return (toughness + damage - 1) // damage
        return 1 if damage >= toughness else NEVER

    def with_sixes(self, sixes: i64) -> AttackProfile:
        """The attack once it has rolled so many."""
        if self.six_damage == 0 or sixes == 0:
            return self
        shot = self.copy()
        shot.damage += sixes * self.six_damage
        return shot

    def hits_from(self, rolled: i64, sixes: i64) -> i64:
        return max(rolled + self.free_hits + sixes * self.six_hits, 0)
