"""One side of a tile: its cells and edges, and how they turn."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Final

from simulator.content.finding import tile_packs
from simulator.content.layers import to_tree
from simulator.content.problems import ContentError
from simulator.content.resolve.grid import Grid, rows_of
from simulator.content.resolve.lookup import each
from simulator.content.schema.mission import MapTable
from simulator.content.schema.tile import TileTable
from simulator.content.tree import Findings, Node, Spot
from simulator.names import normalize_id

SIZE: Final = 3  # cells each way
TURNS: Final = (0, 90, 180, 270)
TOWER_KEYS: Final = {"tower_tops": "street", "stairs": "street", "guard_rooms": "room"}
_COMPASS: Final = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}

Point = tuple[int, int]  # a column and a row
Edge = frozenset[Point]  # on the border, one of the two lies outside the tile


@dataclass(frozen=True)
class Side:
    id: str  # as printed: "2R"
    table: TileTable
    words: Mapping[Point, str]
    edges: Mapping[Edge, str]  # openings, walls or ramparts; a doorway is an opening
    tower: Mapping[Point, str]  # one of TOWER_KEYS
    landmark_at: Point | None
    turn: int = 0

    @property
    def tile(self) -> str:
        """What its two sides share: `9R` and `9V` are tile 9."""
        return re.sub(r"(?<=\d)[RV]$", "", self.id)

    def turned(self, degrees: int) -> "Side":
        def moved(point: Point) -> Point:
            for _ in range(degrees // 90):
                point = SIZE - 1 - point[1], point[0]
            return point

        return replace(
            self,
            words={moved(point): word for point, word in self.words.items()},
            edges={frozenset(map(moved, edge)): key for edge, key in self.edges.items()},
            tower={moved(point): key for point, key in self.tower.items()},
            landmark_at=self.landmark_at and moved(self.landmark_at),
            turn=(self.turn + degrees) % 360,
        )

    def towards(self, point: Point, beyond: Point) -> str:
        """What lies between one of its cells and the next."""
        outdoors = self.words[point].startswith(".")
        return self.edges.get(frozenset((point, beyond)), "openings" if outdoors else "walls")


@cache
def shipped_trees() -> dict[str, Node]:
    packs = [to_tree(document, Findings()) for document in tile_packs().values()]
    return {key: tree for pack in packs for key, tree in pack.value["tiles"].value.items()}


@cache
def shipped_sides() -> dict[str, Side]:
    findings = Findings()
    sides = {
        key: _side(key, TileTable.model_validate(tree.plain()), Spot(tree, findings))
        for key, tree in shipped_trees().items()
    }
    if findings.problems:
        raise ContentError(findings.problems)
    return sides


def sides_of(tables: Mapping[str, TileTable], spot: Spot) -> dict[str, Side]:
    """The shipped sides, with those that the files define or change."""
    return shipped_sides() | {key: _side(key, table, spot / key) for key, table in tables.items()}


def tower_zones(grid: Grid, table: MapTable | TileTable, key: str, spot: Spot) -> Iterator[int]:
    """The zones that a map or a tile lists under one of TOWER_KEYS."""
    for place, at in each(getattr(table, key), spot / key):
        for zone in grid.place(place, at):
            if grid.zones[zone].kind == TOWER_KEYS[key]:
                yield zone
            else:
                at.error(f"{place} is a {grid.zones[zone].kind}; each place under `{key}` is a {TOWER_KEYS[key]}")


def _side(key: str, table: TileTable, spot: Spot) -> Side:
    if not re.fullmatch(r"\w[\w-]*", key):
        spot.error(f"a tile's id is letters, digits and hyphens, such as 30R, not {key!r}")
    rows = rows_of(table.grid, spot / "grid")
    if (len(rows), len(rows[0])) != (SIZE, SIZE):
        (spot / "grid").error(f"a tile is {SIZE} rows of {SIZE} cells, not {len(rows)} of {len(rows[0])}")
        raise ContentError(spot.findings.errors)
    grid = Grid(rows)
    words = {(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row) if word != "#"}
    tower: dict[Point, str] = {}
    for part in TOWER_KEYS:
        zones = set(tower_zones(grid, table, part, spot))
        tower |= {_point(cell): part for cell, zone in enumerate(grid.cells) if zone in zones}
    landmark = grid.cell(table.landmark_at, spot / "landmark_at") if table.landmark_at else None
    edges = _edges(table, grid, words, spot)
    return Side(key.upper(), table, words, edges, tower, None if landmark is None else _point(landmark))


def _edges(table: TileTable, grid: Grid, words: Mapping[Point, str], spot: Spot) -> dict[Edge, str]:
    edges: dict[Edge, str] = {}
    for key in ("openings", "doorways", "walls", "ramparts"):
        for text, at in each(getattr(table, key), spot / key):
            on_border = key == "doorways" or ":" in text
            edge = _border(text, grid, at) if on_border else frozenset(map(_point, grid.edge(text, at) or ()))
            own = [words[point] for point in edge if point in words]
            outdoors = all(word.startswith(".") for word in own)
            if not edge:
                continue
            if edge in edges:
                at.error(f"{text} is listed twice; keep one")
            elif len(own) == 2 and own[0] == own[1] != ".":
                at.error(f"both cells of {text} are in one zone; give them different words in the grid")
            elif key in ("openings", "doorways") and outdoors:
                at.error(f"{text} is not the side of a room, and a street is open anyway")
            else:
                edges[edge] = "openings" if key == "doorways" else key
    return edges


def _border(text: str, grid: Grid, spot: Spot) -> Edge:
    """The edge that `C1:N` means. It is empty if that cannot be read."""
    match = re.fullmatch(r"([a-z]-?\d+)[-:]*(n|e|s|w)(?:orth|ast|outh|est)?", normalize_id(text))
    if not match:
        spot.error(f'expected a cell and its side (N, E, S or W) such as "C1:N", not {text!r}')
    elif (cell := grid.cell(match[1].upper(), spot)) is not None:
        (x, y), (across, down) = _point(cell), _COMPASS[match[2]]
        if not (0 <= x + across < SIZE and 0 <= y + down < SIZE):
            return frozenset(((x, y), (x + across, y + down)))
        inner = f"{grid.cell_name(cell)}-{grid.cell_name(cell + across + down * SIZE)}"
        spot.error(
            f'{text} is not on the border; an edge within the tile is written "{inner}", and a gap is an opening'
        )
    return frozenset()


def _point(cell: int) -> Point:
    return cell % SIZE, cell // SIZE
