"""What a later layer finds when it changes a tile, or a map that was given as tiles."""

from typing import Any

from simulator.content.names import parse_edge
from simulator.content.problems import ContentError
from simulator.content.resolve.grid import Grid
from simulator.content.schema.mission import MapTable
from simulator.content.schema.pack import PackFile
from simulator.content.schema.validate import validate
from simulator.content.schema.values import says_yes
from simulator.content.tiles.layout import layout_of
from simulator.content.tiles.sides import TOWER_KEYS, shipped_trees, sides_of
from simulator.content.tree import Findings, Node, Spot


def tile_to_edit(key: str, earlier: Node | None, layer: Node) -> Node | None:
    new = layer.child("new")
    return None if new and says_yes(new.value) else earlier or shipped_trees().get(key)


def under_layer(board: Node, layer: Node, own_tiles: Node | None) -> Node:
    """The `[map]` table so far, made ready for a layer's own.

    `tiles` and `grid` take each other's place. A grid inherits the openings of the tiles, as it does the doors.
    A layer that takes edges away works on the board as a grid, so that it means the same however the board was given.
    """
    if layer.child("tiles") and board.child("grid"):
        return _without(board, "grid")
    if not board.child("tiles") or layer.child("tiles"):
        return board
    if layer.child("grid"):
        return _without(_written_out(board, own_tiles, ("openings",)), "tiles", "names")
    if any(_takes_away(layer.child(key), board.child(key), key) for key in ("doors", "openings", "walls")):
        return _without(_written_out(board, own_tiles, ("grid", "openings", "walls", "ramparts", *TOWER_KEYS)), "tiles")
    return board


def _takes_away(edit: Node | None, listed: Node | None, key: str) -> bool:
    """Whether an edit may drop an inherited edge. The tiles have openings and walls, but no doors."""
    if not edit:
        return False
    if not isinstance(edit.value, dict):
        return key != "doors" or not _edges_in(listed) - {None} <= _edges_in(edit)
    moved = any(place.isdecimal() and any(_edges_in(node)) for place, node in edit.value.items())
    return moved or edit.child("remove") is not None


def _edges_in(node: Node | None) -> set[tuple[str, str] | None]:
    return {parse_edge(leaf.value) for leaf in node.leaves() if isinstance(leaf.value, str)} if node else set()


def _without(board: Node, *keys: str) -> Node:
    return board.holding({key: node for key, node in board.value.items() if key not in keys})


def _written_out(board: Node, own_tiles: Node | None, keys: tuple[str, ...]) -> Node:
    """The table with these keys as they would be written for the same board without tiles."""
    findings, tiles = Findings(), board.value["tiles"]
    defined = validate(PackFile, tiles.holding({"tiles": own_tiles} if own_tiles else {}), findings)[0] or PackFile()
    table = validate(MapTable, board.holding({"tiles": tiles, "start": tiles.holding([])}), findings)[0]
    if table is None:
        raise ContentError(findings.errors)
    layout = layout_of(table, sides_of(defined.tiles, Spot(own_tiles or tiles, findings)), Spot(board, findings))
    name = Grid(layout.rows).cell_name
    overruled = set().union(*(_edges_in(board.child(key)) for key in ("doors", "openings", "walls", "ramparts")))
    lists: dict[str, list[str]] = {key: list(map(name, layout.tower_cells(key))) for key in keys}
    for (first, second), key in layout.edges.items():
        if key in keys and parse_edge(edge := f"{name(first)}-{name(second)}") not in overruled:
            lists[key].append(edge)
    written: dict[str, Any] = {key: [*map(tiles.holding, lists[key]), *_items(board.child(key))] for key in keys}
    if "grid" in keys:
        written["grid"] = "\n".join(map(" ".join, layout.rows))
    return board.holding(board.value | {key: tiles.holding(value) for key, value in written.items()})


def _items(node: Node | None) -> list[Node]:
    return [] if not node else node.value if isinstance(node.value, list) else [node]
