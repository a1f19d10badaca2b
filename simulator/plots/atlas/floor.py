"""The part of a map that never changes: streets, rooms, walls and vaults."""

from collections.abc import Iterator, Mapping
from typing import Final

from simulator.analysis.wording.printed import spaced
from simulator.core.map.board import WALL, Board
from simulator.model.mission import Map
from simulator.model.value import NONE
from simulator.names import cell_name, parse_cell
from simulator.plots.atlas.shapes import Chip, Drawing, Label, Point, Shape, box, ink_on, label, width_of
from simulator.plots.style import BLUE, GREY, INK, VERMILION

STREET: Final = "#DDE1E4"
ROOM: Final = "#FAF0DA"
VAULT: Final = "#EFE6F2"
TOWER: Final = "#C9C2B6"
START: Final = "#C5DFF0"
EXIT: Final = "#BFE5D6"

MARKED_ROOM: Final = Chip("triangle", ROOM, "+", "spawns when its building is opened", VERMILION)
DOORWAY: Final = 0.5  # of a cell's edge
MARGIN: Final = 0.4  # for the rulers
_NARROWEST: Final = 5.0  # cells; the key needs this much
WALL_WIDTH: Final = 0.055
_VAULT_PITCH: Final = 2.25


def rampart(start: Point, end: Point) -> list[Shape]:
    """A thin wall with battlements."""
    (x, y), (u, v) = start, end
    stones = [box(x + (u - x) * n / 4 - 0.05, y + (v - y) * n / 4 - 0.05, 0.1, 0.1) for n in range(5)]
    return [
        Shape((start, end), edge=INK, width=0.025, tip="rampart"),
        *(Shape(it, INK, tip="rampart") for it in stones),
    ]


class Floor:
    """Vaults are drawn under the grid, two cells wide. `width` and `height` include them."""

    def __init__(self, plan: Map) -> None:
        self.plan = plan
        self.numbers = {zone.name: number for number, zone in enumerate(plan.zones)}
        self._cells: list[list[Point]] = [[] for _ in plan.zones]
        for cell, zone in enumerate(plan.cells):
            if zone != NONE:
                self._cells[zone].append((cell % plan.width, cell // plan.width))
        self.vaults = [number for number, zone in enumerate(plan.zones) if zone.kind == "vault"]
        self.width, self.height = max(float(plan.width), _NARROWEST), float(plan.height)
        across = max(int((plan.width + 0.25) / _VAULT_PITCH), 1)
        for place, vault in enumerate(self.vaults):
            x, y = place % across * _VAULT_PITCH, plan.height + 0.25 + place // across * 1.25
            self._cells[vault] = [(x, y), (x + 1, y)]
            self.width, self.height = max(self.width, x + 2), y + 1

    def cells(self, zone: str) -> list[Point]:
        """The top left corner of each of a zone's cells. The one that it is named after is first."""
        return self._cells[self.numbers[zone]]

    def center(self, zone: str) -> Point:
        """The middle of the cell that a zone is named after."""
        x, y = self.cells(zone)[0]
        return x + 0.5, y + 0.5

    def edge(self, first: int, second: int, start: float = 0.0, end: float = 1.0) -> tuple[Point, Point]:
        """A part of the edge between two touching cells."""
        y, x = divmod(max(first, second), self.plan.width)
        if abs(first - second) == self.plan.width:
            return (x + start, y), (x + end, y)
        return (x, y + start), (x, y + end)

    def drawing(self, fills: Mapping[str, str] | None = None) -> Drawing:
        """`fills` gives some zones another colour."""
        return [*self._ground(fills or {}), *self._edges(), *self._names(fills or {}), *self._marks(), *self._rulers()]

    def _ground(self, fills: Mapping[str, str]) -> Iterator[Shape]:
        for number, zone in enumerate(self.plan.zones):
            plain = EXIT if number in self.plan.exits else {"street": STREET, "room": ROOM, "vault": VAULT}[zone.kind]
            plain = TOWER if plain == STREET and number in (*self.plan.tower_tops, *self.plan.stairs) else plain
            fill = fills.get(zone.name, START if number in self.plan.starts else plain)
            for x, y in self._cells[number]:
                yield Shape(box(x, y, 1, 1), fill, fill, 0.01, f"{zone.name} ({zone.kind})")

    def _edges(self) -> list[Shape]:
        plan, edges = self.plan, Board(self.plan).edges
        kerbs, walls = [], []
        for cell, zone in enumerate(plan.cells):
            y, x = divmod(cell, plan.width)
            corners = box(x, y, 1, 1)
            for side, (dx, dy) in enumerate([(0, -1), (1, 0), (0, 1), (-1, 0)]):
                inside = 0 <= x + dx < plan.width and 0 <= y + dy < plan.height
                other = cell + dx + dy * plan.width
                beyond = plan.cells[other] if inside else NONE
                if zone in (NONE, beyond) or (beyond != NONE and other < cell):
                    continue
                line = corners[side], corners[(side + 1) % 4]
                outdoors = all(plan.zones[it].kind == "street" for it in (zone, beyond) if it != NONE)
                if beyond == NONE and outdoors:
                    kerbs.append(Shape(line, edge=GREY, width=0.012))
                elif (cell, other) in plan.ramparts:
                    walls += rampart(*line)
                elif edges[4 * cell + side] == WALL:
                    walls.append(Shape(line, edge=INK, width=WALL_WIDTH))
                elif outdoors and edges[4 * cell + side] < 0:
                    kerbs.append(Shape(line, edge="white", width=0.03))
                else:
                    jamb = (1 - DOORWAY - WALL_WIDTH) / 2
                    kerbs.append(Shape(line, edge="#DCCFB0", width=0.015))
                    walls += [
                        Shape(self.edge(cell, other, *it), edge=INK, width=WALL_WIDTH)
                        for it in [(0, jamb), (1 - jamb, 1)]
                    ]
        for vault in self.vaults:
            walls.append(Shape(box(*self._cells[vault][0], 2, 1), edge=INK, width=WALL_WIDTH))
        return kerbs + walls

    def _names(self, fills: Mapping[str, str]) -> Iterator[Label]:
        for number, zone in enumerate(self.plan.zones):
            cells = self._cells[number]
            x, y = cells[0]
            ink = ink_on(fills[zone.name]) if zone.name in fills else None
            if word := self.word(number):
                room = 1.8 if (x + 1, y) in cells else 0.85
                yield label(x + 0.075, y + 0.15, word, min(0.125, room / width_of(word)), ink or GREY, centered=False)
            roles = ["START"] * (number in self.plan.starts) + ["EXIT"] * (number in self.plan.exits)
            if roles:
                x, y = self.center(zone.name)
                yield label(
                    x, y + 0.35, ", ".join(roles), 0.12, ink or ("#00694C" if roles == ["EXIT"] else BLUE), bold=True
                )

    def word(self, zone: int) -> str:
        """What is written at the top of a zone's first cell."""
        if zone in self.vaults:
            return f"V{self.vaults.index(zone) + 1} {spaced(self.plan.zones[zone].name)}"
        if (word := self.plan.zones[zone].label.lstrip(".")) and parse_cell(word) is None:
            return word
        parts = {"tower": self.plan.tower_tops, "stairs": self.plan.stairs, "guard room": self.plan.guard_rooms}
        return next((word for word, zones in parts.items() if zone in zones), "")

    def _marks(self) -> Iterator[Shape | Label]:
        for room in self.plan.building_spawns:
            x, y = self._cells[room][-1]
            yield from MARKED_ROOM.at(x + 0.84, y + 0.86, 0.085)

    def _rulers(self) -> Iterator[Label]:
        for column in range(self.plan.width):
            yield label(column + 0.5, -0.2, cell_name(column, 0)[:-1], 0.17, GREY)
        for row in range(self.plan.height):
            yield label(-0.2, row + 0.5, str(row + 1), 0.17, GREY)
