"""The tables of a pack, which a mission may carry too."""

import dataclasses
from typing import TYPE_CHECKING, Annotated, Any, Final

from pydantic import Field, create_model

from simulator.content import limits
from simulator.content.schema.cards import CardTable, HeroTable, SkillTable
from simulator.content.schema.enemies import EnemyTable, SpawnCardTable
from simulator.content.schema.script import ActionTable, TriggerTable
from simulator.content.schema.tile import TileTable
from simulator.content.schema.values import (
    FileTable,
    Flag,
    Id,
    Several,
    Source,
    Text,
    choice,
    number,
)
from simulator.games.registry import ACTIONS, GAMES
from simulator.model.rules import Rules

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

    triggers: Several[TriggerTable] = []
    """Special rules, in the order in which they apply. A pack's come after the mission's own."""
    actions: Several[ActionTable] = []
    """New actions for the heroes."""

    tiles: dict[str, TileTable] = {}
    """Sides of tiles, by id."""
