"""A board before its tokens: a mission's grid, or its tiles laid side by side."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from simulator.content import limits
from simulator.content.problems import ContentError
from simulator.content.resolve.grid import Grid, error_in_line, rows_of
from simulator.content.resolve.lookup import each
from simulator.content.schema.mission import MapTable
from simulator.content.tiles.sides import SIZE, TURNS, Point, Side
from simulator.content.tree import Spot
from simulator.errors import unknown
from simulator.model.mission import LaidTile, Map
from simulator.model.value import NONE
from simulator.names import cell_name, normalize_id


@dataclass(frozen=True)
class Layout:
    """Cells are numbered as in a Map. `edges` has what `openings`, `walls` and `ramparts` would list for this grid."""

    rows: list[list[str]]
    edges: dict[tuple[int, int], str] = field(default_factory=dict)
    tower: dict[int, str] = field(default_factory=dict)
    tiles: tuple[LaidTile, ...] = ()

    def grid(self, table: MapTable, spot: Spot) -> Grid:
        grid = Grid(self.rows)
        grid.add_names(table, spot)
        return grid

    def tower_cells(self, key: str) -> list[int]:
        return sorted(cell for cell, part in self.tower.items() if part == key)


def layout_of(table: MapTable, sides: Mapping[str, Side], spot: Spot) -> Layout:
    """Raises ContentError if there is no board, as all that lies on it would then be wrong too."""
    if table.grid is not None and table.tiles is not None:
        (spot / "tiles").error("a map has `tiles` or a `grid`, not both; keep one")
    elif table.tiles is not None:
        if rows := _read_tiles(table.tiles, sides, spot / "tiles"):
            return lay(rows)
    elif table.grid is None:
        if not any(spot.findings.mentions(spot.node, key) for key in ("grid", "tiles")):
            spot.error("'grid' is missing; a map needs a `grid` or `tiles`")
    elif _names_tiles(table.grid, sides):
        (spot / "grid").error(
            "these are tiles, and a grid has one word for each cell; write `tiles` in place of `grid`"
        )
    else:
        return Layout(rows_of(table.grid, spot / "grid"))
    raise ContentError(spot.findings.errors)


def lay(rows: Sequence[Sequence[Side | None]]) -> Layout:
    """Each zone of several cells, and each room, gets the name of its first cell as its word."""
    width, height = SIZE * len(rows[0]), SIZE * len(rows)
    words = [["#"] * width for _ in range(height)]
    owners: dict[int, tuple[Side, Point]] = {}
    tiles = []
    for down, row in enumerate(rows):
        for across, side in enumerate(row):
            if side is None:
                continue
            left, top, renamed = SIZE * across, SIZE * down, {".": "."}
            cells = {(x, y): (top + y) * width + left + x for y in range(SIZE) for x in range(SIZE)}
            for (x, y), cell in cells.items():
                if word := side.words.get((x, y)):
                    name = "." * word.startswith(".") + cell_name(left + x, top + y).lower()
                    words[top + y][left + x] = renamed.setdefault(word, name)
                    owners[cell] = side, (x, y)
            landmark = cells[side.landmark_at] if side.landmark_at else NONE
            tiles.append(LaidTile(side.id, side.turn, cells[0, 0], side.table.landmark, landmark))
    tower = {cell: side.tower[point] for cell, (side, point) in owners.items() if point in side.tower}
    return Layout(words, dict(_edges(owners, width)), tower, tuple(tiles))


def alone(side: Side) -> Map:
    """A board of one tile, to be drawn."""
    layout = lay([[side]])
    grid = Grid(layout.rows)

    def edges(*keys: str) -> tuple[tuple[int, int], ...]:
        return tuple(cells for cells, key in layout.edges.items() if key in keys)

    def zones(key: str) -> tuple[int, ...]:
        return tuple(grid.cells[cell] for cell in layout.tower_cells(key))

    return Map(
        SIZE,
        SIZE,
        tuple(grid.cells),
        tuple(grid.zones),
        starts=(),
        openings=edges("openings"),
        walls=edges("walls", "ramparts"),
        ramparts=edges("ramparts"),
        tower_tops=zones("tower_tops"),
        stairs=zones("stairs"),
        guard_rooms=zones("guard_rooms"),
        tiles=layout.tiles,
    )


def _edges(owners: Mapping[int, tuple[Side, Point]], width: int) -> Iterator[tuple[tuple[int, int], str]]:
    """An edge is open if it is open as seen from both of its cells. A rampart against a wall is a wall."""
    for cell, (side, (x, y)) in sorted(owners.items()):
        for across, down in ((1, 0), (0, 1)):
            other = cell + across + down * width
            if other not in owners or (across and other % width == 0):
                continue
            neighbour, (u, v) = owners[other]
            keys = {side.towards((x, y), (x + across, y + down)), neighbour.towards((u, v), (u - across, v - down))}
            outdoors = side.words[x, y].startswith(".") and neighbour.words[u, v].startswith(".")
            if not outdoors and keys == {"openings"}:
                yield (cell, other), "openings"
            elif outdoors and keys != {"openings"}:
                yield (cell, other), "walls" if "walls" in keys else "ramparts"


def _words(line: str) -> list[str]:
    plain = re.sub(r"\s*@\s*", "@", unicodedata.normalize("NFKC", line.replace("º", "°")))
    return re.sub("[,;|]", " ", plain).split()


def _names_tiles(grid: str, sides: Mapping[str, Side]) -> bool:
    """Whether most words are tiles. A room may well share its word with a pack's tile such as `inn`."""
    words = [normalize_id(word).partition("@") for word in _words(grid.replace("/", " ")) if word.strip("#")]
    tiles = sum(name in sides and bool(at or name[0].isdigit()) for name, at, _ in words)
    return 2 * tiles > len(words)


def _read_tiles(texts: Sequence[str], sides: Mapping[str, Side], spot: Spot) -> list[list[Side | None]]:
    """Rows are lines, items of a list, or parted by `/`. There are none if something is wrong."""
    written = [
        (words, at, number)
        for text, at in each(texts, spot)
        for number, line in enumerate(text.splitlines(), 1)
        for words in map(_words, line.split("/"))
        if words
    ]
    if reason := _why_no_tiles([words for words, _, _ in written]):
        spot.error(reason)
        return []
    errors = len(spot.findings.errors)
    lengths = [len(words) for words, _, _ in written]
    usual = max(lengths, key=lengths.count)
    rows: list[list[Side | None]] = []
    for words, at, number in written:
        rows.append([])
        if len(words) != usual:
            message = f"row {len(rows)} has {len(words)} tiles and the others have {usual}; fill gaps with # (no tile)"
            error_in_line(at, number, message)
        for word in words:
            try:
                rows[-1].append(read_tile(word, sides) if word.strip("#") else None)
            except ValueError as error:
                error_in_line(at, number, str(error))
    if len(spot.findings.errors) > errors:
        return []
    _review_copies([side for row in rows for side in row if side], sides, spot)
    return rows


def _why_no_tiles(rows: list[list[str]]) -> str:
    if not any(word.strip("#") for row in rows for word in row):
        return 'has no tile; write ids and turns, such as "2R@90 8V"'
    if max(map(len, rows)) * len(rows) * SIZE * SIZE > limits.CELLS:
        return f"has more than the limit of {limits.CELLS:,} cells"
    if any("." in row for row in rows):
        return '"." is a street cell of a `grid`; under `tiles` each word is a tile, or # for none'
    return ""


def read_tile(word: str, sides: Mapping[str, Side]) -> Side:
    """The side that `2R@90` means, turned. Raises ValueError with the likely fix."""
    name, at, turn = word.partition("@")
    key = normalize_id(name)
    if key not in sides:
        raise ValueError(_unknown_tile(name, sides))
    degrees = re.fullmatch(r"([-+]?\d{1,3})°?", turn.replace("\u2212", "-") if at else "0")
    if not degrees or int(degrees[1]) % 360 not in TURNS:
        raise ValueError(f"cannot turn {name} by {turn!r}; a turn is 0, 90, 180 or 270 degrees clockwise")
    return sides[key].turned(int(degrees[1]) % 360)


def _unknown_tile(name: str, sides: Mapping[str, Side]) -> str:
    key = normalize_id(name)
    if both := [side.id for side in sides.values() if side.tile.lower() == key]:
        return f"say which side of tile {name} is up: {' or '.join(both)}"
    if (turned := re.fullmatch(r"(.+?)\W?(0|90|180|270)\W?", key)) and turned[1] in sides:
        return f"unknown tile {name!r}; did you mean '{sides[turned[1]].id}@{turned[2]}'?"
    if (parts := re.fullmatch(r"([rv]?)-?0*(\d+)-?([rv]?)", key)) and (parts[1] or parts[3]):
        meant = f"{parts[2]}{parts[1] or parts[3]}"
        if meant in sides:
            return f"unknown tile {name!r}; did you mean {sides[meant].id!r}?"
        return f"tile {name} is not shipped; define it in a pack, under [tiles.{meant.upper()}]"
    return unknown("tile", name, [side.id for side in sides.values()])


def _review_copies(laid: Sequence[Side], sides: Mapping[str, Side], spot: Spot) -> None:
    uses = defaultdict(list)
    for side in laid:
        uses[side.tile].append(side.id)
    for tile, ids in uses.items():
        owned = max(side.table.count for side in sides.values() if side.tile == tile)
        if len(ids) > owned:
            times = "twice" if len(ids) == 2 else f"{len(ids)} times"
            both = f" ({' and '.join(dict.fromkeys(ids))} are its two sides)" if len(set(ids)) > 1 else ""
            spot.warn(
                f"tile {tile} is used {times}{both}, and the box has {owned}; "
                f"lay another, or write count = {len(ids)} under [tiles.{ids[0]}] if you own more"
            )
