"""A hero's attacks, in the form that planning needs."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.rules.combat import hits_to_affect, picks_targets, stray_chance
from simulator.core.rules.dice import success_chance
from simulator.core.state.costs import ANY, COMBAT, MAGIC, MOVE, SPELL, purpose_of
from simulator.core.state.dashboard import Dashboard
from simulator.core.state.hero import Hero
from simulator.core.state.profile import NEVER, AttackProfile
from simulator.core.state.state import State
from simulator.mechanisms.door_rolls import door_chance
from simulator.mechanisms.fire import POOLS
from simulator.mechanisms.power import buys_dice
from simulator.tactics.knowledge import Knowledge
from simulator.tactics.strength import attack_pace, save_chance


@mypyc_attr(acyclic=True)
class Weapon:
    def __init__(self, knowledge: Knowledge, profile: AttackProfile) -> None:
        catalog = knowledge.catalog
        self.knowledge = knowledge
        self.profile = profile
        self.purpose = purpose_of(profile.attack)
        self.buys_dice = knowledge.has_power and buys_dice(catalog.rules, profile)
        self.picks = picks_targets(catalog.rules, profile)
        self.misses = 1.0 - success_chance(profile.accuracy)
        self.strays = stray_chance(catalog.rules, profile.accuracy)
        self.needs = vec[i64]([hits_to_affect(catalog, profile, kind) for kind in range(catalog.kind_count)])
        self.free: i64 = 0  # attacks that the hero can make with it for nothing
        self._usual_tails = vec[float]()

    def tails(self, more_dice: i64, deflected: i64) -> vec[float]:
        if more_dice or deflected:
            return self.knowledge.tails(self.profile, self.profile.dice + more_dice, deflected)
        if len(self._usual_tails) == 0:
            self._usual_tails = self.knowledge.tails(self.profile, self.profile.dice, 0)
        return self._usual_tails

    def count_free_attacks(self, hero: Hero) -> None:
        """One that must be made at once is left to the plan."""
        self.free = self._usable(hero, self.purpose) + self._usable(hero, COMBAT)
        self.free += self._usable(hero, SPELL) if self.purpose == MAGIC else 0

    def _usable(self, hero: Hero, purpose: i64) -> i64:
        return max(hero.left(purpose) - (1 if hero.at_once == purpose else 0), 0)


@mypyc_attr(acyclic=True)
class Capabilities:
    """What one dashboard can do in a fight."""

    def __init__(self, knowledge: Knowledge, dashboard: Dashboard, before: "Capabilities | None") -> None:
        self.dashboard = dashboard
        if before is not None and before.dashboard.stats is dashboard.stats:
            self.weapons: list[Weapon] = before.weapons
        else:
            self.weapons = [Weapon(knowledge, profile) for profile in dashboard.stats.profiles]
        self.save = save_chance(dashboard)
        self.kill_rate = 0.0  # kills in a busy turn
        self.close_kill_rate = 0.0  # the same in a zone shared with friends
        self.tough_kill_rate = 0.0  # and against the toughest common enemy
        self.reach: i64 = 0
        self.endangers = False  # its shots can hit friends
        self.actions = dashboard.stats.allowance[ANY]
        self.moves = dashboard.stats.allowance[ANY] + dashboard.stats.allowance[MOVE]
        for weapon in self.weapons:
            profile = weapon.profile
            hits = float(profile.dice) * success_chance(profile.accuracy)
            kill_rate = 2.0 * attack_pace(dashboard, profile) * min(hits, 1.0 + 0.5 * hits)
            safe = profile.spares_friends or knowledge.catalog.rules.friendly_fire == "never"
            close = kill_rate if profile.min_range == 0 and (safe or profile.point_blank) else 0.0
            self.kill_rate = max(self.kill_rate, kill_rate)
            self.close_kill_rate = max(self.close_kill_rate, close)
            self.tough_kill_rate = max(
                self.tough_kill_rate, (0.5 * kill_rate + 0.5 * close) / float(weapon.needs[knowledge.toughest])
            )
            self.reach = max(self.reach, profile.max_range)
            self.endangers = self.endangers or not safe
        self.door_chance = 0.0 if knowledge.doors_need_tools else 1.0
        for tool in dashboard.stats.tools:
            self.door_chance = max(
                self.door_chance,
                door_chance(knowledge.catalog.rules, knowledge.catalog.cards[tool], dashboard.stats.rerolls),
            )
        self.spills = self.ignites = False
        for item in dashboard.items:
            self.spills = self.spills or (knowledge.spills[item.card] and dashboard.stats.works(item))
            self.ignites = self.ignites or (knowledge.ignites[item.card] and dashboard.stats.works(item))
        self.has_bile = self.has_torch = False
        self.has_tool = not knowledge.doors_need_tools  # in hand or not
        self.escorts: i64 = 0
        self.wanted: i64 = 0  # cards that a goal needs
        self.kills = vec[bool]([False] * knowledge.catalog.kind_count)  # by enemy type, with any card carried
        for weapon in self.weapons:
            self._note_kills(weapon.needs)
        for item in dashboard.items:
            card = knowledge.catalog.cards[item.card]
            if knowledge.catalog.card_levels[item.card] <= max(dashboard.stats.circumstances.level, 0):
                self.has_bile = self.has_bile or knowledge.spills[item.card]
                self.has_tool = self.has_tool or card.door > 0
                self.has_torch = self.has_torch or knowledge.ignites[item.card]
            self.wanted += 1 if knowledge.wanted[item.card] else 0
            self.escorts += (
                1 if knowledge.catalog.cards[item.card].kind == "bystander" and not knowledge.wanted[item.card] else 0
            )
            if not item.loaded:
                self._note_kills(Weapon(knowledge, dashboard.stats.profile(card.attacks[0], item.card, 1)).needs)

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
    for pool in POOLS.of(state):
        if not capabilities.has_bile or state.paths.range_to(hero.zone, pool) <= 1:
            return True
    return False
