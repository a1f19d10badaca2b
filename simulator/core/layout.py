"""Paths and sight for one set of open doors."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.board import GAP, WALL, Board, by_zone, next_cell

# The distance to a zone with no path, and the range of one out of sight.
FAR: Final = 100_000


@mypyc_attr(acyclic=True)
class Layout:
    """Never changes, so forks share it; opening a door makes a new one."""

    def __init__(
        self,
        board: Board,
        is_open: vec[i64],
        neighbours: vec[vec[i64]],
        distances: vec[i64],
        ranges: vec[i64],
        in_sight: vec[vec[i64]],
    ) -> None:
        self.board = board
        self.size = board.size
        self.is_open = is_open  # by door
        self.neighbours = neighbours
        self.distances = distances
        self.ranges = ranges
        self.in_sight = in_sight
        self.history = 0  # the doors opened since setup, in order, as the digits of one number

    def distance(self, start: i64, end: i64) -> i64:
        """Moves along the shortest open path."""
        pair = start * self.size + end
        return self.distances[pair]

    def range_to(self, start: i64, end: i64) -> i64:
        """Zones along a line of sight."""
        pair = start * self.size + end
        return self.ranges[pair]

    def add_steps(self, steps: vec[i64], start: i64, end: i64) -> vec[i64]:
        """Add the first step of each shortest path, without repeats."""
        closer = self.distance(start, end) - 1
        for step in self.neighbours[start]:
            if self.distance(step, end) == closer and step not in steps:
                steps = append(steps, step)
        return steps

    def with_open(self, door: i64) -> "Layout":
        is_open = self.is_open[:]
        is_open[door] = 1
        neighbours = self.neighbours[:]
        first, second = self.board.doors[door].zones
        _join(neighbours, first, second)
        distances = self.distances[:]
        self._shorten(distances, first, second)
        self._shorten(distances, second, first)
        layout = Layout(self.board, is_open, neighbours, distances, self.ranges[:], self.in_sight[:])
        layout.history = self.history_with(door)
        for zone in range(self.size):
            if self.range_to(zone, first) < FAR or self.range_to(zone, second) < FAR:
                layout.trace_sight(zone)
        return layout

    def history_with(self, door: i64) -> int:
        return self.history * (len(self.is_open) + 1) + int(door) + 1

    def _shorten(self, distances: vec[i64], near: i64, beyond: i64) -> None:
        """Let paths use a new step from one zone to another."""
        size = self.size
        for start in range(size):
            through = self.distance(start, near) + 1
            if through < self.distance(start, beyond):
                for end in range(size):
                    length = through + self.distance(beyond, end)
                    if length < distances[start * size + end]:
                        distances[start * size + end] = length

    def trace_sight(self, origin: i64) -> None:
        """Only for a layout that nobody else holds yet."""
        for zone in self.in_sight[origin]:
            self.ranges[origin * self.size + zone] = FAR
        self.ranges[origin * self.size + origin] = 0
        self.in_sight[origin] = vec[i64]([origin])
        for cell in self.board.cells_of[origin]:
            for direction in range(i64(4)):
                self._look(cell, direction)

    def _look(self, cell: i64, direction: i64) -> None:
        """Sight runs straight along any number of street zones, and one zone into a building."""
        board = self.board
        origin = board.cells[cell]
        zone = origin
        steps: i64 = 0
        while True:
            edge = board.edges[4 * cell + direction]
            if edge == WALL or (edge != GAP and not self.is_open[edge]):
                return
            cell = next_cell(board.width, cell, direction)
            if board.cells[cell] != zone:
                zone = board.cells[cell]
                steps += 1
                known = self.range_to(origin, zone)
                if known == FAR:
                    self.in_sight[origin] = append(self.in_sight[origin], zone)
                if steps < known:
                    self.ranges[origin * self.size + zone] = steps
                if not board.street[zone]:
                    return


def layout_with(board: Board, open_doors: list[bool]) -> Layout:
    neighbours = board.gaps[:]
    for door, is_open in zip(board.doors, open_doors, strict=True):
        if is_open:
            _join(neighbours, door.zones[0], door.zones[1])
    doors = vec[i64]([i64(is_open) for is_open in open_doors])
    blind = vec[i64]([FAR] * (board.size * board.size))
    layout = Layout(board, doors, neighbours, _all_distances(neighbours), blind, by_zone(board.size))
    for zone in range(board.size):
        layout.trace_sight(zone)
    return layout


def _join(neighbours: vec[vec[i64]], first: i64, second: i64) -> None:
    if second not in neighbours[first]:
        neighbours[first] = append(neighbours[first][:], second)
        neighbours[second] = append(neighbours[second][:], first)


def _all_distances(neighbours: vec[vec[i64]]) -> vec[i64]:
    size: i64 = len(neighbours)
    distances = vec[i64]([FAR] * (size * size))
    for start in range(size):
        row = start * size
        distances[row + start] = 0
        reached = vec[i64]([start])
        visited: i64 = 0
        while visited < len(reached):
            zone = reached[visited]
            visited += 1
            for step in neighbours[zone]:
                if distances[row + step] == FAR:
                    distances[row + step] = distances[row + zone] + 1
                    reached = append(reached, step)
    return distances
