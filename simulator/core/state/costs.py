"""What an action costs, and what a free action may be good for."""

from typing import Final, TypeAlias

from mypy_extensions import i64, mypyc_attr

from simulator.model.cards import Attack

Purpose: TypeAlias = i64  # a place in FREE_ACTIONS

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


@mypyc_attr(acyclic=True)
class Cost:
    """A free action for its purpose covers one of the actions, and none of the surcharge."""

    def __init__(self, purpose: Purpose, actions: i64, surcharge: i64 = 0) -> None:
        self.purpose = purpose
        self.actions = actions
        self.surcharge = surcharge
        self.power: i64 = 0
        self.prepares_attack = False  # so an attack that must be made at once can wait for it


def purpose_of(attack: Attack) -> Purpose:
    if attack.type == "melee":
        return MELEE
    return RANGED if attack.type == "ranged" else MAGIC


def is_good_for(free: Purpose, purpose: Purpose) -> bool:
    return free == purpose or (free == SPELL and purpose == MAGIC) or (free == COMBAT and MELEE <= purpose <= MAGIC)
