"""Maps."""

import xml.etree.ElementTree as ET

import pytest
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.figure import Figure

import simulator as sim
from simulator.content import load_scenario
from simulator.content.finding import shipped_missions
from simulator.notebook import show_games_as_maps
from simulator.plots.atlas.floor import Floor
from simulator.plots.atlas.pieces import Pieces, Scene
from simulator.plots.atlas.shapes import Label, Shape
from simulator.plots.maps import as_pixels
from simulator.plots.style import INK
from simulator.testing import Position

PNG = b"\x89PNG"


def tips(drawing, x, y):
    """Of the pieces whose middles are in the cell with this corner."""
    shapes = [part for part in drawing if isinstance(part, Shape) and part.tip]
    middles = [[sum(along) / len(along) for along in zip(*shape.points, strict=True)] for shape in shapes]
    return {it.tip for it, (a, b) in zip(shapes, middles, strict=True) if x < a < x + 1 and y < b < y + 1}


@pytest.mark.parametrize("mission", shipped_missions())
def test_walls_are_drawn_exactly_where_the_engine_has_them(mission):
    scenario, game = load_scenario(mission), sim.new_game(mission, strategy="idle")
    floor, plan = Floor(scenario.map), scenario.map
    walls = {frozenset(part.points) for part in floor.drawing() if isinstance(part, Shape) and part.edge == INK}
    ways = set()
    for cell, zone in enumerate(plan.cells):
        for other in (cell + 1,) * (cell % plan.width < plan.width - 1) + (cell + plan.width,):
            beyond = plan.cells[other] if other < len(plan.cells) else -1
            if -1 not in (zone, beyond) and zone != beyond and frozenset(floor.edge(cell, other)) not in walls:
                ways.add(frozenset([game.zones[zone], game.zones[beyond]]))
    grid = [zone for zone in game.zones if game.zone_kind(zone) != "vault"]
    assert ways == {frozenset([a, b]) for a in grid for b in grid if game.distance(a, b, through_doors=True) == 1}


def test_pieces_stand_in_their_zones_and_the_key_explains_them():
    scenario = load_scenario("the-evil-temple")
    floor = Floor(scenario.map)
    pieces = Pieces(scenario, floor)
    drawing = pieces.drawing(Scene.printed(scenario))
    assert tips(drawing, 6, 0) == {"1 abomination", "locked door to violet-vault"}
    assert tips(drawing, *floor.cells("yellow-vault")[0]) == {"dragon-bile", "torch"}
    key = " ".join(part.text for part in pieces.key()[0] if isinstance(part, Label))
    assert all(word in key for word in ("abomination", "spawn", "objective", "Torch", "blue objective"))


def test_a_crowd_stays_inside_its_zone():
    scenario = load_scenario("danse-macabre")
    crowd = Scene([], [], {"B3": {enemy.id: 12 for enemy in scenario.enemies}})
    floor = Floor(scenario.map)
    crowd.doors.extend(Scene.printed(scenario).doors)
    squares = [it for it in Pieces(scenario, floor).drawing(crowd) if isinstance(it, Shape) and "12" in it.tip]
    assert len(squares) == len(scenario.enemies)
    assert all(1 < x < 2 and 2 < y < 3 for square in squares for x, y in square.points)


def test_it_draws_on_the_axes_given_and_shades_zones():
    ax = Figure().add_subplot()
    assert sim.plots.board("danse-macabre", ax, shade={"b3": 2, "A2": 1}, shade_label="deaths") is ax
    width = load_scenario("danse-macabre").map.width
    cells = {
        tuple(path.vertices[0]): color
        for path, color in reversed(
            [*zip(ax.collections[0].get_paths(), ax.collections[0].get_facecolor(), strict=True)]
        )
        if color[3]
    }
    assert sum(cells[1, 2][:3]) < sum(cells[0, 1][:3]) < sum(cells[width - 1, 0][:3])
    assert ax.figure.axes[1].get_ylabel() == "deaths"
    with pytest.raises(sim.InputError, match="unknown place"):
        sim.plots.board("danse-macabre", ax, shade={"Z9": 1})


def test_missions_and_games_draw_themselves():
    game = sim.new_game("first-night")
    assert sim.mission("first-night")._repr_png_().startswith(PNG)
    shell = InteractiveShell.instance()
    try:
        show_games_as_maps()
        for shown in (game, Position("first-night")):
            assert shell.display_formatter.format(shown)[0]["image/png"].startswith(PNG)
    finally:
        InteractiveShell.clear_instance()
    before = as_pixels(game)
    game.play(rounds=1)
    assert before.shape == as_pixels(game).shape
    assert (before != as_pixels(game)).any()


def test_names_stay_text(odd_mission, odd, tmp_path):
    ax = sim.plots.board(odd_mission)
    assert ax.get_title("left") == odd
    sim.plots.save(ax, tmp_path / "odd.svg")
    assert not [node for node in ET.parse(tmp_path / "odd.svg").iter() if node.tag.endswith("img")]


def test_the_map_verb(hordesim, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert hordesim("map", "Danse Macabre")[0] == hordesim("map", "first-night", "--out", "maps/a.svg")[0] == 0
    assert (tmp_path / "danse-macabre.png").read_bytes().startswith(PNG)
    assert ET.parse(tmp_path / "maps/a.svg").getroot().tag.endswith("svg")
    for words, cause in [
        (["famin"], "famine"),
        (["famine", "--out", "a.gif"], ".png"),
        (["dceased", "--out", "a.png"], "folder"),
    ]:
        status, _, error = hordesim("map", *words)
        assert (status, cause in error) == (2, True)
