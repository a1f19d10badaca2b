"""What a result rests on."""

import hashlib

from simulator.content.schema.pack import CARD_TABLES
from simulator.model.cards import Card, Character, Skill
from simulator.model.enemies import Enemy, SpawnCard
from simulator.model.scenario import Scenario


def content_hash(scenario: Scenario) -> str:
    """Sixteen hex digits that change with anything in the scenario, and with nothing else."""
    return hashlib.sha256(ascii(scenario).encode()).hexdigest()[:16]


def stand_ins(scenario: Scenario) -> dict[str, tuple[str, ...]]:
    """The ids of whatever is wholly or partly invented, by table. Tables with none are left out.

    The tables are mission, heroes, skills, equipment, traits, bystanders, objects, enemies and spawn_cards.
    """
    placed = {token.card for token in scenario.map.objects}
    placed |= {effect.card for trigger in scenario.triggers for effect in trigger.consequences}
    placed |= {effect.card for action in scenario.actions for effect in action.consequences}
    cards = [card for card in scenario.cards if card.kind != "object" or card.id in placed]
    tables: dict[str, list[Card | Character | Enemy | Skill | SpawnCard]] = {
        "heroes": [*scenario.characters],
        "skills": [*scenario.skills],
        **{table: [card for card in cards if card.kind == kind] for table, kind in CARD_TABLES.items()},
        "enemies": [*scenario.enemies],
        "spawn_cards": [card for card in scenario.spawn_cards if card.count],
    }
    invented: dict[str, tuple[str, ...]] = {"mission": (scenario.id,) if scenario.source == "stand-in" else ()}
    for table, items in tables.items():
        invented[table] = tuple(item.id for item in items if item.source == "stand-in" or item.stand_ins)
    return {table: ids for table, ids in invented.items() if ids}
