"""The grid's zones, and the places and edges by which a mission refers to them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from simulator.content import limits
from simulator.content.names import parse_edge
from simulator.content.problems import ContentError
from simulator.content.schema.mission import MapTable
from simulator.content.tree import Spot
from simulator.errors import unknown
from simulator.model.mission import Map, MapZone
from simulator.model.value import NONE
from simulator.names import cell_name, normalize_id, parse_cell


class Grid:
    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.cells = [NONE] * (self.width * self.height)
        self.zones: list[MapZone] = []
        self.names: dict[str, tuple[int, ...]] = {}
        self._find_zones([word for row in rows for word in row])

    def add_names(self, table: MapTable, spot: Spot) -> None:
        """Of single zones, vaults and areas."""
        for name, place in table.names.items():
            if (number := self.zone(place, spot / "names" / name)) != NONE:
                self._name(name, (number,), spot / "names" / name)
                zone = self.zones[number]
                self.zones[number] = replace(zone, label=name if zone.kind == "room" else f".{name}")
        for name in sorted(table.vaults):
            self._name(name, (len(self.zones),), spot / "vaults" / name)
            self.zones.append(MapZone(name, "vault", name))
        areas = {name: self.places(places, spot / "areas" / name) for name, places in table.areas.items()}
        for name, zones in areas.items():
            self._name(name, zones, spot / "areas" / name)

    def _find_zones(self, words: list[str]) -> None:
        for first, word in enumerate(words):
            if word == "#" or self.cells[first] != NONE:
                continue
            zone, frontier = len(self.zones), [first]
            self.zones.append(MapZone(self.cell_name(first), "street" if word.startswith(".") else "room", word))
            self.cells[first] = zone
            while frontier and word != ".":
                for cell in self.neighbours(frontier.pop()):
                    if words[cell] == word and self.cells[cell] == NONE:
                        self.cells[cell] = zone
                        frontier.append(cell)
            if word.strip("."):
                for name in dict.fromkeys((word, word.lstrip("."))):
                    self.names[name] = (*self.names.get(name, ()), zone)

    def _name(self, name: str, zones: tuple[int, ...], spot: Spot) -> None:
        if not name or name in self.names or self._cell(name) is not None:
            spot.error(f"{name!r} already names a room, a vault or a cell; choose another name")
        self.names[name] = zones

    def _cell(self, text: str) -> int | None:
        column, row = parse_cell(text) or (NONE, NONE)
        return row * self.width + column if 0 <= column < self.width and 0 <= row < self.height else None

    def cell_name(self, cell: int) -> str:
        return cell_name(cell % self.width, cell // self.width)

    def neighbours(self, cell: int) -> Iterator[int]:
        row, column = divmod(cell, self.width)
        for y, x in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)):
            if 0 <= x < self.width and 0 <= y < self.height:
                yield y * self.width + x

    def cell(self, text: str, spot: Spot) -> int | None:
        cell = self._cell(text)
        if cell is None:
            spot.error(f"{text} is outside the grid, which runs from A1 to {self.cell_name(len(self.cells) - 1)}")
        elif self.cells[cell] == NONE:
            spot.error(f"{text} is off the board (#)")
            return None
        return cell

    def places(self, texts: Sequence[str], spot: Spot) -> tuple[int, ...]:
        """The zones of cells, room words, vaults and areas, each once. A cell wins over a word that looks like it."""
        return tuple(dict.fromkeys(zone for n, text in enumerate(texts) for zone in self.place(text, spot / n)))

    def place(self, text: str, spot: Spot) -> tuple[int, ...]:
        name = normalize_id(text)
        if name in self.names and self._cell(name) is None:
            return self.names[name]
        if parse_cell(name):
            cell = self.cell(text, spot)
            return () if cell is None else (self.cells[cell],)
        if parse_edge(name):
            spot.error(f"expected one place here, not the edge {text!r}; several places go in a list")
        else:
            spot.error(f"{unknown('place', text, self.names or ['A1'])} A place is a cell, a room, a vault or an area.")
        return ()

    def zone(self, text: str, spot: Spot) -> int:
        """The one zone of a place, or NONE after reporting why there is not one."""
        zones = self.place(text, spot)
        if len(zones) > 1:
            names = ", ".join(self.zones[zone].name for zone in zones[:9])
            spot.error(f"{text!r} is {len(zones)} zones ({names}); name one by its cell")
        return zones[0] if zones else NONE

    def edge(self, text: str, spot: Spot) -> tuple[int, int] | None:
        """The two touching cells of `B1-C1`, the lower number first."""
        names = parse_edge(text)
        if not names:
            spot.error(f'expected two touching cells such as "B1-C1", not {text!r}')
            return None
        first, second = (self.cell(name, spot) for name in names)
        if first is None or second is None:
            return None
        if second not in self.neighbours(first):
            touching = ", ".join(self.cell_name(cell) for cell in self.neighbours(first))
            spot.error(f"{names[0]} and {names[1]} do not touch; {names[0]} touches {touching}")
            return None
        return min(first, second), max(first, second)


class AnyGrid(Grid):
    """For a pack on its own. Its places can be checked only once it is laid under a mission."""

    def __init__(self) -> None:
        super().__init__([["."]])

    def place(self, text: str, spot: Spot) -> tuple[int, ...]:
        return (0,)


def grid_of(plan: Map) -> Grid:
    """That of a map that is loaded already. It knows cells, rooms and vaults, but no areas."""
    grid = Grid([["#"] * plan.width] * plan.height)
    grid.cells, grid.zones = list(plan.cells), list(plan.zones)
    for number, zone in enumerate(plan.zones):
        if name := zone.label.lstrip("."):
            grid.names[name] = (*grid.names.get(name, ()), number)
    return grid


def rows_of(text: str, spot: Spot) -> list[list[str]]:
    """The grid's words. Rows of the wrong length are reported and filled up, so that checking can go on."""
    lines = {n: line.split() for n, line in enumerate(text.splitlines(), 1) if line.strip()}
    lengths = [len(words) for words in lines.values()]
    if not lines or max(lengths) * len(lines) > limits.CELLS:
        spot.error(f"has more than the limit of {limits.CELLS:,} cells" if lines else "is empty; write one word a cell")
        raise ContentError(spot.findings.errors)
    usual = max(lengths, key=lengths.count)
    for row, (n, words) in enumerate(lines.items(), 1):
        if len(words) != usual:
            message = f"row {row} has {len(words)} cells and the others have {usual}; fill gaps with # (off the board)"
            error_in_line(spot, n, message)
    return [[_word(word) for word in words] + ["."] * (max(lengths) - len(words)) for words in lines.values()]


def error_in_line(spot: Spot, number: int, message: str) -> None:
    """Reports at a line of a text, counted from 1. TOML drops a line break that follows the opening quotes."""
    document = spot.node.document
    opening = document.text.split("\n")[document.line_of(spot.node.path) - 1]
    _, *quoted = re.split("\"{3}|'{3}", opening)
    lines_on = number - bool(quoted[0].strip()) if len(quoted) == 1 else 0
    spot.findings.add(spot.node, message, lines_on=lines_on)


def _word(word: str) -> str:
    return "#" if re.fullmatch("#+", word) else normalize_id(word) or word
