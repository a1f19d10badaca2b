"""A board as the dealer sees it: regions that can be walked with every door shut, and the edges between them."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from simulator.content.resolve.grid import Grid
from simulator.content.tiles.layout import Layout


class Border(NamedTuple):
    """An edge between two regions, on which a door could go. A region is known by its first zone."""

    cells: tuple[int, int]
    regions: tuple[int, int]
    doorway: bool  # a gap, which must have a door if its building is to be shut


class Town:
    """`written` is the keys of `[map]` that give this board."""

    def __init__(self, layout: Layout, written: dict[str, Any]) -> None:
        self.written, self.tile_count = written, len(layout.rows) * len(layout.rows[0]) // 9
        self.grid = grid = Grid(layout.rows)
        self.zones = range(len(grid.zones))
        self.towers = {grid.cells[cell] for cell in layout.tower}
        self.outdoors = [zone.kind == "street" or n in self.towers for n, zone in enumerate(grid.zones)]
        self.ways: list[list[int]] = [[] for _ in self.zones]
        shut = []
        for cells in ((cell, it) for cell in range(len(grid.cells)) for it in grid.neighbours(cell) if it > cell):
            here, there = (grid.cells[cell] for cell in cells)
            streets = grid.zones[here].kind == grid.zones[there].kind == "street"
            gap = layout.edges.get(cells, "openings" if streets else "walls") == "openings"
            if gap and self.outdoors[here] == self.outdoors[there]:
                self.ways[here].append(there)
                self.ways[there].append(here)
            elif gap or not (streets or self.towers & {here, there}):
                shut.append((cells, here, there, gap))
        self.regions: dict[int, list[int]] = {}
        self.region_of: dict[int, int] = {}
        for zone in self.zones:
            if zone not in self.region_of:
                self.regions[zone] = sorted(self.distances(zone))
                self.region_of |= dict.fromkeys(self.regions[zone], zone)
        self.borders = [
            Border(cells, (self.region_of[here], self.region_of[there]), gap)
            for cells, here, there, gap in shut
            if self.region_of[here] != self.region_of[there]
        ]
        self.buildings = [region for region in self.regions if not self.outdoors[region]]
        yards = [region for region in self.regions if self.outdoors[region]]
        self.main_street = max(yards, key=lambda region: len(self.regions[region]))
        self.streets = [zone for zone in self.regions[self.main_street] if zone not in self.towers]
        self.gates = [zone for zone in self._rim() if zone in self.streets]  # where streets leave the board

    def _rim(self) -> list[int]:
        """The zones on the board's edge, clockwise from A1."""
        width, size = self.grid.width, len(self.grid.cells)
        sides = range(width), range(width - 1, size, width), range(size - 1, size - width, -1)
        cells = [*(cell for side in sides for cell in side), *range(size - width, 0, -width)]
        return list(dict.fromkeys(self.grid.cells[cell] for cell in cells))

    def distances(self, start: int) -> dict[int, int]:
        """To each zone of the same region."""
        found, queue = {start: 0}, [start]
        for zone in queue:
            for beyond in self.ways[zone]:
                if beyond not in found:
                    found[beyond] = found[zone] + 1
                    queue.append(beyond)
        return found

    def reached(self, doors: Collection[Border], barred: Collection[int] = ()) -> set[int]:
        """The regions that these doors lead to from the main street, without entering the barred ones."""
        found, queue = {self.main_street}, [self.main_street]
        for region in queue:
            for beyond in (it for door in doors if region in door.regions for it in door.regions):
                if beyond not in found and beyond not in barred:
                    found.add(beyond)
                    queue.append(beyond)
        return found

    def is_playable(self) -> bool:
        """Whether most streets hang together, with room for spawns, and doors could lead to all the rest."""
        outdoors = sum(self.outdoors) - len(self.towers)
        roomy = 4 * len(self.streets) >= 3 * outdoors and len(self.gates) >= 4 and len(self.buildings) >= 3
        return roomy and len(self.reached(self.borders)) == len(self.regions)

    def name(self, zone: int) -> str:
        return self.grid.zones[zone].name

    def names(self, zones: Iterable[int]) -> list[str]:
        return [self.name(zone) for zone in sorted(zones)]

    def edge_name(self, border: Border) -> str:
        return "-".join(map(self.grid.cell_name, border.cells))
