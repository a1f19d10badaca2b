"""The map, goals and special rules of a mission."""

from typing import Annotated

from simulator.content import limits
from simulator.content.schema.pack import PackFile
from simulator.content.schema.script import BarTable, ConditionTable, Deck, NeedTable, Shorthand
from simulator.content.schema.values import (
    Amount,
    FileTable,
    Flag,
    Id,
    Positive,
    Round,
    Several,
    Text,
    number,
)

Minutes = Annotated[int, number(0, limits.NUMBER, variable=0)]


class DoorTable(Shorthand):
    at: Text
    """Its edge, such as `B1-B2`. For a vault's door: the place that it leads from."""
    color: Id = ""
    """Its color. Unless `needs` is given, it needs the objective of that color."""
    needs: Several[NeedTable] | None = None
    """Its lock: colors of objectives, or conditions. `[]` is no lock."""
    locked: Flag = False
    """Stays shut until a trigger unlocks or opens it."""
    open: Flag = False
    """Starts open."""


class SpawnTable(Shorthand):
    at: Text
    """Its place."""
    color: Id = ""
    """Its color. Unless `active` or `wakes_on` is given, it sleeps until the objective of that color is taken."""
    active: Flag | None = None
    """Whether it draws cards from the start."""
    wakes_on: Id | None = None
    """The color of the objective that wakes it."""
    fixed: Flag = False
    """A necromancer's death cannot remove it. The mission's own effects can."""


class ObjectiveTable(Shorthand):
    at: Text
    """Its place."""
    color: Id = ""
    """Its color, if it lies face up. Otherwise it is red, or turns out to be one of the hidden colors."""


class FiguresTable(FileTable):
    at: Text
    """Their place."""
    type: Id
    """An enemy's id, or `boss` for a random one."""
    count: Annotated[int, number(0, limits.FIGURES)] = 1
    """How many."""


class LootTable(Shorthand):
    short = "card"

    card: Id = "random"
    """A card's id, or `random`."""
    deck: Deck = ""
    """The deck that it comes out of, or `none` for an extra copy. By default, the deck that has it."""
    count: Annotated[int, number(0, limits.DICE)] = 1
    """How many."""


class PlacementTable(LootTable):
    short = "at"

    at: Text
    """Its place."""


class VaultTable(FileTable):
    doors: Several[DoorTable]
    """The places from which a door leads into it."""
    color: Id = ""
    """The color of its doors. It locks nothing."""
    needs: Several[NeedTable] = []
    """The lock on each of its doors."""
    equipment: Several[LootTable] = []
    """The cards in it. `random` is a card of the vault deck."""


class MapTable(FileTable):
    grid: str | None = None
    """One word a cell. A map has this or `tiles`."""
    tiles: Several[str] | None = None
    """A line for each row of tiles, such as `2R@90 8V`: ids, with degrees clockwise. `#` is no tile."""
    start: Several[Text]
    """Where heroes start. With several places, seats take them in turn."""
    exit: Several[Text] = []
    """The exit, or several."""
    spawns: Several[SpawnTable] = []
    """Spawn tokens, in drawing order. A repeat is two tokens."""
    openings: Several[Text] = []
    """Edges of rooms that are always open."""
    doors: Several[DoorTable] = []
    """Doors."""
    doorless: Several[Text] = []
    """A room of each building on tiles that is meant to have no door, so that `check` passes over it."""
    walls: Several[Text] = []
    """Edges between street cells that are walled, and gaps of tiles that are closed."""
    ramparts: Several[Text] = []
    """Edges between street cells that are a tower's ramparts."""
    tower_tops: Several[Text] = []
    """The street zones on top of towers."""
    stairs: Several[Text] = []
    """The street zones that lead up towers."""
    guard_rooms: Several[Text] = []
    """The rooms on top of towers."""
    objectives: Several[ObjectiveTable] = []
    """Objective tokens."""
    hidden_colors: Several[Id] = []
    """Colors shuffled among the face-down objectives."""
    enemies: Several[FiguresTable] = []
    """Enemies on the board at setup."""
    equipment: Several[PlacementTable] = []
    """Cards on the floor; face down unless named."""
    bystanders: Several[PlacementTable] = []
    """Bystanders; face down unless named."""
    objects: Several[PlacementTable] = []
    """Interactive objects, each with its `card`."""
    building_spawns: Several[Text] = []
    """The marked rooms, in a game where only those spawn."""
    vaults: dict[str, VaultTable] = {}
    """Zones off the grid, by name."""
    names: dict[str, Text] = {}
    """Words for single zones, as in `{ chapel = "D4" }`. The map shows them."""
    areas: dict[str, Several[Text]] = {}
    """Names for lists of places."""


class MissionFile(PackFile):
    """A hordesim mission: a map, its goals and its special rules."""

    number: Amount = 0
    """Its place in the order of a game's missions."""
    packs: Several[str] = []
    """Packs that it is always played with, such as `wulfsburg`: shipped ids, or files relative to this one."""
    difficulty: Text = ""
    """A label, such as easy."""
    minutes: Minutes = 0
    """How long it takes at a table, or `"variable"`. It is a label too."""
    hero_count: Positive | None = None
    """The number of heroes that it is meant for. `heroes = 4` means the same."""
    deadline: Round = 0
    """Lost if not won when this round ends; 0 for none."""
    map: MapTable
    """The board."""
    goals: Several[ConditionTable] = []
    """All must hold to win."""
    losses: Several[ConditionTable] = []
    """Any one loses the game."""
    barred: Several[BarTable] = []
    """Places that heroes may not enter, or not yet."""
