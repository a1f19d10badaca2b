"""Boards from tiles. The expected cells and edges are worked out from the tiles' files, not from a run."""

from dataclasses import replace

import pytest

from simulator.content import ContentError, check, find_missions, load_scenario
from simulator.content.loading import load_tiles
from simulator.names import cell_name
from simulator.play.reading.places import Places
from tests.manual.pages import toml_examples

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

MILL = {"grid": "a a b\n. .yard .yard\n. . .", "openings": "B1-C1", "doorways": ["C1:E"], "walls": ["A2-A3", "C3:E"]}


def mission(tiles, start="B2", **keys):
    board = {"tiles": tiles, "start": start, **keys}
    return {"game": "black-plague", "map": board, "goals": {"type": "survive", "rounds": 3}}


def board_of(*arguments, **keys):
    return load_scenario(mission(*arguments, **keys)).map


def grid(board):
    words = ["#" if zone < 0 else board.zones[zone].label for zone in board.cells]
    return "\n".join(" ".join(words[first : first + board.width]) for first in range(0, len(words), board.width))


def edges(board, key):
    return ["-".join(cell_name(*divmod(cell, board.width)[::-1]) for cell in pair) for pair in getattr(board, key)]


def zones(board, key):
    return [board.zones[zone].name for zone in getattr(board, key)]


def messages(file):
    return [problem.message for problem in check(file)]


def test_both_sides_of_eleven_tiles_are_shipped_as_model_read():
    sides = load_tiles().values()
    assert [side.id for side in sides] == [f"{number}{face}" for number in range(1, 12) for face in "RV"]
    assert {side.table.source for side in sides} == {"model-read"}
    assert all(side.table.landmark and side.landmark_at not in (None, (1, 1)) for side in sides)


@pytest.mark.parametrize(
    ("turn", "cells", "opening", "landmark"),
    [
        (0, ". . c1/a2 . c2/a2 . .", "C1-C2", 2),
        (90, "a1 a1 ./. . ./. b3 c3", "B3-C3", 8),
        (180, ". . c1/a2 . c1/a3 . .", "A2-A3", 6),
        (270, "a1 b1 ./. . ./. b3 b3", "A1-B1", 0),
    ],
)
def test_a_side_turns_clockwise(turn, cells, opening, landmark):
    board = board_of(f"1R@{turn}")
    assert (grid(board).replace("\n", "/"), edges(board, "openings")) == (cells, [opening])
    assert [(it.id, it.turn, it.landmark, it.landmark_cell) for it in board.tiles] == [
        ("1R", turn, "straw floor", landmark)
    ]


def test_how_tiles_join():
    assert edges(board_of("4V 7V"), "openings") == ["C1-D1", "C3-D3"]
    assert edges(board_of("1V 5V@90"), "openings")[:1] == ["C1-D1"]
    assert "C2-D2" not in edges(board_of("1V 5V@90"), "openings")
    assert edges(board_of("4V 6R"), "openings") == ["C1-D1", "C3-D3"]
    assert edges(board_of("4V 6R", doors="C1-D1"), "openings") == ["C3-D3"]
    assert len(board_of("6R 6R", "A1").zones) == 18
    assert edges(board_of("4V #\n# 7V"), "openings") == []


def test_a_mission_adds_openings_and_walls():
    board = board_of("4V 7V", openings="A1-A2", walls=["C1-D1", "C2-D2"])
    assert (edges(board, "openings"), edges(board, "walls")) == (["A1-A2", "C3-D3"], ["C2-D2"])
    assert "C1-D1 is open anyway" in " ".join(messages(mission("4V 7V", openings="C1-D1")))


def test_a_tower_and_the_same_one_as_a_grid():
    board = board_of("9V@90 10V")
    parts = {"tower_tops": ["E1", "E2", "F2"], "stairs": ["D1", "D2"], "guard_rooms": ["F1"]}
    ramparts = ["C1-D1", "C2-D2", "D2-E2", "E2-E3", "F2-F3"]
    assert {key: zones(board, key) for key in parts} == parts
    assert edges(board, "ramparts") == edges(board, "walls") == ramparts
    typed = board_of(None, grid=grid(board), openings=["E1-F1", "F1-F2"], ramparts=ramparts, **parts)
    assert typed == replace(board, tiles=())


def test_a_rampart_shuts_a_doorway_and_gives_way_to_a_door():
    board = board_of("4V 10V", doors="C2-D2")
    assert edges(board, "ramparts") == ["D2-E2", "E2-E3", "F2-F3"]
    assert edges(board, "openings") == ["E1-F1", "F1-F2", "C3-D3"]


@pytest.mark.parametrize(
    "typed",
    [
        "2r@90  8v@180\r\n9v@0\t1v@90",
        "2R @ 90°, 8V @ 180° / 9V@360, 1V@-270",
        ["2R@90 8V@180", "9V 1V@90"],
        "\n\n2R@90\u00a08V@180 |\n\n9V 1V@90º\n",
    ],
)
def test_tiles_as_people_type_them(typed):
    assert board_of(typed) == board_of("2R@90 8V@180\n9V 1V@90")


HEAD = 'game = "black-plague"\ngoals = { type = "survive", rounds = 3 }\n[map]\nstart = "B2"\n'


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('tiles = """\n1R 2R\n3R 4X\n"""', 7, "unknown tile '4X'"),
        ('tiles = """1R 2R\n3R 4"""', 6, "say which side of tile 4 is up: 4R or 4V"),
        ('tiles = [\n"1R",\n"2R90",\n]', 7, "did you mean '2R@90'?"),
        ('tiles = "R2"', 5, "did you mean '2R'?"),
        ('tiles = "14V"', 5, "define it in a pack, under [tiles.14V]"),
        ('tiles = "2R@45"', 5, "0, 90, 180 or 270"),
        ('tiles = "2R@"', 5, "0, 90, 180 or 270"),
        ('tiles = """\n1R 2R\n3R\n4R 5R\n"""', 7, "row 2 has 1 tiles and the others have 2"),
        ('tiles = "# #"', 5, "has no tile"),
        ('tiles = "inn . ."', 5, "a street cell of a `grid`"),
        (f'tiles = "{"6R " * 300}"', 5, "limit of 2,500 cells"),
        ('grid = """\n2R 8V\n9V 1V\n"""', 5, "write `tiles` in place of `grid`"),
        ('grid = "2R@90 #"', 5, "write `tiles` in place of `grid`"),
        ('grid = ". ."\ntiles = "2R"', 6, "not both"),
        ("", 3, "needs a `grid` or `tiles`"),
        ('tiles = "1V"\ndoors = "B1-C1"', 6, "check the tile's turn"),
        ('tiles = "4V"\nramparts = "A1-B1"', 6, "between two street cells"),
        ('tiles = "4V"\nstairs = "A1"', 6, "A1 is a room"),
        ('tiles = "4V"\nnames = { b2 = "A1" }', 6, "already names"),
        ('tiles = "4V"\n[tiles.x]\ngrid = ". ."', 7, "3 rows of 3 cells"),
        ('tiles = "4V"\n[tiles.4V]\ndoorways = "A1:E"', 7, 'written "A1-B1"'),
        ('tiles = "4V"\n[tiles.4V]\ndoorways = "B1:N"', 7, "not the side of a room"),
        ('tiles = "4V"\n[tiles.4V]\ndoorways = "A1"', 7, '"C1:N"'),
        ('tiles = "4V"\n[tiles.4V]\nlandmark_at = "D1"', 7, "outside the grid"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_tiles_are_told_by_line(write, text, line, words):
    [problem] = [problem for problem in check(write("mine.toml", HEAD + text)) if problem.severity == "error"]
    assert problem.line == line
    assert words in problem.message


def test_rows_of_tiles_above_the_map(write):
    assert "go under [map]" in messages(write("mine.toml", f'tiles = "2R"\n{HEAD}'))[0]


@pytest.mark.parametrize("second", ["9R@90", "9V"])
def test_a_tile_used_twice(second):
    twice = mission(f"9R {second}")
    assert sum("tile 9 is used twice" in message for message in messages(twice)) == 1
    assert not any("twice" in message for message in messages(twice | {"tiles": {"9R": {"count": 2}}}))


def test_a_building_with_no_door():
    [sealed] = messages(mission("6R", "A1"))
    assert sealed.startswith("the building at B2 has no door, so it cannot be entered")
    [unshut] = messages(mission("1V 6R", "A1", doors="E1-E2"))
    assert 'never spawns; list one under `doors`, such as "C1-D1"' in unshut
    assert messages(mission("6R", "A1", doors="A2-B2")) == messages(mission("6R", "A1", doorless="B2")) == []
    assert messages(mission("6R", "A1", vaults={"crypt": {"doors": ["A1", "B2"]}})) == messages(mission("10V")) == []


def test_a_start_that_no_enemy_can_reach():
    assert any("no enemy can reach" in message for message in messages(mission("10R@180 9V", spawns="E2")))


def test_a_pack_defines_and_changes_tiles():
    pack = {"tiles": {"Mill": MILL, "6R": {"openings": ["B1-B2"]}}}
    board = load_scenario(mission("mill 6R"), packs=pack).map
    assert grid(board).splitlines()[1] == ". .b2 .b2 . e2 ."
    assert (edges(board, "openings"), edges(board, "walls")) == (["B1-C1", "C1-D1", "E1-E2"], ["A2-A3", "C3-D3"])
    assert board.tiles[1].landmark == "well"
    assert check(pack) == []
    assert "3 rows of 3" in messages({"tiles": {"mill": {"grid": "."}}})[0]
    assert not load_tiles({"tiles": {"6R": {"new": True, **MILL}}})["6r"].table.landmark
    with pytest.raises(ContentError, match="unknown tile 'mill'"):
        load_scenario(mission("mill"))


def test_a_quest_has_the_board_that_its_grid_gives():
    board = load_scenario("danse-macabre").map
    assert grid(board) == "a1 a1 c1 d1 . f1\n. . c1 . . .\na3 . c3 d3 . f3"
    assert edges(board, "openings") == ["C1-D1", "C3-D3"]
    hellhole = load_scenario("the-hellhole").map
    assert hellhole.zones[Places(hellhole).number("hellhole")].name == "D4"


@pytest.mark.parametrize("quest", find_missions("black-plague"))
def test_a_grid_over_a_quest_inherits_its_openings(quest):
    board = load_scenario(quest).map
    assert board.tiles
    assert load_scenario(quest, settings={"map.grid": grid(board)}).map == replace(board, tiles=())
    assert load_scenario({"extends": quest, "map": {"grid": grid(board)}}).map == replace(board, tiles=())


def test_later_layers_over_tiles():
    def over(**keys):
        return load_scenario({"extends": "danse-macabre", "map": keys}).map

    own = grid(over())
    assert edges(over(grid=own, openings=["A1-A2"]), "openings") == ["A1-A2"]
    assert edges(over(grid=own, openings={"add": "A1-A2"}), "openings") == ["A1-A2", "C1-D1", "C3-D3"]
    assert edges(over(openings={"add": "A1-A2"}), "openings") == ["A1-A2", "C1-D1", "C3-D3"]
    assert edges(over(openings={"remove": "D1-C1"}), "openings") == ["C3-D3"]
    assert edges(over(openings={"2": "A1-A2"}), "openings") == ["A1-A2", "C1-D1"]
    assert over(tiles="9R 7V").tiles[1].id == "7V"


def test_a_layer_that_takes_edges_away_means_what_it_would_on_a_grid():
    def over(**keys):
        return load_scenario({"extends": "famine", "map": keys}).map

    board = over()
    for doors in {"remove": "C1-C2"}, {"1": "B2-C2"}, ["H2-I2"]:
        assert over(doors=doors).openings == board.openings
    assert edges(over(openings=["C1-C2"], doors={"remove": "C1-C2"}), "openings") == ["C1-C2"]
    assert over(doors={"1": {"needs": "blue"}}).tiles == over(doors={"add": "B2-C2"}).tiles == board.tiles


def test_tiles_over_a_grid(write):
    parent = write("parent.toml", f'{HEAD}grid = ". .\\n. ."')
    assert load_scenario({"extends": str(parent), "map": {"tiles": "4V"}}).map == board_of("4V")


def test_the_manuals_examples():
    quest, pack = toml_examples("tiles.md")
    assert check(quest) == check(pack) == []
    assert load_tiles(pack)["30r"].landmark_at == (0, 0)
    assert len(load_tiles(pack)["2v"].edges) == len(load_tiles()["2v"].edges) - 1
