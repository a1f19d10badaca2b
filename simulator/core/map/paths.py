"""Paths and sight for one set of open doors and holes."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.map.board import GAP, WALL, Board, by_zone, next_cell
from simulator.core.map.towers import TowerSight
from simulator.model.numbers import DoorId, Zone

# The distance to a zone with no path, and the range of one out of sight.
FAR: Final = 100_000


@mypyc_attr(acyclic=True)
class Paths:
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
        self.enemy_ranges = ranges  # they differ only where there are towers
        self.edges = board.edges  # and these only where there are holes
        self.holes: tuple[tuple[int, int], ...] = ()  # pairs of cells
        self._doors_open: Paths | None = None  # with the same holes
        self.history = 0  # the doors and holes opened since setup, in order, as the digits of one number

    def distance(self, start: Zone, end: Zone) -> i64:
        """Moves along the shortest open path."""
        pair = start * self.size + end
        return self.distances[pair]

    def range_to(self, start: Zone, end: Zone) -> i64:
        """Zones along a hero's line of sight. From a tower it may run one way only."""
        pair = start * self.size + end
        return self.ranges[pair]

    def enemy_range_to(self, start: Zone, end: Zone) -> i64:
        """Zones along an enemy's line of sight."""
        pair = start * self.size + end
        return self.enemy_ranges[pair]

    def through_doors(self, without_holes: "Paths") -> "Paths":
        """The same board with every door open, given what that is before any wall is broken."""
        if not self.holes:
            return without_holes
        return self if self._doors_open is None else self._doors_open

    def add_steps(self, steps: vec[Zone], start: Zone, end: Zone) -> vec[i64]:
        """Add the first step of each shortest path, without repeats."""
        closer = self.distance(start, end) - 1
        for step in self.neighbours[start]:
            if self.distance(step, end) == closer and step not in steps:
                steps = append(steps, step)
        return steps

    def nearest(self, zone: Zone, targets: vec[Zone]) -> i64:
        """The distance to the nearest of some zones."""
        least: i64 = FAR
        for target in targets:
            least = min(least, self.distance(zone, target))
        return least

    def steps_to_nearest(self, zone: Zone, targets: vec[Zone]) -> vec[Zone]:
        steps = vec[Zone]()
        least = self.nearest(zone, targets)
        for target in targets:
            if least < FAR and self.distance(zone, target) == least:
                steps = self.add_steps(steps, zone, target)
        return steps

    def walkable(self, zone: Zone, steps: vec[Zone]) -> vec[Zone]:
        """The steps that no shut door blocks."""
        return vec[Zone]([step for step in steps if self.distance(zone, step) == 1])

    def within(self, origin: Zone, reach: i64) -> vec[Zone]:
        """The zones in sight at this range or less."""
        return vec[Zone]([zone for zone in self.in_sight[origin] if self.range_to(origin, zone) <= reach])

    def line_to(self, origin: Zone, end: Zone) -> vec[Zone]:
        """The zones on the line of sight from one zone to another, the far end first."""
        length = self.range_to(origin, end)
        line = vec[Zone]()
        for distance in range(length, -1, -1):
            for zone in self.in_sight[origin]:
                if self.range_to(origin, zone) == distance and self._lies_before(zone, end, length - distance):
                    line = append(line, zone)
        return line

    def _lies_before(self, zone: Zone, end: Zone, gap: i64) -> bool:
        if self.board.has_towers and gap:  # the line may pass over what hides one from the other
            return gap in (self.range_to(zone, end), TowerSight(self.board, self.edges, self.is_open).apart(zone, end))
        return self.range_to(zone, end) == gap

    def with_hole(self, cell: i64, other: i64) -> "Paths":
        """The wall between two cells is gone."""
        holes = (*self.holes, (int(cell), int(other)))
        paths = paths_with(self.board, [bool(flag) for flag in self.is_open], holes)
        paths.history = self._history_with(len(self.is_open) + 4 * cell + _direction(self.board, cell, other), True)
        return paths

    def with_open(self, door: DoorId) -> "Paths":
        is_open = self.is_open[:]
        is_open[door] = 1
        if self.board.has_towers or self.holes:
            afresh = paths_with(self.board, [bool(flag) for flag in is_open], self.holes)
            afresh.history = self.history_with(door)
            return afresh
        neighbours = self.neighbours[:]
        first, second = self.board.doors[door].zones
        _join(neighbours, first, second)
        distances = self.distances[:]
        self._shorten(distances, first, second)
        self._shorten(distances, second, first)
        paths = Paths(self.board, is_open, neighbours, distances, self.ranges[:], self.in_sight[:])
        paths.history = self.history_with(door)
        for zone in range(self.size):
            if self.range_to(zone, first) < FAR or self.range_to(zone, second) < FAR:
                paths.trace_sight(zone)
        return paths

    def history_with(self, door: DoorId) -> int:
        return self._history_with(door, len(self.holes) > 0)

    def _history_with(self, digit: i64, holed: bool) -> int:
        """Edges are digits too once there is a hole. Those numbers are negative, and the others stay small."""
        doors: int = len(self.is_open)
        if not holed:
            return self.history * (doors + 1) + int(digit) + 1
        edges: int = len(self.edges)
        before = -2 * self.history + 1 if self.history < 0 else 2 * self.history
        return -(before * (doors + edges + 1) + int(digit) + 1)

    def _shorten(self, distances: vec[i64], near: Zone, beyond: Zone) -> None:
        """Let paths use a new step from one zone to another."""
        size = self.size
        for start in range(size):
            through = self.distance(start, near) + 1
            if through < self.distance(start, beyond):
                for end in range(size):
                    length = through + self.distance(beyond, end)
                    if length < distances[start * size + end]:
                        distances[start * size + end] = length

    def trace_sight(self, origin: Zone) -> None:
        """Only for paths that nobody else holds yet."""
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
            edge = self.edges[4 * cell + direction]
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


def paths_with(board: Board, open_doors: list[bool], holes: tuple[tuple[int, int], ...] = ()) -> Paths:
    neighbours = board.gaps[:]
    for door, is_open in zip(board.doors, open_doors, strict=True):
        if is_open:
            _join(neighbours, door.zones[0], door.zones[1])
    edges = board.edges[:] if holes else board.edges
    for cell, other in holes:
        _join(neighbours, board.cells[cell], board.cells[other])
        edges[4 * cell + _direction(board, cell, other)] = GAP
        edges[4 * other + _direction(board, other, cell)] = GAP
    doors = vec[i64]([i64(is_open) for is_open in open_doors])
    paths = Paths(board, doors, neighbours, _all_distances(neighbours), _blind(board), by_zone(board.size))
    paths.edges, paths.holes = edges, holes
    if holes and not all(open_doors):
        paths._doors_open = paths_with(board, [True] * len(open_doors), holes)
    if board.has_towers:
        _trace_with_towers(paths)
    else:
        for zone in range(board.size):
            paths.trace_sight(zone)
    return paths


def _blind(board: Board) -> vec[i64]:
    return vec[i64]([FAR] * (board.size * board.size))


def _direction(board: Board, cell: i64, other: i64) -> i64:
    if abs(other - cell) == board.width:
        return 2 if other > cell else 0
    return 1 if other > cell else 3


def _trace_with_towers(paths: Paths) -> None:
    board = paths.board
    sight = TowerSight(board, paths.edges, paths.is_open)
    paths.ranges = paths.enemy_ranges = sight.fill(_blind(board), board.rules.shots_at_towers)
    if board.rules.enemies_see_towers != board.rules.shots_at_towers:
        paths.enemy_ranges = sight.fill(_blind(board), board.rules.enemies_see_towers)
    for origin in range(board.size):
        seen = vec[i64]([origin])
        for zone in range(board.size):
            if zone != origin and paths.range_to(origin, zone) < FAR:
                seen = append(seen, zone)
        paths.in_sight[origin] = seen


def _join(neighbours: vec[vec[i64]], first: Zone, second: Zone) -> None:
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
