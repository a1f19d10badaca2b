"""What a table is set up from."""

import matplotlib.pyplot as plt
import pytest

import simulator as sim
from simulator.plots import maps, tiles
from simulator.plots.atlas.shapes import Label, Shape


@pytest.fixture
def drawn(monkeypatch):
    parts = []
    for module in (maps, tiles):
        monkeypatch.setattr(module, "draw", lambda _, drawing: parts.extend(drawing))
    yield parts
    plt.close("all")


def texts(parts):
    return [part.text for part in parts if isinstance(part, Label) and len(part.text) > 1]


def test_a_side_is_drawn_in_four_turns_with_its_landmark(drawn):
    sim.plots.tile("6r@90")
    assert " | ".join(texts(drawn)) == (
        "6R@0 | well at C1 | 6R@90 | well at C3 | 6R@180 | well at A3 | 6R@270 | well at A1"
    )


def test_a_missions_map_says_how_each_tile_lies(drawn):
    sim.plots.board("danse-macabre")
    assert {"five-sided basin at A3", "pentagram at F1"} <= set(texts(drawn))
    tag = next(part for part in drawn if isinstance(part, Label) and part.text == "4V@270")
    star = next(part for part in drawn if isinstance(part, Shape) and part.tip == "pentagram")
    assert ((int(tag.x), int(tag.y)), {(int(x), int(y)) for x, y in star.points}) == ((4, 1), {(5, 0)})


def test_a_tower_is_drawn_in_a_game_and_its_tile_is_not(drawn):
    sim.plots.board(sim.new_game(sim.random_mission("wulfsburg", 1)))
    assert {"tower", "stairs", "guard room"} <= set(texts(drawn))
    assert any(isinstance(part, Shape) and part.tip == "rampart" for part in drawn)
    assert not any("@" in text for text in texts(drawn))


def test_an_unknown_side():
    with pytest.raises(sim.InputError, match="4R or 4V"):
        sim.plots.tile("4")
