"""Maps."""

from collections.abc import Iterator

from hypothesis import strategies as st

from simulator.content.mechanisms import has
from simulator.content.tiles.layout import lay, read_tile
from simulator.content.tiles.sides import TURNS, shipped_sides
from simulator.names import cell_name
from simulator.testing.generators.common import COLORS, Table, cards_of, few, one_from, table

Words = dict[tuple[int, int], str]  # of the cells on the board, by column and row

_WORDS = [".", "hall", ".", "den", ".plaza", "shop", "#"]
_DOORS: list[Table] = [{}, {}, {"open": True}, {"color": "blue"}, {"locked": True}]


@st.composite
def maps(draw: st.DrawFn, game: str, max_width: int = 5, max_height: int = 4) -> Table:
    """The `[map]` table of a mission: streets, rooms, holes, doors, locks, a vault and tokens."""
    first_row = draw(few(one_from(_WORDS), max_width, 1))
    rows = [first_row, *draw(few(few(one_from(_WORDS), len(first_row), len(first_row)), max_height - 1))]
    rows[0][0] = rows[0][0].replace("#", ".")
    words = {(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row) if word != "#"}
    board = {"grid": "\n".join(map(" ".join, rows)), **_edges(draw, words)}
    if has(game, "towers") and draw(one_from([False, False, True])):
        board |= _tower(draw, words, board["walls"])
    return _with_tokens(draw, game, words, board)


@st.composite
def tile_maps(draw: st.DrawFn, game: str, max_width: int = 2, max_height: int = 2) -> Table:
    """As `maps`, on any of the shipped tiles, turned any way. The sizes are in tiles."""
    sides = [side.id for side in shipped_sides().values() if has(game, "towers") or not side.tower]
    tile = st.builds("{}@{}".format, one_from(sides), one_from(TURNS))
    first_row = draw(few(tile, max_width, 1))
    rows = [first_row, *draw(few(few(tile | st.just("#"), len(first_row), len(first_row)), max_height - 1))]
    board: Table = {"tiles": "\n".join(map(" ".join, rows))}
    words = _words(board)
    for edge in draw(st.lists(one_from(edge for edge, _ in _borders(words)), max_size=8, unique=True)):
        if (key := draw(one_from(["doors", "doors", "openings", "walls"]))) == "doors":
            board.setdefault(key, []).append({"at": edge, **draw(one_from(_DOORS))})
        else:
            board.setdefault(key, []).append(edge)
    return _with_tokens(draw, game, words, board)


def _with_tokens(draw: st.DrawFn, game: str, words: Words, board: Table) -> Table:
    cell = one_from(cell_name(*place) for place in words)
    board["start"] = draw(few(cell, 2, 1))
    board["spawns"] = draw(few(cell | table({"at": cell, "color": COLORS}), 3))
    board["objectives"] = draw(few(cell | table({"at": cell, "color": COLORS}), 3))
    board["hidden_colors"] = draw(few(COLORS, sum(isinstance(token, str) for token in board["objectives"])))
    board["exit"] = draw(few(cell, 1))
    board["equipment"] = draw(few(cell | table({"at": cell, "card": one_from(cards_of(game, "equipment"))})))
    if cards_of(game, "bystander"):
        board["bystanders"] = draw(few(cell, 3))
        if objects := cards_of(game, "object"):
            board["objects"] = draw(few(table({"at": cell, "card": one_from(objects)})))
        rooms = [cell_name(*place) for place, word in words.items() if word[0] != "."]
        board["building_spawns"] = draw(few(one_from(rooms))) if rooms else []
    elif draw(st.booleans()):
        doors = few(table({"at": cell}, open=st.booleans()), 2, 1)
        board["vaults"] = {"crypt": draw(table({"doors": doors}, equipment=few(st.just("random"))))}
    return {key: value for key, value in board.items() if value}


def _borders(words: Words) -> Iterator[tuple[str, bool]]:
    """Each edge between two zones, and whether both are streets."""
    for (x, y), word in words.items():
        for beyond in ((x + 1, y), (x, y + 1)):
            if beyond in words and not word == words[beyond] != ".":
                yield f"{cell_name(x, y)}-{cell_name(*beyond)}", word[0] == words[beyond][0] == "."


def _edges(draw: st.DrawFn, words: Words) -> Table:
    edges: Table = {"openings": [], "walls": [], "doors": []}
    for edge, outdoors in _borders(words):
        kind = draw(one_from(["", "", "", "", "walls", "doors"] if outdoors else ["", "openings", "doors", "doors"]))
        if kind == "doors":
            edges["doors"].append({"at": edge, **draw(one_from(_DOORS))})
        elif kind:
            edges[kind].append(edge)
    return edges


def _words(board: Table) -> Words:
    rows = [row.split() for row in (board.get("tiles") or board["grid"]).splitlines()]
    if "tiles" in board:
        rows = lay([[None if word == "#" else read_tile(word, shipped_sides()) for word in row] for row in rows]).rows
    return {(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row) if word != "#"}


def _tower(draw: st.DrawFn, words: Words, walls: list[str]) -> Table:
    """Its parts lie anywhere, and some of the walls become its ramparts."""
    streets = [cell_name(*place) for place, word in words.items() if word == "."]
    rooms = [cell_name(*place) for place, word in words.items() if word[0] != "."]
    high = draw(st.lists(one_from(streets), max_size=3, unique=True)) if streets else []
    ramparts = [edge for edge in walls if draw(st.booleans())]
    return {
        "tower_tops": high[::2],
        "stairs": high[1::2],
        "guard_rooms": draw(few(one_from(rooms), 1)) if rooms else [],
        "ramparts": ramparts,
        "walls": [edge for edge in walls if edge not in ramparts],
    }


def cells_of(board: Table) -> list[str]:
    return [cell_name(*place) for place in _words(board)]
