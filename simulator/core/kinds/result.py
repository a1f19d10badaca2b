"""What a trigger, or one of a mission's own actions, can do."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from simulator.core.kinds.kind import Kind
from simulator.model.numbers import Seat, Zone
from simulator.model.script import Consequence
from simulator.model.value import NONE

if TYPE_CHECKING:
    from simulator.core.state.hero import Hero
    from simulator.core.state.state import State


class Result(Kind):
    parts: ClassVar[tuple[str, ...]] = ("carry_out",)

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        """`hero` and `zone` are those of the event, or NONE."""
        raise NotImplementedError


class ToHeroes(Result):
    """Happens to each hero that `who` names, or else to the event's."""

    parts: ClassVar[tuple[str, ...]] = ("to_hero",)

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        for target in state.heroes[:]:
            if target.on_board and _is_meant(target, printed.who, hero, zone):
                self.to_hero(state, printed, target)

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        raise NotImplementedError


def _is_meant(target: Hero, who: str, hero: Seat, zone: Zone) -> bool:
    if who == "here":
        return target.zone == zone
    return target.is_among(who) if who else target.seat == hero


class InZones(Result):
    """Happens in each zone that `at` names, or else in the event's."""

    parts: ClassVar[tuple[str, ...]] = ("in_zone",)

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        for place in zones_of(printed, zone):
            self.in_zone(state, printed, place)

    def in_zone(self, state: State, printed: Consequence, zone: Zone) -> None:
        raise NotImplementedError


def zones_of(printed: Consequence, here: Zone) -> tuple[int, ...]:
    if printed.zones or here == NONE:
        return printed.zones
    return (int(here),)
