"""Generated games, with every choice drawn and every invariant checked."""

import pytest
from hypothesis import find, settings
from hypothesis.stateful import invariant, run_state_machine_as_test

from simulator.content import GAMES
from simulator.testing import generators
from simulator.testing.machine import GameMachine


@pytest.mark.parametrize("game", GAMES)
def test_no_invariant_breaks(game):
    class Machine(GameMachine):
        positions = generators.positions(game)

    run_state_machine_as_test(Machine)


def test_a_users_own_invariant_is_checked():
    class Quiet(GameMachine):
        positions = generators.positions("black-plague", "danse-macabre", rules=())

        @invariant()
        def it_is_the_first_round(self):
            assert self.position.round == 1, "time passed"

    with pytest.raises(AssertionError, match="time passed"):
        run_state_machine_as_test(Quiet, settings=settings(phases=["generate"]))


def test_maps_shrink_to_a_few_cells():
    seeded = settings(phases=["generate", "shrink"], derandomize=True, database=None)  # a few seeds stop short
    board = find(generators.maps("dceased"), lambda board: "bystanders" in board, settings=seeded)
    assert board == {"grid": ".", "start": ["A1"], "bystanders": ["A1"]}
