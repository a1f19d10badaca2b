"""Two heroes exchanging cards, one at a time."""

from typing import Final

from mypy_extensions import i64

from simulator.core.choices import Action, Question, add_card_option
from simulator.core.gains import hand_over
from simulator.core.hero import Hero
from simulator.core.outfit import Item
from simulator.core.state import State
from simulator.model.value import NONE

# Enough to swap two full inventories; it stops a bot that passes one card back and forth.
_MAX_EXCHANGES: Final = 32


def trade(state: State, hero: Hero, partner: Hero) -> None:
    """Limits apply only when the trade is over, so full hands can swap."""
    for exchanges in range(_MAX_EXCHANGES):
        options: list[Action] = []
        _offer_cards(state, options, "give", hero, partner.seat)
        _offer_cards(state, options, "take", partner, partner.seat)
        options.append(Action("done", NONE, partner.seat))
        chosen = state.ask(Question("trade", options, hero.seat, hero.zone, exchanges))
        if chosen.kind == "done":
            break
        if chosen.kind == "give":
            _pass(hero, partner, chosen.card)
        else:
            _pass(partner, hero, chosen.card)
    state.tidy(hero)
    state.tidy(partner)


def _offer_cards(state: State, options: list[Action], kind: str, holder: Hero, partner: i64) -> None:
    for item in holder.kit.items:
        if not state.setup.is_trait[item.card]:
            add_card_option(options, kind, item.card, partner)


def _pass(giver: Hero, taker: Hero, card: i64) -> None:
    """A weapon handed over empty stays empty."""
    kept = giver.kit.without(card)
    loaded = _loaded(kept) < _loaded(giver.kit.items)
    giver.kit = giver.kit.with_items(kept)
    hand_over(taker, card, loaded)


def _loaded(items: list[Item]) -> i64:
    count: i64 = 0
    for item in items:
        count += 1 if item.loaded else 0
    return count
