from functools import partial

import pytest

from simulator.testing import Position


@pytest.fixture
def board():
    """Makes a position on a grid. Unless told otherwise, one hero with no skills stands in A1."""
    return partial(Position.on_grid, "dceased")
