"""What a trigger or a mission's action can do to doors."""

from typing import ClassVar, Final

from simulator.core.kinds.kind import About, Kinds
from simulator.core.kinds.result import Result
from simulator.core.rules.doors import open_door, shut_door
from simulator.core.state.state import State
from simulator.model.numbers import DoorId, Seat, Zone
from simulator.model.script import Consequence

_KEYS: Final = ("doors", "at")


class ToDoors(Result):
    """Happens to each of `doors`; with `at`, only to those of these zones."""

    parts: ClassVar[tuple[str, ...]] = ("to_door",)

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        for door in printed.doors:
            sides = state.catalog.board.doors[door].zones
            if not printed.here or zone in sides:
                self.to_door(state, door, hero, zone if printed.here else sides[0])

    def to_door(self, state: State, door: DoorId, hero: Seat, side: Zone) -> None:
        raise NotImplementedError


class UnlockDoors(ToDoors):
    about: ClassVar = About("unlock-door", "`doors` are unlocked, whatever they need.", keys=_KEYS)

    def to_door(self, state: State, door: DoorId, hero: Seat, side: Zone) -> None:
        state.locked = tuple([other for other in state.locked if other != door])
        if door not in state.unlocked:
            state.unlocked += (door,)


class OpenDoors(ToDoors):
    about: ClassVar = About("open-door", "`doors` open.", keys=_KEYS)

    def to_door(self, state: State, door: DoorId, hero: Seat, side: Zone) -> None:
        open_door(state, door, hero, side)


class ShutDoors(ToDoors):
    about: ClassVar = About("shut-door", "`doors` shut. Heroes may open them again.", keys=_KEYS)

    def to_door(self, state: State, door: DoorId, hero: Seat, side: Zone) -> None:
        shut_door(state, door, hero, side)


class LockDoors(ToDoors):
    about: ClassVar = About("lock-door", "`doors` shut, and stay so until an effect unlocks or opens them.", keys=_KEYS)

    def to_door(self, state: State, door: DoorId, hero: Seat, side: Zone) -> None:
        if door not in state.locked:
            state.locked += (door,)
        shut_door(state, door, hero, side)


KINDS: Final[Kinds] = (UnlockDoors, OpenDoors, ShutDoors, LockDoors)
