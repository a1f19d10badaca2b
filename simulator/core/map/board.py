"""The fixed geometry of a map: what touches what, and which rooms make a building."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.model.mission import Door, Map
from simulator.model.numbers import DoorId, Zone
from simulator.model.rules import Rules
from simulator.model.value import NONE

# What lies on the edge between two cells, where it is not the number of a door.
WALL: Final = -1
GAP: Final = -2

_USUAL_RULES: Final = Rules()


class Board:
    def __init__(self, plan: Map, rules: Rules = _USUAL_RULES) -> None:
        self.plan = plan
        self.rules = rules
        self.size: i64 = len(plan.zones)
        self.width: i64 = plan.width
        self.cells = vec[i64]([i64(zone) for zone in plan.cells])
        self.cells_of = by_zone(len(plan.zones))
        for cell, zone in enumerate(plan.cells):
            if zone != NONE:
                self.cells_of[zone] = append(self.cells_of[zone], cell)
        self.street = vec[bool]([zone.kind == "street" for zone in plan.zones])
        self.room = vec[bool]([zone.kind == "room" for zone in plan.zones])
        self.has_towers = has_towers(plan)
        self.searchable = self.room[:]
        self.spawns_on_entry = vec[bool]([False] * self.size)
        for room in plan.guard_rooms:
            self.searchable[room] = rules.guard_room_search
            self.spawns_on_entry[room] = rules.guard_room_spawns
        self.doors: list[Door] = list(plan.doors)
        self._sides = vec[i64]([i64(door.zones[0] + door.zones[1]) for door in plan.doors])
        self.doors_of = by_zone(len(plan.zones))
        for number, door in enumerate(plan.doors):
            for zone in door.zones:
                self.doors_of[zone] = append(self.doors_of[zone], number)
        self.edges = _edges(plan)  # four for each cell: north, east, south, west
        self.gaps = _gaps(plan, self.edges)  # by zone: its neighbours with every door shut
        self.building = _buildings(plan, self.gaps)  # by zone: its building's first room, or NONE
        self._rooms = by_zone(len(plan.zones))
        for zone in range(self.size):
            if self.building[zone] != NONE:
                self._rooms[self.building[zone]] = append(self._rooms[self.building[zone]], zone)

    def across(self, door: DoorId, zone: Zone) -> i64:
        """From one of the door's two zones."""
        return self._sides[door] - zone

    def beside(self, cell: i64, direction: i64) -> i64:
        """The next cell, or NONE off the board."""
        other = next_cell(self.width, cell, direction)
        wraps = direction % 2 == 1 and other // self.width != cell // self.width
        return NONE if wraps or not 0 <= other < len(self.cells) or self.cells[other] == NONE else other

    def rooms(self, building: Zone) -> vec[i64]:
        return self._rooms[building]


def has_towers(plan: Map) -> bool:
    return bool(plan.tower_tops or plan.stairs or plan.guard_rooms or plan.ramparts)


def by_zone(zones: i64) -> vec[vec[i64]]:
    return vec[vec[i64]]([vec[i64]() for _ in range(zones)])


def next_cell(width: i64, cell: i64, direction: i64) -> i64:
    if direction == 0:
        return cell - width
    if direction == 1:
        return cell + 1
    return cell + width if direction == 2 else cell - 1


def _edges(plan: Map) -> vec[i64]:
    listed: dict[tuple[int, int], int] = {}
    for pair in plan.walls:
        listed[min(pair), max(pair)] = WALL
    for pair in plan.openings:
        listed[min(pair), max(pair)] = GAP
    for number, door in enumerate(plan.doors):
        if door.cells is not None:
            listed[min(door.cells), max(door.cells)] = number

    edges = vec[i64]([WALL] * (4 * len(plan.cells)))
    for cell, zone in enumerate(plan.cells):
        for direction in range(1, 3):
            other = int(next_cell(plan.width, cell, direction))
            off_grid = other >= len(plan.cells) or (direction == 1 and other % plan.width == 0)
            if off_grid or zone == NONE or plan.cells[other] == NONE:
                continue
            beyond = plan.cells[other]
            outdoors = plan.zones[zone].kind == "street" and plan.zones[beyond].kind == "street"
            edge = GAP if zone == beyond else listed.get((cell, other), GAP if outdoors else WALL)
            edges[4 * cell + direction] = edge
            edges[4 * other + (direction + 2) % 4] = edge
    return edges


def _gaps(plan: Map, edges: vec[i64]) -> vec[vec[i64]]:
    gaps = by_zone(len(plan.zones))
    for cell, zone in enumerate(plan.cells):
        for direction in range(4):
            if edges[4 * cell + direction] == GAP:
                beyond = plan.cells[next_cell(plan.width, cell, direction)]
                if beyond != zone and beyond not in gaps[zone]:
                    gaps[zone] = append(gaps[zone], beyond)
    return gaps


def _buildings(plan: Map, gaps: vec[vec[i64]]) -> vec[i64]:
    """Rooms joined by openings, or by doors that start open, are one building."""
    joined = [[int(beyond) for beyond in neighbours] for neighbours in gaps]
    for door in plan.doors:
        if door.open:
            joined[door.zones[0]].append(door.zones[1])
            joined[door.zones[1]].append(door.zones[0])
    building = vec[i64]([NONE] * len(plan.zones))
    for first in range(len(plan.zones)):
        waiting = [first]
        while waiting:
            zone = waiting.pop()
            if plan.zones[zone].kind == "room" and building[zone] == NONE:
                building[zone] = first
                waiting.extend(joined[zone])
    return building
