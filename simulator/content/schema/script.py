"""The tables of conditions, triggers and a mission's own actions."""

from typing import Annotated, Any, ClassVar, Final, get_args

from pydantic import Field, model_validator

from simulator.content import limits
from simulator.content.schema.values import (
    Amount,
    FileTable,
    Flag,
    Id,
    Level,
    Roll,
    Round,
    Several,
    Span,
    Text,
    choice,
    number,
)
from simulator.games.registry import CONDITIONS, RESULTS
from simulator.model.effects import SIGHT
from simulator.model.script import EVENTS, DeckName
from simulator.model.value import RANKS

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
    """`all` (every starting hero), `living`, `any` (`count` heroes), `self`, a hero's id, or `enemies` for `occupy`."""
    count: Annotated[int, number(0, limits.ROUNDS, all=0)] | None = None
    """How many, or `"all"`."""
    rounds: Round = 0
    """The round that must end."""
    at: Several[Text] = []
    """A place, or a list of them. In a trigger or an action, `here` is where that happens."""
    color: Id = ""
    """The color of objective or spawn token."""
    enemy: Id = ""
    """An enemy's id, or `boss`."""
    cards: Several[Id] = []
    """Cards or bystanders, by id."""
    level: Annotated[str, choice("level", RANKS)] = ""
    """blue, yellow, orange, red or ultrared."""
    event: Event = ""
    """The event to count."""
    subject: Id = ""
    """Only events that happen to this."""
    most: Annotated[int, number(0, limits.ROUNDS)] | None = None
    """The most that may be counted. Under `per`, the count stops here."""
    range: Annotated[int, number(0, SIGHT, sight=SIGHT)] = 0
    """How many zones away in sight, or `"sight"` for any; 0 is the hero's own zone."""
    card: Id = ""
    """A card's id, or a tag."""
    counter: Id = ""
    """A counter's name."""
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
    """`living`, `here` (those in the event's zone) or a hero's id; by default the hero to whom the event happened."""
    count: Annotated[int, number(-limits.COPIES, limits.COPIES)] = 1
    """How many."""
    at: Several[Text] = []
    """A place, or a list of them; by default where the event happened."""
    to: Text = ""
    """Where a spawn token moves: a place, or `here`."""
    doors: Several[Text] = []
    """Doors, each by its edge, its color or its vault's name; `plain` for all with no color, or `all`."""
    color: Id = ""
    """The color of the token."""
    enemy: Id = ""
    """An enemy's id, or `boss` for a random one."""
    card: Id = ""
    """A card's id; for `discard-card`, a tag too."""
    deck: Deck = ""
    """equipment, vault, trait, bystander or spawn."""
    per: ConditionTable | None = None
    """A condition that counts something, by which `count` is multiplied."""
    counter: Id = ""
    """A counter's name."""
    skill: Id = ""
    """A skill's id."""
    level: Level = ""
    """blue, yellow, orange or red."""
    choose: Flag = False
    """The players pick the card."""


class PaymentTable(Shorthand):
    short = "card"

    card: Id = ""
    """The card to discard, by id or tag; or `any`."""
    objective: Id = ""
    """The color of the carried objective to give up, or `any`."""
    counter: Id = ""
    """The counter to lower."""
    count: Annotated[int, number(1, limits.COPIES)] = 1
    """How many."""


class BarTable(Shorthand):
    at: Several[Text]
    """The places that heroes may not enter."""
    until: Several[NeedTable] = []
    """They may while all of these hold: colors of objectives, or conditions. With none, they never may."""


class Scripted(FileTable):
    conditions: Several[ConditionTable] = Field([], alias="if")
    """Conditions that must all hold."""
    pay: Several[PaymentTable] = []
    """What the hero must have, and gives up."""
    roll: Roll = 0
    """It works only if a die shows this or more."""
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
    once_each: Annotated[str, choice("span", ("action", "turn", "round"))] = ""
    """action, turn or round: it is tried only on the first such event of each."""


class ActionTable(Scripted):
    name: Id
    """What it is called; the subject of its `mission-action` event."""
    at: Several[Text] = []
    """Where it can be done; by default anywhere."""
    range: Span = (0, 0)
    """How far from that place the hero may be, in sight, as in `"0-2"`."""
    actions: Amount = 1
    """Its cost in actions."""
    power: Amount = 0
    """Its cost in Power."""
    worth: float = Field(0.0, ge=0, le=100)
    """A hint to the bots, in ordinary actions, of what it gains that a trial cannot show."""
