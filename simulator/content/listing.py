"""What there is to play with, as tables of words for `hordesim list`."""

import dataclasses
import json
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Final

from simulator.content.expansions import with_expansions
from simulator.content.finding import game_missions, shipped_packs, top_key
from simulator.content.loading import Packs, default_hero_count, load_tiles
from simulator.content.resolve.tables import Box
from simulator.content.schema.pack import rule_choices
from simulator.content.sheets.rows import rows_of, to_cell
from simulator.model.cards import Attack, Card, Character, Skill
from simulator.model.enemies import Enemy, SpawnCard
from simulator.model.rules import Rules
from simulator.model.value import LEVELS
from simulator.names import cell_name

Line = dict[str, object]


def _source(item: Card | Character | Enemy | Skill | SpawnCard) -> str:
    """Keys of one table are told together: `attack.dice/range`."""
    groups = groupby((key.partition(".") for key in item.stand_ins), lambda parts: parts[0] + parts[1])
    keys = ", ".join(table + "/".join(parts[2] for parts in group) for table, group in groups)
    return f"{item.source}; stand-in: {keys}" if keys else item.source


def _attack(attack: Attack) -> str:
    reach = f" {attack.min_range}-{attack.max_range}" if attack.max_range else ""
    damage = f" damage {attack.damage}" if attack.damage > 1 else ""
    flags = "".join(f" {flag}" for flag in ("dual", "reload") if getattr(attack, flag))
    return f"{attack.type}{reach} {attack.dice}d {attack.accuracy}+{damage}{flags}"


def _missions(box: Box) -> Iterator[Line]:
    listed = [(name, *item) for name in with_expansions(box.game) for item in game_missions(name).items()]
    for name, key, mission in listed:
        yield {
            "id": key,
            "box": name,
            "difficulty": top_key(mission, "difficulty", ""),
            "minutes": top_key(mission, "minutes", ""),
            "heroes": default_hero_count(key),
            "source": top_key(mission, "source", "user"),
            "about": top_key(mission, "description", ""),
        }


def _heroes(box: Box) -> Iterator[Line]:
    pools = {key: ", ".join(name for name, pool in box.pools.items() if key in pool) for key in box.heroes}
    for hero in sorted(box.heroes.values(), key=lambda hero: (not pools[hero.id], pools[hero.id])):
        yield {
            "id": hero.id,
            "pool": pools[hero.id],
            "health": hero.health,
            "attack": _attack(hero.attack) if hero.attack else "",
            "first skill": " or ".join(box.skills[skill].name for skill in hero.skills[0]),
            "source": _source(hero),
        }


def _cards(box: Box) -> Iterator[Line]:
    for card in sorted(box.cards.values(), key=lambda card: card.kind):
        copies = {"": card.count, " starting": card.starting, " vault": card.vault}
        uses = [*map(_attack, card.attacks), *([f"armor {card.armor}+"] if card.armor else [])]
        yield {
            "id": card.id,
            "kind": card.kind,
            "copies": " + ".join(f"{count}{deck}" for deck, count in copies.items() if count) or "0",
            "does": "; ".join([*uses, *(effect.type for effect in card.effects)]),
            "source": _source(card),
        }


def _skills(box: Box) -> Iterator[Line]:
    for key, row in rows_of(box)["skills"].items():
        yield {
            "id": key,
            "name": row["name"],
            "does": to_cell("effects", row["effects"]),
            "source": _source(box.skills[key]),
        }


def _enemies(box: Box) -> Iterator[Line]:
    for enemy in sorted(box.enemies.values(), key=lambda enemy: enemy.boss):
        figures = {key: getattr(enemy, key) for key in ("figures", "actions", "toughness", "xp", "priority")}
        yield {"id": enemy.id, **figures, "source": _source(enemy)}


def _spawn_cards(box: Box) -> Iterator[Line]:
    for key, row in rows_of(box)["spawn_cards"].items():
        lines = {level: row[level] for level in LEVELS}
        yield {"id": key, "copies": row["count"], **lines, "source": _source(box.spawn_cards[key])}


def _rules(box: Box) -> Iterator[Line]:
    for rule in dataclasses.fields(Rules):
        if not box.why_not("rules", rule.name):
            choices = f" ({', '.join(words)})" if (words := rule_choices(rule)) else ""
            value = json.dumps(getattr(box.rules, rule.name))
            yield {"rule": rule.name, "value": value, "meaning": rule.metadata["doc"] + choices}


def _packs(box: Box) -> Iterator[Line]:
    for key, pack in shipped_packs().items():
        if top_key(pack, "game", box.game) == box.game:
            yield {"id": key, "source": top_key(pack, "source", "user"), "changes": top_key(pack, "description", "")}


def tile_lines(packs: Packs) -> Iterator[Line]:
    for side in load_tiles(packs).values():
        where = f" at {cell_name(*side.landmark_at)}" if side.landmark_at else ""
        yield {
            "id": side.id,
            "box": side.table.box,
            "rooms": len({word for word in side.words.values() if not word.startswith(".")}),
            "landmark at turn 0": side.table.landmark + where,
            "source": side.table.source,
        }


TOPICS: Final[dict[str, Callable[[Box], Iterator[Line]]]] = {
    "missions": _missions,
    "heroes": _heroes,
    "cards": _cards,
    "skills": _skills,
    "enemies": _enemies,
    "spawn-cards": _spawn_cards,
    "rules": _rules,
    "packs": _packs,
}
