"""The first-player token."""

from typing import ClassVar

from mypy_extensions import i64

from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.model.scenario import Scenario


class FirstPlayer(Mechanism):
    brings: ClassVar = Brings("first-player token", rules=("players",))

    def is_in_play(self, scenario: Scenario) -> bool:
        return scenario.rules.players > 1

    def next_heroes(self, state: State, waiting: list[Hero]) -> list[Hero]:
        """Players go in turn from the token, which passes left each round. Each has a block of seats."""
        seats: i64 = len(state.heroes)
        players = min(i64(state.rules.players), seats)
        for turn in range(players):
            player = (state.round - 1 + turn) % players
            own = [hero for hero in waiting if hero.seat * players // seats == player]
            if own:
                return own
        return waiting
