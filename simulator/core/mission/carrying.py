"""Objectives that stay with the hero who took them, until they are given up or the hero dies."""

from typing import ClassVar, Final

from mypy_extensions import i64

from simulator.core.kinds.condition import HeroMeasure
from simulator.core.kinds.kind import About, Kinds
from simulator.core.kinds.result import ToHeroes
from simulator.core.mission.measures import OF_A_HERO
from simulator.core.state.hero import Hero
from simulator.core.state.pieces import replaced, without
from simulator.core.state.state import State
from simulator.model.mission import Objective
from simulator.model.numbers import Seat, Zone
from simulator.model.script import Consequence
from simulator.model.value import NONE


def carried(state: State, seat: Seat, color: str = "") -> list[int]:
    """Their places in `State.taken`."""
    return [n for n, carrier in enumerate(state.carriers) if carrier == seat and color in ("", state.taken[n].color)]


def drop_objectives(state: State, seat: Seat, zone: Zone) -> None:
    """They lie face up, and count as not yet taken."""
    for number in reversed(carried(state, seat)):
        state.objectives += (Objective(zone, state.taken[number].color),)
        state.taken = without(state.taken, number)
        state.carriers = without(state.carriers, number)


class Carrying(HeroMeasure):
    about: ClassVar = About(
        "carrying",
        "Counts the objectives, of `color` if given, that the hero has taken and not given up.",
        keys=(*OF_A_HERO, "color"),
    )

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        return len(carried(state, hero.seat, self.condition.color))


class DiscardObjective(ToHeroes):
    about: ClassVar = About(
        "discard-objective",
        "`who` gives up `count` of the objectives that they carry, of `color` if given.",
        keys=("color", "count", "per", "who"),
    )

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        for number in carried(state, hero.seat, printed.color)[: printed.count]:
            state.carriers = replaced(state.carriers, number, NONE)
            state.note("objective-discarded", hero.seat, hero.zone, state.taken[number].color)


KINDS: Final[Kinds] = (Carrying, DiscardObjective)
