"""The decks of a game."""

from typing import Final

from simulator.core.chance import Deck, new_deck
from simulator.model.cards import Card
from simulator.model.scenario import Scenario

EQUIPMENT_DECK: Final = 0
VAULT_DECK: Final = 1
TRAIT_DECK: Final = 2
BYSTANDER_DECK: Final = 3
SPAWN_DECK: Final = 4
BOSS_DECK: Final = 5
DECK_NUMBER: Final = {
    name: number for number, name in enumerate(("equipment", "vault", "trait", "bystander", "spawn", "boss"))
}


def new_decks(scenario: Scenario) -> list[Deck]:
    cards, spawn_cards, enemies = scenario.cards, scenario.spawn_cards, scenario.enemies
    ids = [card.id for card in cards]
    return [
        new_deck("equipment", ids, _copies(cards, "equipment")),
        new_deck("vault", ids, [card.vault for card in cards]),
        new_deck("trait", ids, _copies(cards, "trait")),
        new_deck("bystander", ids, _copies(cards, "bystander")),
        new_deck("spawn", [card.id for card in spawn_cards], [card.count for card in spawn_cards]),
        new_deck("boss", [enemy.id for enemy in enemies], [enemy.figures if enemy.boss else 0 for enemy in enemies]),
    ]


def _copies(cards: tuple[Card, ...], kind: str) -> list[int]:
    return [card.count if card.kind == kind else 0 for card in cards]


def discard_pile(card: Card) -> int | None:
    """The deck that a card goes back to, if its kind has one."""
    if card.kind == "equipment" and card.vault and not card.count:
        return VAULT_DECK
    return DECK_NUMBER.get(card.kind)
