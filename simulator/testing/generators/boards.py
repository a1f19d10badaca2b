"""Maps."""

from hypothesis import strategies as st

from simulator.names import cell_name
from simulator.testing.generators.common import COLORS, Table, cards_of, few, one_from, table

_WORDS = [".", "hall", ".", "den", ".plaza", "shop", "#"]
_DOORS: list[Table] = [{}, {}, {"open": True}, {"color": "blue"}, {"locked": True}]


@st.composite
def maps(draw: st.DrawFn, game: str, max_width: int = 5, max_height: int = 4) -> Table:
    """The `[map]` table of a mission: streets, rooms, holes, doors, locks, a vault and tokens."""
    first_row = draw(few(one_from(_WORDS), max_width, 1))
    rows = [first_row, *draw(few(few(one_from(_WORDS), len(first_row), len(first_row)), max_height - 1))]
    rows[0][0] = rows[0][0].replace("#", ".")
    words = {(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row) if word != "#"}
    cell = one_from(cell_name(*place) for place in words)
    board: Table = {"grid": "\n".join(map(" ".join, rows)), "start": draw(few(cell, 2, 1)), **_edges(draw, words)}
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


def _edges(draw: st.DrawFn, words: dict[tuple[int, int], str]) -> Table:
    edges: Table = {"openings": [], "walls": [], "doors": []}
    for (x, y), word in words.items():
        for beyond in ((x + 1, y), (x, y + 1)):
            if beyond not in words or word == words[beyond] != ".":
                continue
            edge = f"{cell_name(x, y)}-{cell_name(*beyond)}"
            outdoors = word[0] == words[beyond][0] == "."
            kind = draw(
                one_from(["", "", "", "", "walls", "doors"] if outdoors else ["", "openings", "doors", "doors"])
            )
            if kind == "doors":
                edges["doors"].append({"at": edge, **draw(one_from(_DOORS))})
            elif kind:
                edges[kind].append(edge)
    return edges


def cells_of(board: Table) -> list[str]:
    rows = [row.split() for row in board["grid"].splitlines()]
    return [cell_name(x, y) for y, row in enumerate(rows) for x, word in enumerate(row) if word != "#"]
