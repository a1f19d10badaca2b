import pytest

from simulator.testing import Position


@pytest.fixture
def bp():
    """A checked position on a grid, by default one street of five zones with one plain hero in A1."""

    def build(grid=". . . . .", heroes="hero", **keys):
        return Position.on_grid("black-plague", grid, heroes, **keys).checked()

    return build
