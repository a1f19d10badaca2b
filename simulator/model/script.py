"""The conditions, triggers and actions that make a mission of a map."""

from dataclasses import dataclass
from typing import Final, Literal

from simulator.model.value import NONE, Value

DeckName = Literal["equipment", "vault", "trait", "bystander", "spawn"]
# What triggers and `event` conditions can wait for, and what each one's subject is.
EVENTS: Final = {
    "setup": "",
    "round-start": "",
    "enemy-phase": "",
    "round-end": "",
    "turn-start": "the hero",
    "action": "the action's kind",
    "mission-action": "the action's name",
    "zone-entered": "the hero",
    "objective-taken": "its color",
    "door-opened": "its color",
    "door-shut": "its color",
    "card-gained": "the card",
    "level-reached": "the level",
    "fire-lit": "",
    "enemy-spawned": "the enemy",
    "enemy-entered": "the enemy",
    "enemy-killed": "the enemy",
    "enemy-escaped": "the enemy",
    "hero-died": "the hero",
    "hero-left": "the hero",
    "bystander-rescued": "the bystander",
    "bystander-died": "the bystander",
    "hero-joined": "the hero",
    "noise-made": "",
    "deck-empty": "the deck",
    "counter-changed": "the counter",
}


@dataclass(frozen=True)
class Condition(Value):
    """A goal, a loss, a lock or a trigger's test. Each type reads only some of the fields."""

    type: str
    name: str = ""  # a label for people; a loss's name is the game's `reason`
    stage: int = 0  # a goal counts only while all goals of lower stages are met
    who: str = "any"  # any (`count` heroes), all (every starting hero), living, self, enemies, or a hero's id
    count: int = 1
    zones: tuple[int, ...] = ()
    color: str = ""
    enemy: str = ""
    cards: tuple[str, ...] = ()
    level: int = 0
    event: str = ""
    subject: str = ""
    per_hero: bool = False
    clear: bool = False
    reserve: bool = False
    outside: bool = False
    negate: bool = False
    at_round_end: bool = False  # tested only in the end phase
    stays_met: bool = False
    most: int = NONE  # of a count: its upper bound
    range: int = 0
    card: str = ""  # an id or a tag
    counter: str = ""
    here: bool = False  # it is asked of the zone of the event or the action


@dataclass(frozen=True)
class Consequence(Value):
    """What a trigger does. Empty `zones` means where the event happened, and empty `who` the hero it happened to."""

    type: str
    who: str = ""  # empty, living, here, or a hero's id
    count: int = 1
    zones: tuple[int, ...] = ()
    to: int = NONE
    doors: tuple[int, ...] = ()  # places in Map.doors
    color: str = ""
    enemy: str = ""
    card: str = ""
    deck: DeckName | None = None
    per: Condition | None = None  # `count` is multiplied by what this counts
    here: bool = False  # only the doors of the event's zone; or that is where a token moves to
    counter: str = ""
    skill: str = ""
    level: int = NONE
    choose: bool = False


@dataclass(frozen=True)
class Trigger(Value):
    event: str
    consequences: tuple[Consequence, ...]
    subject: str = ""  # filters: empty or 0 lets anything through
    zones: tuple[int, ...] = ()
    round: int = 0
    conditions: tuple[Condition, ...] = ()
    chance: float = 1.0
    times: int = 0  # 0: without limit
    once_each: str = ""  # action, turn or round: it is tried no oftener


@dataclass(frozen=True)
class MissionAction(Value):
    """An action of the mission's own. Doing it is a `mission-action` event."""

    name: str
    zones: tuple[int, ...]  # empty: anywhere
    consequences: tuple[Consequence, ...] = ()
    conditions: tuple[Condition, ...] = ()
    actions: int = 1
    power: int = 0
    times: int = 0
    payment: tuple[Consequence, ...] = ()  # made before the roll; `conditions` ask that it can be
    roll: int = 0  # the die that makes it work; 0 needs none
    min_range: int = 0  # from the hero to one of `zones`, in sight
    max_range: int = 0
    worth: float = 0.0  # to bots, in ordinary actions, where no goal needs it


@dataclass(frozen=True)
class Bar(Value):
    """Zones that heroes may enter only while all of `until` hold. With none, they never may."""

    zones: tuple[int, ...]
    until: tuple[Condition, ...] = ()
