"""Games on any tiles keep the invariants."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator.content import GAMES
from simulator.testing import fuzz, generators

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_no_invariant_breaks_on_generated_tile_maps(game, data):
    failure = fuzz(data.draw(generators.missions(game, generators.tile_maps(game))), 1, heroes=2)
    assert not failure, str(failure)
