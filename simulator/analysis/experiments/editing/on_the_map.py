"""Edits to the spawn tokens, doors and objectives: a few of each kind, at the places that are likely to matter most."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from math import log
from typing import Any, Final, TypeVar

from simulator.analysis.experiments.editing.edit import Edit, Tables
from simulator.analysis.experiments.versions import borders, edge_name, is_open
from simulator.analysis.wording.printed import places_text
from simulator.batch.cells.specs import as_list
from simulator.content.checks.reach import open_ways
from simulator.content.names import parse_edge
from simulator.model.mission import Door, Map
from simulator.model.scenario import Scenario
from simulator.model.value import NONE

Border = tuple[int, int]
T = TypeVar("T")

_OF_A_KIND: Final = 4
_MOST_DOORS: Final = 24  # that are looked at
_MOST_GOALS: Final = 12
_NEAREST_SPAWN: Final = 2  # zones from the start


class MapEdits:
    """`written` is the `[map]` table as its layers leave it, and `doorless` the map with its doors taken away."""

    def __init__(self, scenario: Scenario, written: Tables, doorless: Map) -> None:
        self.scenario, self.plan, self.written, self.doorless = scenario, scenario.map, written, doorless
        self.open_ways = open_ways(scenario)
        self.steps = self._steps_from(self.plan.starts, self.plan.doors)

    def __iter__(self) -> Iterator[Edit]:
        yield from self._spawns()
        yield from self._objectives()
        yield from self._doors()

    def _spawns(self) -> Iterator[Edit]:
        tokens = {token.zone: item for token, item in self._listed("spawns", self.plan.spawns) if token.active}
        count, zones = sum(token.active for token in self.plan.spawns), self._nearest_first(tokens)
        free = [zone for zone in self._gates() if zone not in {token.zone for token in self.plan.spawns}]
        for zone in _spread(free, _OF_A_KIND + 1):
            yield self._added("spawns", "a spawn token", zone, -6 * log((count + 2) / (count + 1)))
        for zone in _spread(zones, _OF_A_KIND):
            if count > 1:
                yield self._removed("spawns", "spawn token", zone, tokens[zone], 5 * log((count + 1) / count))
            for to in _spread(free, 2):
                if further := self.steps[to] - self.steps[zone]:
                    yield self._moved("spawns", "spawn token", zone, tokens[zone], to, 0.08 * further)

    def _gates(self) -> list[int]:
        """Where streets leave the board, as that is where spawn tokens lie; or else any street."""
        plan = self.plan
        streets = self._nearest_first(
            zone
            for zone, own in enumerate(plan.zones)
            if own.kind == "street" and zone not in (*plan.tower_tops, *plan.stairs, *plan.exits)
        )
        streets = [zone for zone in streets if self.steps[zone] >= _NEAREST_SPAWN]
        rim = set()
        for cell, zone in enumerate(plan.cells):
            row, column = divmod(cell, plan.width)
            inside = 0 < row < plan.height - 1 and 0 < column < plan.width - 1
            if not inside or NONE in (plan.cells[cell + step] for step in (1, -1, plan.width, -plan.width)):
                rim.add(zone)
        return [zone for zone in streets if zone in rim] or streets

    def _objectives(self) -> Iterator[Edit]:
        """One with a color may be a key, so it is only moved."""
        plan = self.plan
        tokens = {token.zone: (token, item) for token, item in self._listed("objectives", plan.objectives)}
        zones = self._nearest_first(tokens)
        empty = [zone for zone in self._nearest_first(range(len(plan.zones))) if zone not in (*tokens, *plan.starts)]
        free = [zone for zone in empty if plan.zones[zone].kind == "room"] or empty
        all_needed = any(goal.type == "take-objectives" and not goal.count for goal in self.scenario.goals)
        burden = 0.4 if all_needed else 0.05
        for zone in _spread(free, 2) if tokens else ():
            yield self._added("objectives", "an objective", zone, -burden)
        for zone in _spread([zone for zone in zones if not tokens[zone][0].color], _OF_A_KIND):
            if len(plan.objectives) > 1:
                yield self._removed("objectives", "objective", zone, tokens[zone][1], burden)
        for zone, to in [*zip(zones[::-1], free[:2], strict=False), *zip(zones, free[:-3:-1], strict=False)]:
            if further := self.steps[to] - self.steps[zone]:
                noun = f"{tokens[zone][0].color} objective".strip()
                yield self._moved("objectives", noun, zone, tokens[zone][1], to, -0.05 * further)

    def _doors(self) -> Iterator[Edit]:
        plan = self.plan
        items = {parse_edge(_table(item)["at"]): item for item in as_list(self.written.get("doors"))}
        doors = [(door, items[parse_edge(edge_name(plan, door.cells))]) for door in plan.doors if door.cells]
        # A lock is part of the story, which is the author's alone.
        plain = [(door, item) for door, item in doors if not (door.needs or door.locked)][:_MOST_DOORS]
        goals = self._goals()
        plain.sort(key=lambda own: -len(self._building(own[0].zones) & goals))
        for door, item in [own for own in plain if not own[0].open][:_OF_A_KIND]:
            edge = edge_name(plan, door.cells or ())
            tables = self._without(item, {"doors": {"add": [_table(item) | {"open": True}]}})
            yield Edit("open a door", f"start with the door at {edge} open", tables, 0.2, frozenset([edge]))

        walls = [cells for cells in borders(plan) if self._takes_door(cells)]
        walk = self._walk(plan.doors)
        shortcuts = sorted(walls, key=self._walk_with)
        for cells in _distinct(shortcuts, lambda cells: self._building(self._zones(cells)), 3):
            edge, guess = edge_name(plan, cells), 0.05 + 0.5 * (1 - self._walk_with(cells) / walk)
            yield Edit(
                "add a door", f"add a door at {edge}", {"map": {"doors": {"add": [edge]}}}, guess, frozenset([edge])
            )

        others = {door: [other for other in plan.doors if other is not door] for door, _ in plain}
        spare = [own for own in plain if len(self._steps_from(plan.starts, others[own[0]])) == len(self.steps)]
        for door, item in sorted(spare, key=lambda own: -self._walk(others[own[0]]))[:_OF_A_KIND]:
            yield self._walled_up(door, item, None, walk / self._walk(others[door]) - 1.05)

        moves = []
        for door, item in plain[: 2 * _OF_A_KIND]:
            building = self._building(door.zones)
            ways_in = [cells for cells in shortcuts if building and self._building(self._zones(cells)) == building]
            for cells in _spread(ways_in, 2):
                moved = [*others[door], Door(self._zones(cells), cells)]
                if len(self._steps_from(plan.starts, moved)) == len(self.steps):
                    moves.append(self._walled_up(door, item, cells, 1 - self._walk(moved) / walk))
        yield from _spread(sorted(moves, key=lambda edit: edit.guess), 2)

    def _takes_door(self, cells: Border) -> bool:
        """A wall of a room, with nothing behind it that a lock or a tower guards."""
        plan, zones = self.plan, self._zones(cells)
        guarded = {*plan.tower_tops, *plan.stairs, *plan.guard_rooms}
        return (
            not is_open(plan, cells)
            and {plan.zones[zone].kind for zone in zones} == {"room", "street"}
            and all(zone in self._unlocked and zone not in guarded for zone in zones)
            and zones[1] not in self.open_ways[zones[0]]
            and all({*door.zones} != {*zones} for door in plan.doors)
        )

    def _walled_up(self, door: Door, item: Any, to: Border | None, guess: float) -> Edit:
        """The door is removed, or moved. A doorway that it stood in is closed."""
        assert door.cells
        edge = edge_name(self.plan, door.cells)
        more: Tables = {"walls": {"add": [edge]}} if is_open(self.doorless, door.cells) else {}
        if to is None:
            text = f"wall up the door at {edge}"
            return Edit("remove a door", text, self._without(item, more), guess, frozenset([edge]))
        new = edge_name(self.plan, to)
        tables = self._without(item, more | {"doors": {"add": [_at(item, new)]}})
        text = f"move the door at {edge} to {new}" + " (walling up its doorway)" * bool(more)
        return Edit("move a door", text, tables, guess, frozenset([edge, new]))

    def _without(self, door: Any, more: Tables) -> Tables:
        """A layer that removes a door keeps the board as tiles only if it gives them again."""
        tiles = self.written.get("tiles")
        again = {"tiles": tiles if isinstance(tiles, str) else "\n".join(tiles)} if tiles else {}
        return {"map": again | more | {"doors": {"remove": [_table(door)["at"]], **more.get("doors", {})}}}

    def _added(self, key: str, noun: str, zone: int, guess: float) -> Edit:
        place = self.plan.zones[zone].name
        tables = {"map": {key: {"add": [place]}}}
        return Edit(
            f"add {key}",
            f"add {noun} at {places_text(self.scenario, [zone])}",
            tables,
            guess,
            frozenset([f"{key} {place}"]),
        )

    def _removed(self, key: str, noun: str, zone: int, item: Any, guess: float) -> Edit:
        place = self.plan.zones[zone].name
        tables, text = {"map": {key: {"remove": [item]}}}, f"remove the {noun} at {places_text(self.scenario, [zone])}"
        return Edit(f"remove {key}", text, tables, guess, frozenset([f"{key} {place}"]))

    def _moved(self, key: str, noun: str, zone: int, item: Any, to: int, guess: float) -> Edit:
        old, new = self.plan.zones[zone].name, self.plan.zones[to].name
        tables = {"map": {key: {"remove": [item], "add": [_at(item, new)]}}}
        text = f"move the {noun} at {places_text(self.scenario, [zone])} to {places_text(self.scenario, [to])}"
        return Edit(f"move {key}", text, tables, guess, frozenset([f"{key} {old}", f"{key} {new}"]))

    def _listed(self, key: str, pieces: Iterable[Any]) -> list[tuple[Any, Any]]:
        """Each piece with its item in the file, by which alone it can be removed."""
        return list(zip(pieces, as_list(self.written.get(key)), strict=True))

    def _zones(self, cells: Border) -> Border:
        return self.plan.cells[cells[0]], self.plan.cells[cells[1]]

    def _building(self, zones: Iterable[int]) -> frozenset[int]:
        """The rooms that are joined to any of these."""
        rooms = {zone for zone, own in enumerate(self.plan.zones) if own.kind == "room"}
        found, frontier = set(), list(rooms.intersection(zones))
        while frontier:
            found.add(room := frontier.pop())
            frontier += (self.open_ways[room] & rooms) - found
        return frozenset(found)

    def _nearest_first(self, zones: Iterable[int]) -> list[int]:
        return sorted((zone for zone in zones if zone in self.steps), key=lambda zone: (self.steps[zone], zone))

    def _goals(self) -> frozenset[int]:
        """The zones that the heroes are likely to make for."""
        plan, scenario = self.plan, self.scenario
        zones = [*plan.exits, *(zone for goal in scenario.goals for zone in goal.zones)]
        zones += [zone for action in scenario.actions for zone in action.zones]
        zones += [token.zone for token in plan.objectives] + [token.zone for token in plan.bystanders + plan.cards]
        return frozenset([zone for zone in dict.fromkeys(zones) if zone in self.steps][:_MOST_GOALS])

    def _walk(self, doors: Iterable[Door]) -> int:
        """The steps from the start to each goal, added up. It is never zero."""
        steps = self._steps_from(self.plan.starts, doors)
        return 1 + sum(steps[zone] for zone in self._goals())

    def _walk_with(self, cells: Border) -> int:
        """The same with one more door, but without a search for each."""
        ends = self._zones(cells)
        return 1 + sum(
            min(
                self.steps[goal],
                *(self.steps[near] + 1 + steps.get(far, self.steps[goal]) for near, far in (ends, ends[::-1])),
            )
            for goal, steps in self._steps_from_goals.items()
        )

    @cached_property
    def _steps_from_goals(self) -> dict[int, dict[int, int]]:
        return {goal: self._steps_from([goal], self.plan.doors) for goal in self._goals()}

    @cached_property
    def _unlocked(self) -> dict[int, int]:
        return self._steps_from(self.plan.starts, [door for door in self.plan.doors if not (door.needs or door.locked)])

    def _steps_from(self, zones: Iterable[int], doors: Iterable[Door]) -> dict[int, int]:
        ways = [set(own) for own in self.open_ways]
        for door in doors:
            for zone in door.zones:
                ways[zone].update(door.zones)
        steps = dict.fromkeys(zones, 0)
        frontier = deque(steps)
        while frontier:
            here = frontier.popleft()
            for there in ways[here] - steps.keys():
                steps[there] = steps[here] + 1
                frontier.append(there)
        return steps


def _table(item: Any) -> Tables:
    return item if isinstance(item, dict) else {"at": item}


def _at(item: Any, place: str) -> Any:
    return item | {"at": place} if isinstance(item, dict) else place


def _spread(items: Sequence[T], most: int) -> list[T]:
    """The first, the last, and others evenly between."""
    return [items[round(n * (len(items) - 1) / (most - 1))] for n in range(most)] if len(items) > most else list(items)


def _distinct(items: Iterable[T], key: Callable[[T], object], most: int) -> list[T]:
    firsts: dict[object, T] = {}
    for item in items:
        firsts.setdefault(key(item), item)
        if len(firsts) == most:
            break
    return list(firsts.values())
