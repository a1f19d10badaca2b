"""The moments of `model.effects.MOMENTS` as bits, so that a hero's abilities can be checked all at once."""

from typing import Final, TypeAlias

from mypy_extensions import i64

from simulator.model.effects import MOMENTS

Moment: TypeAlias = i64

# Written out, so that compiled code has them as constants.
ALWAYS: Final = 1 << 0
ATTACK: Final = 1 << 1
TURN: Final = 1 << 2
AFTER_MOVE: Final = 1 << 3
AFTER_KILL: Final = 1 << 4
AFTER_USE: Final = 1 << 5
TURN_START: Final = 1 << 6
LAST_TURN: Final = 1 << 7
POWERING_UP: Final = 1 << 8
RESCUE: Final = 1 << 9
FOUND: Final = 1 << 10
ENEMIES_ENTER: Final = 1 << 11
WOUNDED: Final = 1 << 12
RUSH: Final = 1 << 13
SPAWN_CARD: Final = 1 << 14
ON_SIX: Final = 1 << 15
ON_KILL: Final = 1 << 16

ANY_TIME: Final = ATTACK | TURN  # in the hero's own turn
AFTER_ATTACK: Final = AFTER_USE | ON_SIX | ON_KILL

BY_NAME: Final = {name: 1 << place for place, name in enumerate(MOMENTS)}
