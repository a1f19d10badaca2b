"""A hero's attacks, in the form that planning needs."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.hero import ANY, COMBAT, MAGIC, SPELL, Hero, purpose_of
from simulator.core.kit import Kit
from simulator.core.profile import NEVER, Profile
from simulator.model.value import NONE
from simulator.tactics.lore import Lore
from simulator.tactics.odds import success_chance
from simulator.tactics.strength import attack_pace, save_chance


class Arm:
    def __init__(self, lore: Lore, profile: Profile) -> None:
        rules = lore.setup.rules
        self.profile = profile
        self.purpose = purpose_of(profile.attack)
        self.buys_dice = rules.power_dice == "any" or profile.card == NONE
        self.picks = profile.picks_targets or (profile.melee and not rules.melee_priority)
        self.is_object = profile.card != NONE and lore.setup.cards[profile.card].kind == "object"
        self.tails = lore.tails(profile, profile.dice, 0)
        self.needs = vec[i64]([_hits_needed(lore, profile, kind) for kind in range(lore.setup.kind_count)])

    def free_attacks(self, hero: Hero) -> i64:
        return hero.left(self.purpose) + hero.left(COMBAT) + (hero.left(SPELL) if self.purpose == MAGIC else 0)


def _hits_needed(lore: Lore, profile: Profile, kind: i64) -> i64:
    enemy = lore.setup.enemies[kind]
    if enemy.health:
        return 1 if profile.damage >= max(enemy.hurt_by, 1) else NEVER
    return profile.hits_to_kill(enemy, lore.setup.rules)


class Armory:
    """What one kit can do in a fight."""

    def __init__(self, lore: Lore, kit: Kit) -> None:
        self.kit = kit
        self.arms = [Arm(lore, profile) for profile in kit.profiles]
        self.save = save_chance(kit)
        self.punch = 0.0  # kills in a busy turn
        self.reach: i64 = 0
        self.endangers = False  # its shots can hit friends
        self.actions = kit.allowance[ANY]
        for profile in kit.profiles:
            hits = float(profile.dice) * success_chance(profile.accuracy)
            self.punch = max(self.punch, 2.0 * attack_pace(kit, profile) * min(hits, 1.0 + 0.5 * hits))
            self.reach = max(self.reach, profile.max_range)
            self.endangers = self.endangers or not (profile.spares_friends or lore.setup.rules.friendly_fire == "never")
        self.opens_doors = not lore.uses_slots
        self.spills = self.ignites = False
        for item in kit.ready:
            self.opens_doors = self.opens_doors or lore.setup.cards[item.card].door > 0
            self.spills = self.spills or lore.spills[item.card]
            self.ignites = self.ignites or lore.ignites[item.card]
        self.has_bile = self.has_torch = False
        self.has_tool = not lore.uses_slots  # for doors, in hand or not
        self.escorts: i64 = 0
        self.kills = [False] * lore.setup.kind_count  # by enemy type, with any card carried
        for arm in self.arms:
            self._note_kills(arm.needs)
        for item in kit.items:
            card = lore.setup.cards[item.card]
            self.has_bile = self.has_bile or lore.spills[item.card]
            self.has_tool = self.has_tool or card.door > 0
            self.has_torch = self.has_torch or lore.ignites[item.card]
            self.escorts += 1 if card.kind == "bystander" and not lore.wanted[item.card] else 0
            if not item.loaded:
                self._note_kills(Arm(lore, kit.profile(card.attacks[0], item.card, 1)).needs)

    @property
    def carries_fire(self) -> bool:
        return self.has_bile and self.has_torch

    def _note_kills(self, needs: vec[i64]) -> None:
        for kind in range(i64(len(needs))):
            self.kills[kind] = self.kills[kind] or needs[kind] < NEVER
