"""Cards, skills and heroes. They refer to each other by id."""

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
    level: int = 0  # it works only for a hero of this level or higher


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
