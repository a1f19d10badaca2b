"""A hero's attacks, in the form that planning needs."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.combat import hits_to_affect
from simulator.core.hero import ANY, COMBAT, MAGIC, MOVE, SPELL, Hero, purpose_of
from simulator.core.kit import Kit
from simulator.core.profile import NEVER, Profile
from simulator.core.state import State
from simulator.games.black_plague.game import door_rerolls
from simulator.model.value import NONE
from simulator.tactics.lore import Lore
from simulator.tactics.odds import door_chance, success_chance
from simulator.tactics.strength import attack_pace, save_chance


@mypyc_attr(acyclic=True)
class Weapon:
    def __init__(self, lore: Lore, profile: Profile) -> None:
        setup = lore.setup
        self.lore = lore
        self.profile = profile
        self.purpose = purpose_of(profile.attack)
        self.buys_dice = lore.has_power and (setup.rules.power_dice == "any" or profile.card == NONE)
        self.picks = profile.picks_targets or (profile.melee and not setup.rules.melee_priority)
        self.misses = 1.0 - success_chance(profile.accuracy)
        self.needs = vec[i64]([hits_to_affect(setup, profile, kind) for kind in range(setup.kind_count)])
        self.free: i64 = 0  # attacks that the hero can make with it for nothing
        self._usual_tails = vec[float]()

    def tails(self, more_dice: i64, deflected: i64) -> vec[float]:
        if more_dice or deflected:
            return self.lore.tails(self.profile, self.profile.dice + more_dice, deflected)
        if len(self._usual_tails) == 0:
            self._usual_tails = self.lore.tails(self.profile, self.profile.dice, 0)
        return self._usual_tails

    def count_free_attacks(self, hero: Hero) -> None:
        """One that must be made at once is left to the plan."""
        self.free = self._usable(hero, self.purpose) + self._usable(hero, COMBAT)
        self.free += self._usable(hero, SPELL) if self.purpose == MAGIC else 0

    def _usable(self, hero: Hero, purpose: i64) -> i64:
        return max(hero.left(purpose) - (1 if hero.at_once == purpose else 0), 0)


@mypyc_attr(acyclic=True)
class Capabilities:
    """What one kit can do in a fight."""

    def __init__(self, lore: Lore, kit: Kit, before: "Capabilities | None") -> None:
        self.kit = kit
        if before is not None and before.kit.outfit is kit.outfit:
            self.weapons: list[Weapon] = before.weapons
        else:
            self.weapons = [Weapon(lore, profile) for profile in kit.outfit.profiles]
        self.save = save_chance(kit)
        self.kill_rate = 0.0  # kills in a busy turn
        self.close_kill_rate = 0.0  # the same in a zone shared with friends
        self.tough_kill_rate = 0.0  # and against the toughest common enemy
        self.reach: i64 = 0
        self.endangers = False  # its shots can hit friends
        self.actions = kit.outfit.allowance[ANY]
        self.moves = kit.outfit.allowance[ANY] + kit.outfit.allowance[MOVE]
        for weapon in self.weapons:
            profile = weapon.profile
            hits = float(profile.dice) * success_chance(profile.accuracy)
            kill_rate = 2.0 * attack_pace(kit, profile) * min(hits, 1.0 + 0.5 * hits)
            safe = profile.spares_friends or lore.setup.rules.friendly_fire == "never"
            close = kill_rate if profile.min_range == 0 and (safe or profile.point_blank) else 0.0
            self.kill_rate = max(self.kill_rate, kill_rate)
            self.close_kill_rate = max(self.close_kill_rate, close)
            self.tough_kill_rate = max(
                self.tough_kill_rate, (0.5 * kill_rate + 0.5 * close) / float(weapon.needs[lore.toughest])
            )
            self.reach = max(self.reach, profile.max_range)
            self.endangers = self.endangers or not safe
        self.door_chance = 0.0 if lore.doors_need_tools else 1.0
        for tool in kit.outfit.tools:
            self.door_chance = max(
                self.door_chance, door_chance(lore.setup.rules, lore.setup.cards[tool], door_rerolls(kit))
            )
        self.spills = self.ignites = False
        for item in kit.items:
            self.spills = self.spills or (lore.spills[item.card] and kit.outfit.works(item))
            self.ignites = self.ignites or (lore.ignites[item.card] and kit.outfit.works(item))
        self.has_bile = self.has_torch = False
        self.has_tool = not lore.doors_need_tools  # in hand or not
        self.escorts: i64 = 0
        self.wanted: i64 = 0  # cards that a goal needs
        self.kills = vec[bool]([False] * lore.setup.kind_count)  # by enemy type, with any card carried
        for weapon in self.weapons:
            self._note_kills(weapon.needs)
        for item in kit.items:
            card = lore.setup.cards[item.card]
            self.has_bile = self.has_bile or lore.spills[item.card]
            self.has_tool = self.has_tool or card.door > 0
            self.has_torch = self.has_torch or lore.ignites[item.card]
            self.wanted += 1 if lore.wanted[item.card] else 0
            self.escorts += 1 if lore.setup.is_bystander[item.card] and not lore.wanted[item.card] else 0
            if not item.loaded:
                self._note_kills(Weapon(lore, kit.profile(card.attacks[0], item.card, 1)).needs)

    @property
    def carries_fire(self) -> bool:
        return self.has_bile and self.has_torch

    @property
    def opens_doors(self) -> bool:
        return self.door_chance > 0.0

    def _note_kills(self, needs: vec[i64]) -> None:
        for kind in range(len(needs)):
            if needs[kind] < NEVER:
                self.kills[kind] = True


def counts_on_pool(state: State, hero: Hero, capabilities: Capabilities) -> bool:
    """Whether bile that is already poured would serve, so that the hero needs only a torch in hand."""
    for pool in state.pools:
        if not capabilities.has_bile or state.layout.range_to(hero.zone, pool) <= 1:
            return True
    return False
