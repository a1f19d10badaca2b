"""Cards, heroes and enemies. They refer to each other by id."""

from dataclasses import dataclass
from typing import Literal

from simulator.model.effects import PrintedEffect
from simulator.model.value import Source, Value

AttackType = Literal["melee", "ranged", "magic"]
CardKind = Literal["equipment", "trait", "bystander", "object"]
Slot = Literal["hand", "body", "any"]


@dataclass(frozen=True)
class Attack(Value):
    type: AttackType
    min_range: int
    max_range: int
    dice: int
    accuracy: int
    damage: int = 1
    dual: bool = False
    noisy: bool = False
    reload: bool = False


@dataclass(frozen=True)
class Card(Value):
    """Anything a hero can hold or pick up. Its copies are split between decks."""

    id: str
    name: str
    kind: CardKind = "equipment"
    source: Source = "user"
    stand_ins: tuple[str, ...] = ()  # the keys that are invented, where the rest of the card is not
    count: int = 0  # copies in the deck of its kind
    starting: int = 0  # copies shared out at setup
    vault: int = 0  # copies in the vault deck
    slot: Slot = "any"  # where it must be to work
    tags: tuple[str, ...] = ()  # for effects' `card` filters; a "spell" can be cast with a free spell action
    attacks: tuple[Attack, ...] = ()
    door: int = 0  # the roll that opens a door: 0 cannot, 1 needs no roll
    door_noisy: bool = True
    armor: int = 0  # the roll that cancels a wound; in a hand it is a shield
    breaks: int = 0  # it leaves play on this roll after each use; 0 never
    effects: tuple[PrintedEffect, ...] = ()


@dataclass(frozen=True)
class Skill(Value):
    id: str
    name: str
    source: Source = "user"
    stand_ins: tuple[str, ...] = ()
    effects: tuple[PrintedEffect, ...] = ()


@dataclass(frozen=True)
class Character(Value):
    """A hero as printed on the ID card."""

    id: str
    name: str
    source: Source = "user"
    stand_ins: tuple[str, ...] = ()
    health: int = 3
    xp: int = 0  # at setup, on top of the rules' starting XP
    attack: Attack | None = None
    body: str = ""  # the card (id or tag) that may sit in the body slot and count as in hand
    skills: tuple[tuple[str, ...], ...] = ((), (), (), ())  # by level: the skills of which one is chosen
    equipment: tuple[str, ...] | None = None  # exactly these at setup; None takes a share of the starting cards


@dataclass(frozen=True)
class Enemy(Value):
    id: str
    name: str
    source: Source = "user"
    stand_ins: tuple[str, ...] = ()
    figures: int = 1  # miniatures in the box
    actions: int = 1
    toughness: int = 1
    xp: int = 1
    priority: int = 1  # lower is hit first
    wounds: int = 1  # dealt by one attack
    reach: int = 0  # attacks this far, along sight
    speed: int = 1  # zones covered by one move
    boss: bool = False  # drawn from the boss deck
    splits: bool = True  # False: a tie sends it one way, and no copy is added
    ignores_armor: bool = False
    flees: bool = False  # brings a spawn token and runs for another spawn zone
    health: tuple[int, ...] = ()  # by level; if given, damage adds up over attacks until it reaches this
    hurt_by: int = 1  # the least damage that counts against `health`
    shields_zone: bool = False  # its zone can be attacked only from inside
    deflects: int = 0  # attackers of its zone re-roll this many hits
    ripostes: int = 0  # wounds to an attacker in its zone who fails to kill it
    ambushes: int = 0  # arrives on the last hero to act, who pays this much Power or takes a wound
    arrival_moves: int = 0  # moves made as it arrives
    drags: bool = False  # after attacking, takes a hero along to the neighbouring zone with most enemies


@dataclass(frozen=True)
class SpawnLine(Value):
    """What a spawn card does at one danger level. Its type names a spawn rule of the engine."""

    type: str = "nothing"
    enemy: str = ""
    count: int = 0
    becomes: str = ""


@dataclass(frozen=True)
class SpawnCard(Value):
    id: str
    name: str
    lines: tuple[SpawnLine, ...]  # by level
    count: int = 1
    source: Source = "user"
    stand_ins: tuple[str, ...] = ()
