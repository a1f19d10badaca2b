"""The map, goals and special rules of a mission."""

from typing import Annotated, Any, ClassVar, Final, get_args

from pydantic import Field, model_validator

from simulator.content import limits
from simulator.content.schema.pack import PackFile
from simulator.content.schema.values import (
    Amount,
    FileTable,
    Flag,
    Id,
    Level,
    Positive,
    Round,
    Several,
    Text,
    choice,
    number,
)
from simulator.games.registry import CONDITIONS, RESULTS
from simulator.model.mission import EVENTS, DeckName

# Besides the keys that its type reads.
ANY_CONDITION_READS: Final = ("type", "name", "stage", "negate", "at_round_end", "stays_met")

Event = Annotated[str, choice("event", EVENTS)]
Deck = Annotated[str, choice("deck", (*get_args(DeckName), "none"))]


class Shorthand(FileTable):
    """A table for which the value of one of its keys may stand."""

    short: ClassVar[str] = "at"

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {cls.short: value}


class ConditionTable(Shorthand):
    short = "type"

    type: Annotated[str, choice("condition", CONDITIONS)]
    """What must hold."""
    name: Text = ""
    """A label for people. A loss's name is the `reason` in results."""
    stage: Amount = 0
    """A goal counts only while all goals of lower stages are met."""
    who: Id = ""
    """`all` (every starting hero), `living`, `any` (`count` heroes), a hero's id, or for `occupy` also `enemies`."""
    count: Annotated[int, number(0, limits.ROUNDS, all=0)] | None = None
    """How many, or `"all"`."""
    rounds: Round = 0
    """The round that must end."""
    at: Several[Text] = []
    """A place, or a list of them."""
    color: Id = ""
    """The color of objective."""
    enemy: Id = ""
    """An enemy's id, or `boss`."""
    cards: Several[Id] = []
    """Cards or bystanders, by id."""
    level: Level = ""
    """blue, yellow, orange or red."""
    event: Event = ""
    """The event to count."""
    subject: Id = ""
    """Only events that happen to this."""
    per_hero: Flag = False
    """`count` is for each hero."""
    clear: Flag = False
    """No enemy may be there."""
    reserve: Flag = False
    """The spawn deck must also have been drawn through."""
    outside: Flag = False
    """Counts the tokens that are elsewhere, and asks for at most `count`."""
    negate: Flag = False
    """Holds when it otherwise would not."""
    at_round_end: Flag = False
    """Tested only in the end phase."""
    stays_met: Flag = False
    """Once met, it stays met."""


class NeedTable(ConditionTable):
    """A lock: a condition, or the color of the objective that is its key."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"type": "take-objectives", "color": value, "count": 1}


class ConsequenceTable(Shorthand):
    short = "type"

    type: Annotated[str, choice("effect", RESULTS)]
    """What happens."""
    who: Id = ""
    """`living` or a hero's id; by default the hero to whom the event happened."""
    count: Annotated[int, number(-limits.COPIES, limits.COPIES)] = 1
    """How many."""
    at: Several[Text] = []
    """A place, or a list of them; by default where the event happened."""
    to: Text = ""
    """Where a spawn token moves."""
    doors: Several[Text] = []
    """Doors, each by its edge, its color or its vault's name."""
    color: Id = ""
    """The color of the token."""
    enemy: Id = ""
    """An enemy's id, or `boss` for a random one."""
    card: Id = ""
    """A card's id."""
    deck: Deck = ""
    """equipment, vault, trait, bystander or spawn."""


class Scripted(FileTable):
    conditions: Several[ConditionTable] = Field([], alias="if")
    """Conditions that must all hold."""
    effects: Several[ConsequenceTable] = []
    """What happens, in order."""
    times: Round = 0
    """How often it can happen in a game; 0 for no limit."""


class TriggerTable(Scripted):
    event: Event
    """What sets it off."""
    subject: Id = ""
    """Only when the event happens to this: a color, a hero, an enemy and so on."""
    at: Several[Text] = []
    """Only when it happens in these places."""
    round: Round = 0
    """Only in this round."""
    chance: float = Field(1.0, ge=0, le=1)
    """The chance that it happens, from 0 to 1."""


class ActionTable(Scripted):
    name: Id
    """What it is called; the subject of its `mission-action` event."""
    at: Several[Text] = []
    """Where it can be done; by default anywhere."""
    actions: Amount = 1
    """Its cost in actions."""
    power: Amount = 0
    """Its cost in Power."""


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
    grid: str
    """One word a cell."""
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
    walls: Several[Text] = []
    """Edges between street cells that are walled."""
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
    areas: dict[str, Several[Text]] = {}
    """Names for lists of places."""


class MissionFile(PackFile):
    """A hordesim mission: a map, its goals and its special rules."""

    number: Amount = 0
    """Its place in the order of a game's missions."""
    difficulty: Text = ""
    """A label, such as easy."""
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
    triggers: Several[TriggerTable] = []
    """Special rules, in the order in which they apply."""
    actions: Several[ActionTable] = []
    """The mission's own actions."""
