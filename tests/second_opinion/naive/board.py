"""Zones, sight and paths, cell by cell, from the `[map]` table of a mission file."""

from functools import cache
from itertools import pairwise

DIRECTIONS = [(1, 0), (-1, 0), (0, 1), (0, -1)]
# What is not known of towers, as docs/expansions.md reads it.
READINGS = {
    "tower_sight": "over-buildings",
    "shots_at_towers": "clear-line",
    "enemies_see_towers": "clear-line",
    "stairs_sight": "ground",
}


def name_of(x, y):
    return f"{chr(ord('A') + x)}{y + 1}"


def beside(cell, direction):
    return name_of(ord(cell[0]) - ord("A") + direction[0], int(cell[1:]) - 1 + direction[1])


def edge(text):
    return frozenset(text.split("-"))


def spread(start, touching):
    """Everything that can be reached from `start`."""
    found = [start]
    for item in found:
        found += [other for other in touching(item) if other not in found]
    return set(found)


class Board:
    """A zone is named by its first cell. A vault counts as one more cell, which touches only its doors."""

    def __init__(self, table, readings=None):
        self.table, self.readings = table, READINGS | (readings or {})
        self.ramparts = {edge(text) for text in table["ramparts"]}
        rows = [row.split() for row in table["grid"].strip().splitlines()]
        self.words = {name_of(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row) if word != "#"}
        self.openings = {edge(text) for text in table["openings"]}
        self.walls = {edge(text) for text in table["walls"]} | self.ramparts
        self.doors = {edge(door["at"]): door["open"] for door in table["doors"]}
        self.vaults = list(table["vaults"])
        for vault in self.vaults:
            self.doors |= {frozenset([vault, door["at"]]): door["open"] for door in table["vaults"][vault]["doors"]}
        self.zone = {vault: vault for vault in self.vaults}
        for cell in self.words:
            for other in spread(cell, self._alike):
                self.zone.setdefault(other, cell)
        self.zones = [cell for cell in [*self.words, *self.vaults] if self.zone[cell] == cell]
        self.sight, self.neighbors, self.distances = cache(self._sight), cache(self._neighbors), cache(self._distances)

    def opening(self, door):
        """The same board with one more door open."""
        board = Board(self.table, self.readings)
        board.doors = self.doors | {door: True}
        return board

    def cells(self, zone):
        return [cell for cell in self.zone if self.zone[cell] == zone]

    def shut_doors(self, zone):
        return [door for door, is_open in self.doors.items() if not is_open and zone in map(self.zone.get, door)]

    def is_room(self, cell):
        return cell in self.words and not self.words[cell].startswith(".")

    def building(self, room):
        """The rooms joined to this one by openings. Reading: a door that starts open is an opening."""
        gaps = self.openings | {edge(door["at"]) for door in self.table["doors"] if door["open"]}

        def joined(cell):
            rooms = filter(self.is_room, self._touching(cell))
            return [other for other in rooms if other in self._alike(cell) or {cell, other} in gaps]

        return {self.zone[cell] for cell in spread(room, joined)}

    def first_steps(self, start, goal, through_doors=False):
        """The zones in which a shortest path can begin."""
        distances = self.distances(goal, through_doors)
        if start not in distances:
            return []
        return [zone for zone in self.neighbors(start, through_doors) if distances[zone] < distances[start]]

    def _touching(self, cell):
        on_grid = [beside(cell, direction) for direction in DIRECTIONS] if cell in self.words else []
        by_door = [other for door in self.doors if cell in door for other in door - {cell}]
        return [other for other in on_grid if other in self.words] + by_door

    def _alike(self, cell):
        return [other for other in self._touching(cell) if self.words.get(other) == self.words[cell] != "."]

    def _can_cross(self, cell, other, through_doors=False):
        between = frozenset([cell, other])
        if between in self.doors:
            return self.doors[between] or through_doors
        if self.is_room(cell) or self.is_room(other):
            return between in self.openings or self.zone[cell] == self.zone[other]
        return between not in self.walls

    def _neighbors(self, zone, through_doors=False):
        edges = [(cell, other) for cell in self.cells(zone) for other in self._touching(cell)]
        beyond = {self.zone[other] for cell, other in edges if self._can_cross(cell, other, through_doors)}
        return [other for other in self.zones if other in beyond and other != zone]

    def _distances(self, start, through_doors=False):
        distances, ring, moves = {}, {start}, 0
        while ring:
            distances |= dict.fromkeys(ring, moves)
            ring = {other for zone in ring for other in self.neighbors(zone, through_doors)} - set(distances)
            moves += 1
        return distances

    def _sight(self, zone, rule="shots_at_towers"):
        """`rule` is the reading that says how a tower is seen from below."""
        tops = {self.zone[cell] for cell in self.table["tower_tops"]}
        tops |= {self.zone[cell] for cell in self.table["stairs"] if self.readings["stairs_sight"] == "tower"}
        up_there = tops | {self.zone[cell] for cell in self.table["guard_rooms"]}
        seen = [(zone, 0), *self._level_sight(zone, zone in up_there or self.readings[rule] != "never")]
        for top in tops if self.readings["tower_sight"] == "over-buildings" else ():
            if top == zone:
                seen += self._view_from(top)
            elif self.readings[rule] == "mutual":
                seen += [(top, far) for other, far in self._view_from(top) if other == zone]
        return {zone: min(far for other, far in seen if other == zone) for zone, _ in seen}

    def _lines(self, zone):
        """Each straight line out of a zone, as the pairs of cells at which it passes into another."""
        for start in [] if zone in self.vaults else self.cells(zone):
            for direction in DIRECTIONS:
                cells = [start]
                while beside(cells[-1], direction) in self.words:
                    cells.append(beside(cells[-1], direction))
                yield [(cell, ahead) for cell, ahead in pairwise(cells) if self.zone[cell] != self.zone[ahead]]

    def _level_sight(self, zone, over_ramparts):
        """Straight lines run along any number of street zones, and end in the first room that they enter."""
        for line in self._lines(zone):
            for far, (cell, ahead) in enumerate(line, 1):
                if not (self._can_cross(cell, ahead) or (over_ramparts and {cell, ahead} in self.ramparts)):
                    break
                yield self.zone[ahead], far
                if self.is_room(ahead):
                    break

    def _view_from(self, tower):
        """Over buildings to any outdoor zone, and into one room through an opening that faces the shooter."""
        return [
            (self.zone[ahead], far)
            for line in self._lines(tower)
            for far, (cell, ahead) in enumerate(line, 1)
            if not self.is_room(ahead) or (not self.is_room(cell) and self._can_cross(cell, ahead))
        ]
