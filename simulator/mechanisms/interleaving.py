"""Heroes who break off their turns for each other, and take them up again later in the round."""

from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.state.costs import ANY, Cost
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.pieces import Store
from simulator.core.state.state import State
from simulator.model.numbers import Seat
from simulator.model.scenario import Scenario
from simulator.model.value import NONE


@mypyc_attr(acyclic=True)
class Break:
    def __init__(self, state: State, hero: Hero) -> None:
        self.seat: Seat = hero.seat
        self.turn_length: i64 = hero.turn_length
        self.rolls: i64 = state.rolls  # so that the turn does not roll its first dice again
        self.decision: i64 = state.decisions


BREAKS: Final = Store[Break]("breaks")  # of this round


def last_break(state: State, hero: Hero) -> Break | None:
    found: Break | None = None
    for taken in BREAKS.of(state):
        found = taken if taken.seat == hero.seat else found
    return found


class Pause(ActionKind):
    about: ClassVar = About("pause", "Let another hero act, and keep the rest of the turn for later in the round.")

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        """Not twice running, or a round need never end."""
        before = last_break(state, hero)
        if before is None or before.turn_length < hero.turn_length:
            for other in state.heroes:
                if other is not hero and other.on_board and not other.acted:
                    options.append(Option("pause"))
                    return

    def cost(self, state: State, hero: Hero, option: Option) -> Cost:
        return Cost(ANY, 0)

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        BREAKS.add(state, Break(state, hero))
        state.active = NONE

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return "waits for the others"


class Interleaving(Mechanism):
    brings: ClassVar = Brings("interleaved turns", kinds=(Pause,), rules=("interleave",))

    def is_in_play(self, scenario: Scenario) -> bool:
        return scenario.rules.interleave

    def start_round(self, state: State) -> None:
        BREAKS.clear(state)

    def next_heroes(self, state: State, waiting: list[Hero]) -> list[Hero]:
        paused = [taken.seat for taken in BREAKS.of(state) if taken.decision == state.decisions]
        return [hero for hero in waiting if hero.seat not in paused] or waiting

    def resume(self, state: State, hero: Hero) -> bool:
        before = last_break(state, hero)
        if before is not None:
            state.rolls = before.rolls
            hero.spent[ANY] -= hero.gifted
            hero.gifted = 0
        return before is not None
