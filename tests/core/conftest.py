import warnings

import pytest

from simulator.content import ContentWarning
from simulator.testing import Position


@pytest.fixture
def dc():
    """As `bp`, for DCeased."""

    def build(grid=". . . . .", heroes="hero", **keys):
        return Position.on_grid("dceased", grid, heroes, **keys).checked()

    return build


@pytest.fixture(autouse=True)
def _odd_missions_are_meant():
    with warnings.catch_warnings(action="ignore", category=ContentWarning):
        yield
