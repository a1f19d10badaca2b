"""The tables of a pack, which a mission may carry too."""

import dataclasses
import re
from typing import TYPE_CHECKING, Annotated, Any, Final, Self, get_args

from pydantic import Field, create_model, model_validator

from simulator.content import limits
from simulator.content.schema.values import (
    Amount,
    Copies,
    FileTable,
    Flag,
    Id,
    Positive,
    Removable,
    Roll,
    Several,
    Source,
    Span,
    Text,
    choice,
    number,
    text,
)
from simulator.games.registry import ACTIONS, EFFECTS, GAMES, SPAWN_RULES
from simulator.model.cards import AttackType, Slot
from simulator.model.effects import ANYWHERE, FREE_ACTIONS, MOMENTS, SIGHT
from simulator.model.rules import Rules
from simulator.names import normalize_id

FORMAT: Final = 1

# The tables whose keys are ids, with what one entry is called.
CARD_TABLES: Final = {"equipment": "equipment", "traits": "trait", "bystanders": "bystander", "objects": "object"}
ITEM_TABLES: Final = {
    "heroes": "hero",
    "skills": "skill",
    **CARD_TABLES,
    "enemies": "enemy",
    "spawn_cards": "spawn card",
}

# Besides the keys that its type reads.
ANY_MODIFIER_READS: Final = ("attack", "card", "also")
ANY_USE_READS: Final = ("actions", "power", "once", "discard", "noisy", "phase")  # abilities and boosts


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
    """More modifiers, bought by the same boost."""
    phase: Annotated[str, choice("phase", ("players", "enemies"))] = ""
    """Only in this phase of the round: players or enemies."""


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


class Swaps(FileTable):
    blue: Id = ""
    yellow: Id = ""
    orange: Id = ""
    red: Id = ""


class EnemyTable(Item):
    figures: Annotated[int, number(0, limits.FIGURES)] = 1
    """Miniatures in the box."""
    actions: Annotated[int, number(0, 20)] = 1
    """Actions in one activation."""
    toughness: Positive = 1
    """The damage, or the number of hits, that kills it. Not for an enemy with `health`."""
    xp: Amount = 1
    """XP for killing it."""
    priority: Amount = 1
    """Its place in target priority; lower is hit first."""
    wounds: Amount = 1
    """Wounds dealt by one attack."""
    reach: Amount = 0
    """Attacks this far, along sight."""
    speed: Annotated[int, number(0, 20)] = 1
    """Zones covered by one move."""
    boss: Flag = False
    """Comes from the boss deck, as zombie heroes do."""
    splits: Flag = True
    """If false, a tie sends it one way and no copy is added."""
    ignores_armor: Flag = False
    """Armor does not stop its wounds."""
    flees: Flag = False
    """Brings a spawn token and runs for another spawn zone, as the necromancer does."""
    health: Several[Positive] = []
    """One number, or four by danger level. If given, damage adds up over attacks until it reaches this."""
    hurt_by: Positive = 1
    """The least damage that counts against `health`."""
    shields_zone: Flag = False
    """Its zone can be attacked only from inside."""
    deflects: Amount = 0
    """Attackers of its zone re-roll this many hits."""
    ripostes: Amount = 0
    """Wounds to an attacker in its zone who fails to kill it."""
    ambushes: Amount = 0
    """Arrives on the last hero to act, who pays this much Power or takes a wound."""
    arrival_moves: Annotated[int, number(0, 20)] = 0
    """Moves made as it arrives."""
    drags: Flag = False
    """After attacking, takes a hero along to the neighbouring zone with most enemies."""
    spawns_as: Swaps = Swaps()
    """What spawn cards bring in its place: another enemy or `"nothing"`, for all levels or in a table by level."""


def spawn_line(line: str) -> dict[str, Any]:
    """The table that words such as "2 walker", "rush 3 walker" or "enrage 1 walker into runner" stand for.

    It has every key, so that no part of an earlier layer's line shows through.
    """
    words = normalize_id(line).split("-")
    if words in ([""], ["0"], ["none"]):
        words = ["nothing"]
    kind = words.pop(0) if words[0] in SPAWN_RULES else "spawn"
    count = words.pop(0) if words and words[0].isdecimal() else False
    enemy, _, becomes = "-".join(words).partition("-into-")
    if (kind == "spawn" and enemy and not count) or re.search(r"(^|\s)[-\u2212]\d", line):
        raise ValueError(f'cannot read {line!r}; write it like "2 walker", "activation walker" or "nothing"')
    return {"type": kind, "count": count, "enemy": enemy, "becomes": becomes}


class LineTable(FileTable):
    type: Annotated[str, choice("spawn line", SPAWN_RULES)] = "spawn"
    enemy: Id = ""
    count: Removable[Annotated[int, number(0, limits.FIGURES)]] = None
    becomes: Id = ""

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else spawn_line(text(value))


class SpawnCardTable(Item):
    count: Copies = 1
    """Copies in the spawn deck."""
    blue: LineTable = LineTable(type="nothing")
    """What it does at Blue."""
    yellow: LineTable = LineTable(type="nothing")
    """What it does at Yellow."""
    orange: LineTable = LineTable(type="nothing")
    """What it does at Orange."""
    red: LineTable = LineTable(type="nothing")
    """What it does at Red."""


def rule_choices(rule: "dataclasses.Field[Any]") -> tuple[str, ...]:
    """The words that a rule takes, if it takes words."""
    if rule.name == "banned_actions":
        return tuple(kind for kind in ACTIONS if kind != "end-turn")
    return tuple(rule.metadata["choices"])


def _rule_field(rule: "dataclasses.Field[Any]") -> Any:
    """Compiling drops the annotations of Rules, so a rule's type comes from its default and metadata."""
    about = rule.metadata
    one: Any = Annotated[int, number(about["low"], about["high"])]
    if choices := rule_choices(rule):
        one = Annotated[str, choice("value", choices)]
    elif isinstance(rule.default, bool):
        one = Flag
    if isinstance(rule.default, tuple):
        return Several[one], Field(list(rule.default), description=about["doc"])
    return one, Field(rule.default, description=about["doc"])


if TYPE_CHECKING:
    RulesTable = FileTable
else:
    RulesTable = create_model(
        "RulesTable", __base__=FileTable, **{rule.name: _rule_field(rule) for rule in dataclasses.fields(Rules)}
    )


class Header(FileTable):
    """What a file says of itself. A later layer never inherits it."""

    format: Annotated[int, number(1, limits.NUMBER)] = FORMAT
    """The version of the file format: 1."""
    name: Text = ""
    """The name shown to people."""
    game: Annotated[str, choice("game", GAMES)] = ""
    """black-plague or dceased. A pack without it suits both."""
    extends: Several[str] = []
    """The shipped ids or files, relative to this one, that this file changes."""
    description: str = ""
    """A few words on what it is."""
    author: Text = ""
    """Who made it."""
    source: Source = "user"
    """printed, fan, stand-in or user."""


class Tables(FileTable):
    rules: RulesTable = RulesTable()
    """Named parameters."""
    pools: dict[str, Several[Id]] = {}
    """Named lists of heroes, from which line-ups are drawn."""
    heroes: dict[str, HeroTable] = {}
    """Heroes, by id."""
    skills: dict[str, SkillTable] = {}
    """Skills, by id."""
    equipment: dict[str, CardTable] = {}
    """Equipment cards, by id."""
    traits: dict[str, CardTable] = {}
    """Heroic traits, by id."""
    bystanders: dict[str, CardTable] = {}
    """Bystanders, by id."""
    objects: dict[str, CardTable] = {}
    """Interactive objects, by id."""
    enemies: dict[str, EnemyTable] = {}
    """Enemies, by id."""
    spawn_cards: dict[str, SpawnCardTable] = {}
    """The spawn deck, by id."""


class PackFile(Tables, Header):
    """A hordesim pack: cards, heroes, enemies or rules, laid over a game."""
