"""A hero in play, and the actions that they have left."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.kit import Kit
from simulator.core.setup import Ability
from simulator.model.cards import Attack
from simulator.model.value import NONE

# What an action is spent on: places in FREE_ACTIONS.
ANY: Final = 0
MOVE: Final = 1
SEARCH: Final = 2
MELEE: Final = 3
RANGED: Final = 4
MAGIC: Final = 5
COMBAT: Final = 6
SPELL: Final = 7
OPEN_DOOR: Final = 8
GAIN_TRAIT: Final = 9
POWER_UP: Final = 10


def purpose_of(attack: Attack) -> i64:
    if attack.type == "melee":
        return MELEE
    return RANGED if attack.type == "ranged" else MAGIC


def _covers(free: i64, purpose: i64) -> bool:
    """Whether a kind of free action is good for this purpose."""
    return free == purpose or (free == SPELL and purpose == MAGIC) or (free == COMBAT and MELEE <= purpose <= MAGIC)


@mypyc_attr(acyclic=True)
class Hero:
    def __init__(self, seat: i64, kit: Kit, zone: i64, spent: vec[i64]) -> None:
        self.seat = seat
        self.kit = kit
        self.zone = zone  # NONE once dead or gone
        self.alive = True
        self.wounds: i64 = 0
        self.xp: i64 = 0
        self.level: i64 = NONE  # until the Blue skill is learnt
        self.power: i64 = 0
        self.hidden = False  # enemies ignore the hero
        self.acted = False  # has had this round's turn
        self.gifted: i64 = 0  # actions given for the next turn
        # Counted against the kit's allowance, so that a skill gained in mid-turn works at once.
        self.spent = spent
        self.at_once: i64 = ANY  # a free action that the next action must use, or lose
        self.used = vec[i64]()  # once-a-turn abilities
        self.boosts: tuple[Ability, ...] = ()  # bought for the next attack
        self.draws: i64 = 0  # searches or trait draws this turn
        self.turn_length: i64 = 0
        self.just: i64 = 0  # the moment that the last action made: AFTER_MOVE or AFTER_KILL

    def copy(self) -> "Hero":
        hero = Hero(self.seat, self.kit, self.zone, self.spent[:])
        hero.alive = self.alive
        hero.wounds = self.wounds
        hero.xp = self.xp
        hero.level = self.level
        hero.power = self.power
        hero.hidden = self.hidden
        hero.acted = self.acted
        hero.gifted = self.gifted
        if len(self.used):
            hero.used = self.used[:]
        hero.at_once = self.at_once
        hero.boosts = self.boosts
        hero.draws = self.draws
        hero.turn_length = self.turn_length
        hero.just = self.just
        return hero

    @property
    def name(self) -> str:
        return self.kit.character.id

    @property
    def health(self) -> i64:
        return max(self.kit.character.health - self.wounds, 0)

    @property
    def on_board(self) -> bool:
        return self.zone != NONE

    @property
    def exited(self) -> bool:
        return self.alive and self.zone == NONE

    def refresh(self) -> None:
        """Get ready for a new turn."""
        for purpose in range(i64(len(self.spent))):
            self.spent[purpose] = 0
        self.spent[ANY] = -self.gifted
        self.at_once = ANY
        self.gifted = self.draws = self.turn_length = 0
        self.used = vec[i64]()
        self.just = 0

    def left(self, purpose: i64) -> i64:
        return max(self.kit.outfit.allowance[purpose] - self.spent[purpose], 0)

    def free_action(self, purpose: i64) -> i64:
        """The narrowest kind of action left that is good for this purpose; ANY if there is no free one."""
        if self.at_once != ANY and _covers(self.at_once, purpose):
            return self.at_once
        if self.left(purpose):
            return purpose
        if purpose == MAGIC and self.left(SPELL):
            return SPELL
        if MELEE <= purpose <= MAGIC and self.left(COMBAT):
            return COMBAT
        return ANY

    def can_pay(self, purpose: i64, actions: i64, surcharge: i64 = 0) -> bool:
        """A free action covers one of `actions`, and none of the surcharge."""
        short = actions + surcharge - self.left(ANY)
        return short <= 0 or (short == 1 and actions > 0 and self.free_action(purpose) != ANY)

    def pay(self, purpose: i64, actions: i64, surcharge: i64 = 0, preparing: bool = False) -> None:
        """A free action that had to be taken at once is lost to anything else, but `preparing` an attack."""
        if actions:
            paid_by = self.free_action(purpose)
            self.spent[paid_by] += 1
            actions -= 1
            if paid_by == self.at_once:
                self.at_once = ANY
        self.spent[ANY] += actions + surcharge
        if self.at_once != ANY and not preparing:
            self.spent[self.at_once] += 1
            self.at_once = ANY
