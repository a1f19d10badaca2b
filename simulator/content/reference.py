"""The pages of docs/ that are made from the schema. `python -m simulator.content.reference docs` writes them."""

import dataclasses
import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Final

from simulator.content import limits
from simulator.content.finding import expansion_packs, house_rules, top_key
from simulator.content.loading import load_box
from simulator.content.mechanisms import BROUGHT, Words, words_of
from simulator.content.schema import mission, pack, tile
from simulator.content.schema.cards import (
    ANY_EFFECT_READS,
    ANY_MODIFIER_READS,
    ANY_USE_READS,
    AttackTable,
    CardTable,
    EffectTable,
    HeroTable,
    Item,
    SkillTable,
)
from simulator.content.schema.editors import FILES, json_schema
from simulator.content.schema.enemies import EnemyTable, SpawnCardTable
from simulator.content.schema.script import (
    ActionTable,
    BarTable,
    ConditionTable,
    ConsequenceTable,
    PaymentTable,
    TriggerTable,
)
from simulator.content.schema.validate import keys_of
from simulator.content.schema.values import FileTable
from simulator.core.basics import Basics
from simulator.core.kinds.ability import Active, Modifier, Passive
from simulator.core.kinds.kind import Kind
from simulator.games.registry import ACTIONS, CONDITIONS, GAMES, MECHANISMS, RESULTS, SPAWN_RULES, effects_of
from simulator.model import effects
from simulator.model.rules import Rules
from simulator.model.script import EVENTS

_INTRODUCTION: Final = """# Parameters

Every rule, key and word of [packs](packs.md) and [missions](missions.md). This page is made from the schema by
`python -m simulator.content.reference docs`."""

_LIMITS: Final = {
    "Bytes in a file": limits.FILE_BYTES,
    "Bytes in a workbook, unpacked": limits.WORKBOOK_BYTES,
    "Cells in a sheet": limits.SHEET_CELLS,
    "Cells in a grid": limits.CELLS,
    "Items in one list or table": limits.ITEMS,
    "Levels of nesting": limits.NESTING,
    "Files in a chain of `extends`": limits.EXTENDS_DEPTH,
    "Characters in a name": limits.NAME_LENGTH,
    "Dice of one attack": limits.DICE,
    "Figures of one enemy": limits.FIGURES,
    "Copies of one card": limits.COPIES,
    "Rounds": limits.ROUNDS,
    "Any other number": limits.NUMBER,
}


def pages() -> dict[str, str]:
    """The text of each page, by its path under docs/."""
    schemas = {f"schemas/{kind}.json": json.dumps(json_schema(kind)) + "\n" for kind in FILES}
    return {"parameters.md": _parameters(), **schemas}


def _parameters() -> str:
    rules = house_rules().items()
    sections = {
        "## Rules": "Set under `[rules]`, or with `--set NAME=VALUE`. A dash marks a rule that a game does not use.\n\n"
        + _rules(),
        "## Mechanisms": "A word of a mechanism that the game lacks is an error, unless it is a key at its default.\n\n"
        + _mechanisms(),
        "## Shipped house rules": "Each is a pack, used as `--rules NAME`.\n\n"
        + _table(
            ("Name", "Game", "Changes"),
            ((f"`{name}`", top_key(rule, "game", "both"), top_key(rule, "description")) for name, rule in rules),
        ),
        "## Expansions": "Each is a pack too. [Expansions](expansions.md) has their rules.\n\n"
        + _table(
            ("Name", "Game", "Brings"),
            ((f"`{name}`", top_key(it, "game"), top_key(it, "description")) for name, it in expansion_packs().items()),
        ),
        "## Packs": _keys(pack.PackFile),
        "### Every hero, skill, card and enemy": _keys(Item),
        "### Heroes": _keys(HeroTable, Item),
        "### Skills": _keys(SkillTable, Item),
        "### Equipment, traits, bystanders and objects": _keys(CardTable, Item),
        "### Attacks": _keys(AttackTable),
        "### Enemies": _keys(EnemyTable, Item),
        "### Spawn cards": _keys(SpawnCardTable, Item) + "\n\n" + _types(SPAWN_RULES),
        "### Tiles": _keys(tile.TileTable),
        "## Actions": _words("`kind`", {name: kind.about.words for name, kind in ACTIONS.items()}),
        "## Effects of cards and skills": _keys(EffectTable)
        + f"\n\nKinds of action: {_code(effects.FREE_ACTIONS)}.\n\n"
        + f"A type takes the keys listed with it. Every effect also takes {_code(ANY_EFFECT_READS)}"
        + f", every modifier and every ability that follows an attack {_code(ANY_MODIFIER_READS)}"
        + f", and every ability and boost {_code(ANY_USE_READS)}. Any other key is refused.",
        "### Modifiers": _types(effects_of(Modifier)),
        "### Passives": _types(effects_of(Passive)),
        "### Abilities": _types(effects_of(Active)),
        "### Moments": _words("`when`", effects.MOMENTS),
        "## Missions": "A mission has every key of a pack, and these.\n\n" + _keys(mission.MissionFile, pack.PackFile),
        "### The map": _keys(mission.MapTable),
        "### Doors": _keys(mission.DoorTable),
        "### Spawn tokens": _keys(mission.SpawnTable),
        "### Objectives": _keys(mission.ObjectiveTable),
        "### Enemies on the map": _keys(mission.FiguresTable),
        "### Cards, bystanders and objects on the map": _keys(mission.PlacementTable),
        "### Vaults": _keys(mission.VaultTable),
        "### Conditions": _types(CONDITIONS) + "\n\n" + _keys(ConditionTable),
        "### Triggers": _keys(TriggerTable),
        "### Events": _table(("Event", "Subject"), ((f"`{event}`", about) for event, about in EVENTS.items())),
        "### A mission's own actions": _keys(ActionTable),
        "### Payments": _keys(PaymentTable),
        "### Barred places": _keys(BarTable),
        "### Effects of triggers and actions": _types(RESULTS) + "\n\n" + _keys(ConsequenceTable),
        "## Limits": "A file past one of these is refused. Triggers that keep setting each other off end their game "
        "as a timeout, with the reason `chain-cap`. So do those that add more than 500 pieces to the board or cards to "
        "a deck, with the reason `piece-cap`.\n\n"
        + _table(("What", "At most"), ((what, f"{most:,}") for what, most in _LIMITS.items())),
    }
    return "\n\n".join([_INTRODUCTION, *(f"{title}\n\n{text}" for title, text in sections.items())]) + "\n"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (header, *rows)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def _code(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _rules() -> str:
    games = {game: load_box(game) for game in GAMES}
    rows = []
    for rule in dataclasses.fields(Rules):
        about = rule.metadata
        values = [
            "-" if box.why_not("rules", rule.name) else f"`{json.dumps(getattr(box.rules, rule.name))}`"
            for box in games.values()
        ]
        numbers = "true or false" if isinstance(rule.default, bool) else f"{about['low']} to {about['high']:,}"
        rows.append([f"`{rule.name}`", *values, _code(pack.rule_choices(rule)) or numbers, about["doc"]])
    return _table(("Rule", *games, "Takes", "Meaning"), rows)


def _mechanisms() -> str:
    groups = {"rules": "rules", "keys": "keys", "effects": "effects", "moments": "`when`", "actions": "actions"}
    groups |= {"lines": "spawn lines", "decks": "cards", "conditions": "conditions", "events": "events"}
    groups |= {"results": "effects of triggers"}

    def listed(words: Words) -> str:
        return "; ".join(f"{groups[group]} {_code(owned)}" for group, owned in words.items() if owned)

    rows = [(name, f"any with `{by}`", listed(words)) for name, (by, words) in BROUGHT.items()]
    for mechanism in MECHANISMS:
        games = [name for name, game in GAMES.items() if game.has(mechanism)]
        if len(games) < len(GAMES):
            own = {
                group: tuple(word for word in words if word not in words_of(Basics)[group])
                for group, words in words_of(mechanism).items()
            }
            rows.append((mechanism.brings.name, ", ".join(games), listed(own)))
    return _table(("Mechanism", "Games", "Words"), rows)


def _keys(table: type[FileTable], without: type[FileTable] = FileTable) -> str:
    rows = []
    for key, field in keys_of(table).items():
        if key not in keys_of(without):
            default = f"`{json.dumps(field.default)}`" if isinstance(field.default, int | float) else ""
            rows.append((f"`{key}`", "required" if field.is_required() else default, field.description))
    return _table(("Key", "Default", "Meaning"), rows)


def _words(what: str, meanings: Mapping[str, str]) -> str:
    return _table((what, "Meaning"), ((f"`{word}`", meaning) for word, meaning in meanings.items()))


def _types(kinds: Mapping[str, type[Kind]]) -> str:
    rows = [(f"`{name}`", _code(kind.about.keys), kind.about.words) for name, kind in kinds.items()]
    return _table(("Type", "Takes", "Meaning"), rows)


if __name__ == "__main__":
    for name, page in pages().items():
        target = Path(sys.argv[1], name)
        target.parent.mkdir(exist_ok=True)
        target.write_text(page, encoding="utf-8")
