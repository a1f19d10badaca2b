"""Maps that the bots were never tuned on, for bots.py: mirror images and generated towns."""

import random
from dataclasses import fields, is_dataclass, replace
from typing import Any

from simulator.model.scenario import Scenario
from simulator.model.value import NONE
from simulator.names import cell_name

Cell = tuple[int, int]

SHAPES = ("open rooms", "shut-in spawns", "odd shapes")
_ZONE_FIELDS = ("zone", "zones", "to", "starts", "exits", "building_spawns")


def mirrored(scenario: Scenario) -> Scenario:
    """Flipped left to right, with the spawns in the same drawing order.

    Zones are numbered and doors listed afresh, as if the flipped map had been typed in. Otherwise a bot that breaks
    ties by number would play the very same games.
    """
    board = scenario.map

    def flip(cell: int) -> int:
        row, column = divmod(cell, board.width)
        return row * board.width + board.width - 1 - column

    def flip_edges(edges: tuple[tuple[int, int], ...]) -> tuple[tuple[int, ...], ...]:
        return tuple(sorted(tuple(sorted(map(flip, edge))) for edge in edges))

    cells = [board.cells[flip(cell)] for cell in range(len(board.cells))]
    order = list(dict.fromkeys([*(zone for zone in cells if zone != NONE), *range(len(board.zones))]))
    numbers = {old: new for new, old in enumerate(order)} | {NONE: NONE}
    last_door = len(board.doors) - 1

    def renumbered(value: Any, name: str = "") -> Any:
        if is_dataclass(value):
            return replace(value, **{f.name: renumbered(getattr(value, f.name), f.name) for f in fields(value)})
        if isinstance(value, tuple):
            return tuple(renumbered(item, name) for item in value)
        return numbers[value] if name in _ZONE_FIELDS else last_door - value if name == "doors" else value

    def named(zone: int) -> str:
        return cell_name(*divmod(cells.index(zone), board.width)[::-1]) if zone in cells else board.zones[zone].name

    flipped = replace(
        board,
        cells=tuple(numbers[zone] for zone in cells),
        zones=tuple(replace(board.zones[zone], name=named(zone)) for zone in order),
        openings=flip_edges(board.openings),
        walls=flip_edges(board.walls),
        doors=tuple(replace(door, cells=door.cells and tuple(map(flip, door.cells))) for door in board.doors[::-1]),
    )
    script = {name: renumbered(getattr(scenario, name)) for name in ("goals", "losses", "triggers", "actions")}
    return replace(scenario, map=renumbered(flipped), **script)


def generated_mission(game: str, shape: str, number: int, dice: random.Random) -> dict[str, Any]:
    """A town of about four tiles in which every zone can be reached: take three objectives, and leave."""
    cells = _blob(dice, 36, 10, 8) if shape == "odd shapes" else _blob(dice, 36, 6, 6)
    streets = _grown(dice, cells, dice.choice(cells), 15, winding=True)
    words = {cell: "." if cell in streets else f"room{n}" for n, cell in enumerate(cells)}
    edges: dict[str, list[str]] = {"doors": [], "openings": []}

    reached = list(streets)
    while frontier := [(near, far) for near in reached for far in _beside(near) if far in words and far not in reached]:
        near, far = dice.choice([edge for edge in frontier if edge[0] not in streets] * 3 + frontier)
        reached.append(far)
        if near not in streets and shape == "odd shapes" and dice.random() < 0.3:
            words[far] = words[near]
        else:
            shut = near in streets and (shape != "open rooms" or dice.random() < 0.4)
            edges["doors" if shut else "openings"].append(f"{cell_name(*near)}-{cell_name(*far)}")

    rooms = [cell for cell in cells if cell not in streets]
    start = dice.choice(streets)
    far_streets = sorted(streets, key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))[-7:]
    spawns = dice.sample(far_streets, 3)
    if shape == "shut-in spawns":
        spawns[1:] = dice.sample(rooms, 2)
    width, height = (1 + max(along) for along in zip(*cells, strict=True))
    places = {
        "start": [start],
        "exit": [dice.choice(far_streets)],
        "spawns": spawns,
        "objectives": dice.sample(rooms, 3),
    }
    if game == "dceased":
        places |= {"building_spawns": dice.sample(rooms, 5), "bystanders": dice.sample(rooms, 1)}
    return {
        "name": f"{shape} {number}",
        "game": game,
        "map": {
            "grid": "\n".join(" ".join(words.get((x, y), "#") for x in range(width)) for y in range(height)),
            **edges,
            **{key: [cell_name(*cell) for cell in chosen] for key, chosen in places.items()},
        },
        "goals": [{"type": "take-objectives"}, {"type": "reach-exit"}],
    }


def _blob(dice: random.Random, size: int, width: int, height: int) -> list[Cell]:
    frame = [(x, y) for y in range(height) for x in range(width)]
    return sorted(_grown(dice, frame, (0, 0), size, winding=False))


def _grown(dice: random.Random, within: list[Cell], first: Cell, size: int, winding: bool) -> list[Cell]:
    """Touching cells. A winding patch keeps one cell wide for as long as it can."""
    patch = [first]
    while len(patch) < size:
        border = [far for near in patch for far in _beside(near) if far in within and far not in patch]
        narrow = [cell for cell in border if winding and border.count(cell) == 1]
        patch.append(dice.choice(narrow or border))
    return patch


def _beside(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
