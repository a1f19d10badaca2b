"""The tables of heroes, skills and cards."""

from typing import Annotated, Any, Final, Self, get_args

from pydantic import Field, model_validator

from simulator.content import limits
from simulator.content.schema.script import ConditionTable
from simulator.content.schema.values import (
    Amount,
    Copies,
    FileTable,
    Flag,
    Id,
    Level,
    Positive,
    Removable,
    Roll,
    Several,
    Source,
    Span,
    Text,
    choice,
    number,
)
from simulator.games.registry import EFFECTS
from simulator.model.cards import AttackType, Slot
from simulator.model.effects import ANYWHERE, FREE_ACTIONS, MOMENTS, SIGHT

# Besides the keys that its type reads.
ANY_EFFECT_READS: Final = ("if", "per", "aura", "others")
ANY_MODIFIER_READS: Final = ("attack", "card", "against", "also")
ANY_USE_READS: Final = (
    "actions",
    "power",
    "once",
    "discard",
    "noisy",
    "phase",
    "roll",
    "dice",
    "also",
)  # abilities and boosts


class AttackTable(FileTable):
    type: Annotated[str, choice("attack type", get_args(AttackType))]
    """melee, ranged or magic."""
    range: Span | None = None
    """The nearest and furthest zone, as `[0, 1]` or `"0-1"`. A melee attack may leave it out."""
    dice: Annotated[int, number(0, limits.DICE)]
    """Dice rolled."""
    accuracy: Annotated[int, number(1, 6)]
    """The roll that hits."""
    damage: Positive = 1
    """The damage of one hit."""
    dual: Flag = False
    """Two of these in hand attack together."""
    noisy: Flag = False
    """Attacking leaves a noise token."""
    reload: Flag = False
    """Needs an action between shots."""

    @model_validator(mode="after")
    def _has_range(self) -> Self:
        if self.range is None and self.type != "melee":
            raise ValueError(f"a {self.type} attack needs a range, such as range = [0, 1]")
        return self


class EffectTable(FileTable):
    type: Annotated[str, choice("effect", EFFECTS)]
    """What it does."""
    when: Annotated[str, choice("moment", MOMENTS)] = ""
    """When it applies, if not at the usual moment for its type."""
    amount: Annotated[int, number(-limits.DICE, limits.DICE)] = 1
    """How much, or how many."""
    range: Annotated[int, number(0, SIGHT, sight=SIGHT, anywhere=ANYWHERE)] = 0
    """How far it reaches: a number of zones, `"sight"`, or `"anywhere"` for an effect on a hero."""
    action: Annotated[str, choice("kind of action", FREE_ACTIONS)] = ""
    """The kind of action that it gives or changes."""
    attack: Annotated[str, choice("attack type", get_args(AttackType), combat="")] = ""
    """Only for this type of attack."""
    card: Id = ""
    """Only for cards with this id or tag."""
    enemies: Several[Id] = []
    """The enemies that it affects; by default all but bosses."""
    actions: Amount = 0
    """Its cost in actions."""
    power: Amount = 0
    """Its cost in Power."""
    once: Flag = False
    """Only once a turn."""
    discard: Flag = False
    """Using it discards the card. On a skill, it works once a game."""
    noisy: Flag = False
    """Using it leaves a noise token."""
    also: Several["EffectTable"] = []
    """More effects for the same cost, in order."""
    phase: Annotated[str, choice("phase", ("players", "enemies"))] = ""
    """Only in this phase of the round: players or enemies."""
    conditions: Several[ConditionTable] = Field([], alias="if")
    """Only while these hold for its holder."""
    per: ConditionTable | None = None
    """A count that multiplies `amount`, or the dice of `roll`."""
    against: Several[Id] = []
    """Only for an attack on these enemies: ids, or `boss`."""
    aura: Annotated[int, number(0, SIGHT, sight=SIGHT, anywhere=ANYWHERE)] | None = None
    """Other heroes within this range have it too; 0 is the holder's zone."""
    others: Flag = False
    """The holder of the aura does not have it."""
    on_self: Flag = Field(default=False, alias="self")
    """It is for its holder, and for no other hero in the zone."""
    roll: Roll = 0
    """It happens only on this roll or more, once for each die that makes it."""
    dice: Annotated[int, number(0, limits.DICE)] = 0
    """The dice of that roll: by default one, or for `block` one for each wound."""
    gives: Several["EffectTable"] = []
    """The modifiers and passives that a `grant` gives."""


class Item(FileTable):
    new: Flag = False
    """Must be true for an id that the game does not have."""
    name: Text = ""
    """The name shown to people; by default made from the id."""
    source: Source = "user"
    """printed, fan, stand-in or user; by default the file's."""
    stand_ins: Several[Text] = []
    """The keys whose values are invented, such as `attack.dice`."""


class SkillTable(Item):
    effects: Several[EffectTable] = []
    """What it does."""


class CardTable(SkillTable):
    count: Copies = 1
    """Copies in its deck. For one of the game's objects, 0 keeps it off the map."""
    starting: Copies = 0
    """Further copies, shared out at setup."""
    vault: Copies = 0
    """Further copies, in the vault deck."""
    slot: Annotated[str, choice("slot", get_args(Slot))] = ""
    """Where it works: hand, body or any. By default weapons go in the hand and armor on the body."""
    level: Level = "blue"
    """It works only for a hero of this level or higher. Anyone may carry it."""
    tags: Several[Id] = []
    """Words by which effects can pick out several cards."""
    attack: Removable[AttackTable] = None
    """Its attack."""
    second_attack: Removable[AttackTable] = None
    """Another way to attack with it."""
    door: Annotated[int, number(0, 6, none=0, no_roll=1)] = 0
    """The roll that opens a door, or `"no-roll"`; 0 if it cannot."""
    door_noisy: Flag = True
    """Opening a door with it leaves a noise token."""
    armor: Roll = 0
    """The roll that cancels a wound. In the hand, the card is a shield."""
    breaks: Roll = 0
    """It is discarded on this roll after each attack, ability, door or armor roll made with it; 0 for never."""


class SkillTree(FileTable):
    blue: Several[Id] = []
    yellow: Several[Id] = []
    orange: Several[Id] = []
    red: Several[Id] = []

    @model_validator(mode="before")
    @classmethod
    def _none(cls, value: Any) -> Any:
        return {} if value == [] else value


class HeroTable(Item):
    health: Positive = 3
    """The wounds that kill."""
    xp: Amount = 0
    """XP at setup."""
    attack: Removable[AttackTable] = None
    """The hero's own attack, which needs no card."""
    body: Id = ""
    """The card, by id or tag, that may sit in the body slot and count as in hand."""
    skills: SkillTree = SkillTree()
    """For each of `blue`, `yellow`, `orange` and `red`: a skill, or a list of which one is chosen."""
    equipment: Removable[Several[Id]] = None
    """Starts with exactly these cards, and takes no share of the starting ones."""
