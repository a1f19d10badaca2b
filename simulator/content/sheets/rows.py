"""A game's items as flat rows, and the way in which a cell writes each kind of value."""

import dataclasses
import re
from typing import Any, Final

from simulator.content.resolve.tables import Box
from simulator.content.schema.cards import AttackTable
from simulator.content.schema.enemies import EnemyTable
from simulator.content.schema.pack import CARD_TABLES
from simulator.content.sheets.effects import effect_table, effects_cell, read_effects
from simulator.games.registry import SPAWN_RULES
from simulator.model.cards import Attack, Card, Character, Skill
from simulator.model.enemies import Enemy, SpawnCard, SpawnLine
from simulator.model.value import LEVELS

# A row maps dotted keys of the pack, such as `attack.dice`, to values as a pack writes them.
Row = dict[str, Any]

MARKS: Final = ("source", "stand_ins")
LISTS: Final = ("stand_ins", "tags", "pools", "equipment", *(f"skills.{level}" for level in LEVELS))

_ATTACK: Final = [f"attack.{key}" for key in AttackTable.model_fields]
_CARD: Final = [
    *("count", "starting", "vault", "slot", "level"),
    *_ATTACK,
    *(f"second_{key}" for key in _ATTACK),
    *("door", "door_noisy", "armor", "breaks", "tags", "effects"),
]
_ENEMY: Final = [key for key in EnemyTable.model_fields if key not in ("new", "name", "spawns_as", *MARKS)]
_HERO: Final = ["health", "xp", *_ATTACK, "body", *(f"skills.{level}" for level in LEVELS), "equipment", "pools"]

KEYS: Final = {
    table: ["name", *keys, *MARKS]
    for table, keys in {
        "heroes": _HERO,
        "skills": ["effects"],
        **dict.fromkeys(CARD_TABLES, _CARD),
        "enemies": _ENEMY,
        "spawn_cards": ["count", *LEVELS],
    }.items()
}


def heading(key: str) -> str:
    """`attack.dice` is the column `dice`, and `skills.blue` the column `blue`."""
    return key.removeprefix("attack.").removeprefix("skills.").replace("second_attack.", "second_")


def rows_of(box: Box) -> dict[str, dict[str, Row]]:
    """Every item, by table and id."""
    cards = box.cards.values()
    return {
        "heroes": {hero.id: _hero(hero, box) for hero in box.heroes.values()},
        "skills": {skill.id: _row(skill, "skills") for skill in box.skills.values()},
        **{table: {c.id: _card(c, table) for c in cards if c.kind == kind} for table, kind in CARD_TABLES.items()},
        "enemies": {enemy.id: _row(enemy, "enemies") for enemy in box.enemies.values()},
        "spawn_cards": {card.id: _spawn_card(card) for card in box.spawn_cards.values()},
    }


def _row(item: Card | Character | Enemy | Skill | SpawnCard, table: str) -> Row:
    values = {key: getattr(item, key, None) for key in KEYS[table]}
    row: Row = {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}
    if "effects" in row:
        row["effects"] = [effect_table(effect) for effect in row["effects"]]
    return row


def _hero(hero: Character, box: Box) -> Row:
    skills = {f"skills.{level}": list(listed) for level, listed in zip(LEVELS, hero.skills, strict=True)}
    pools = sorted(name for name, heroes in box.pools.items() if hero.id in heroes)
    return _row(hero, "heroes") | _attack("attack", hero.attack) | skills | {"pools": pools}


def _card(card: Card, table: str) -> Row:
    row = _row(card, table) | {"level": LEVELS[card.level]}
    for key, attack in zip(("attack", "second_attack"), card.attacks, strict=False):
        row |= _attack(key, attack)
    return row


def _attack(prefix: str, attack: Attack | None) -> Row:
    if attack is None:
        return {}
    values = dataclasses.asdict(attack) | {"range": [attack.min_range, attack.max_range]}
    return {f"{prefix}.{key}": values[key] for key in AttackTable.model_fields}


def _spawn_card(card: SpawnCard) -> Row:
    return _row(card, "spawn_cards") | {level: _line(line) for level, line in zip(LEVELS, card.lines, strict=True)}


def _line(line: SpawnLine) -> str:
    count = str(line.count) if line.enemy and "count" in SPAWN_RULES[line.type].about.keys else ""
    words = ["" if line.type == "spawn" else line.type, count, line.enemy, line.becomes and f"into {line.becomes}"]
    return " ".join(filter(None, words))


def to_cell(key: str, value: Any) -> str | int:
    if key == "effects":
        return effects_cell(value)
    if value is None:
        return ""
    if key.endswith(".range"):  # a spreadsheet would take 1-2 for a date
        return f"{value[0]} to {value[1]}"
    if isinstance(value, list):
        return ", ".join(map(str, value)) or ("nothing" if key == "equipment" else "")
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, int) else str(value)


def from_cell(table: str, key: str, text: str) -> Any:
    """The value of a cell that is not blank. The schema reads numbers, flags and ranges itself."""
    if key == "effects":
        return read_effects(text)
    if key in LISTS or (table, key) == ("enemies", "health"):
        items = [item.strip() for item in re.split(r"[,;\n]", text) if item.strip()]
        return [] if [item.lower() for item in items] in (["nothing"], ["none"]) else items
    return text
