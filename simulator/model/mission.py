"""A mission's map.

Zones are numbered: first those of the grid, in reading order of their first cells, then the vaults.
A cell is numbered `row * width + column`.
"""

from dataclasses import dataclass
from typing import Literal

from simulator.model.script import Condition, DeckName
from simulator.model.value import NONE, Value

ZoneKind = Literal["street", "room", "vault"]


@dataclass(frozen=True)
class MapZone(Value):
    name: str  # its first cell ("B2"), or a vault's name
    kind: ZoneKind
    label: str = ""  # the word in the grid


@dataclass(frozen=True)
class Door(Value):
    """Between two zones. A vault's door has no cells, and nothing is seen through it."""

    zones: tuple[int, int]
    cells: tuple[int, int] | None
    color: str = ""
    needs: tuple[Condition, ...] = ()  # the lock: all must hold
    locked: bool = False  # until a trigger unlocks it
    open: bool = False


@dataclass(frozen=True)
class SpawnPoint(Value):
    zone: int
    color: str = ""
    active: bool = True
    wakes_on: str = ""  # the color of the objective that wakes it
    fixed: bool = False  # only the mission's own effects remove it


@dataclass(frozen=True)
class Objective(Value):
    zone: int
    color: str = ""  # empty: face down, and red unless it turns out to be one of the hidden colors


@dataclass(frozen=True)
class Placement(Value):
    """A card on the floor, a bystander or an object."""

    zone: int
    card: str = ""  # empty: face down, drawn from `deck` when turned over
    deck: DeckName | None = None  # a named card comes out of this deck if one is given, else it is an extra copy
    rescued: bool = False  # a bystander whose escort has died


@dataclass(frozen=True)
class Figures(Value):
    zone: int
    enemy: str  # an id, or `boss` for a random one
    count: int = 1


@dataclass(frozen=True)
class LaidTile(Value):
    """What a table is set up from. Play reads none of it."""

    id: str  # as printed: "2R"
    turn: int  # degrees clockwise
    corner: int  # its top left cell
    landmark: str = ""  # something in its art by which the turn can be told
    landmark_cell: int = NONE


@dataclass(frozen=True)
class Map(Value):
    width: int
    height: int
    cells: tuple[int, ...]  # the zone of each cell; NONE is off the board
    zones: tuple[MapZone, ...]
    starts: tuple[int, ...]  # seat i starts in starts[i % len(starts)]
    exits: tuple[int, ...] = ()
    openings: tuple[tuple[int, int], ...] = ()  # pairs of touching cells
    walls: tuple[tuple[int, int], ...] = ()  # pairs of touching street cells
    doors: tuple[Door, ...] = ()
    spawns: tuple[SpawnPoint, ...] = ()  # in drawing order
    objectives: tuple[Objective, ...] = ()
    hidden_colors: tuple[str, ...] = ()
    enemies: tuple[Figures, ...] = ()
    cards: tuple[Placement, ...] = ()
    bystanders: tuple[Placement, ...] = ()
    objects: tuple[Placement, ...] = ()
    building_spawns: tuple[int, ...] = ()  # the marked rooms, where only those spawn
    tower_tops: tuple[int, ...] = ()  # street zones
    stairs: tuple[int, ...] = ()  # street zones that lead up a tower
    guard_rooms: tuple[int, ...] = ()  # rooms on top of a tower
    ramparts: tuple[tuple[int, int], ...] = ()  # those of `walls` that are a tower's edge
    tiles: tuple[LaidTile, ...] = ()  # none if the mission gave a grid
