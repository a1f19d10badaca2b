"""Two heroes exchanging cards, one at a time."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.choices import Action, Question, card_options
from simulator.core.gains import hand_over
from simulator.core.hero import Hero
from simulator.core.kit import Item
from simulator.core.state import State

# Enough to swap two full inventories; it stops a bot that passes one card back and forth.
_MAX_EXCHANGES: Final = 32


def tradable(state: State, hero: Hero) -> vec[i64]:
    return vec[i64]([item.card for item in hero.kit.items if state.setup.cards[item.card].kind != "trait"])


def has_tradable(state: State, hero: Hero) -> bool:
    for item in hero.kit.items:
        if state.setup.cards[item.card].kind != "trait":
            return True
    return False


def trade(state: State, hero: Hero, partner: Hero) -> None:
    """Limits apply only when the trade is over, so full hands can swap."""
    for exchanges in range(_MAX_EXCHANGES):
        options = card_options("give", tradable(state, hero)) + card_options("take", tradable(state, partner))
        options.append(Action("done"))
        for option in options:
            option.hero = partner.seat
        chosen = state.ask(Question("trade", options, hero.seat, hero.zone, exchanges))
        if chosen.kind == "done":
            break
        if chosen.kind == "give":
            _pass(hero, partner, chosen.card)
        else:
            _pass(partner, hero, chosen.card)
    state.tidy(hero)
    state.tidy(partner)


def _pass(giver: Hero, taker: Hero, card: i64) -> None:
    """A weapon handed over empty stays empty."""
    kept = giver.kit.without(card)
    loaded = _loaded(kept) < _loaded(giver.kit.items)
    giver.kit = giver.kit.with_items(kept)
    hand_over(taker, card, loaded)


def _loaded(items: list[Item]) -> i64:
    return len([item for item in items if item.loaded])
