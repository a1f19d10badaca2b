"""Two heroes exchanging cards, one at a time."""

from typing import ClassVar, Final

from mypy_extensions import i64

from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.kind import About
from simulator.core.rules.gains import hand_over
from simulator.core.state.catalog import Catalog
from simulator.core.state.costs import ANY
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option, Question, add_card_option
from simulator.core.state.state import State
from simulator.core.state.stats import Item
from simulator.model.numbers import CardId, Seat

# Enough to swap two full inventories; it stops a bot that passes one card back and forth.
_MAX_EXCHANGES: Final = 32


class Trade(ActionKind):
    about: ClassVar = About("trade", "Exchange any cards with `hero`, who is in the same zone.")

    def __init__(self, catalog: Catalog) -> None:
        self._with = [Option("trade", hero=seat) for seat in range(catalog.seats)]

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if hero.left(ANY):
            for partner in state.heroes:
                together = partner.zone == hero.zone and partner is not hero
                if together and (hero.dashboard.tradable or partner.dashboard.tradable):
                    options.append(self._with[partner.seat])

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        """Limits apply only when the trade is over, so full hands can swap."""
        partner = state.heroes[option.hero]
        for exchanges in range(_MAX_EXCHANGES):
            options: list[Option] = []
            _offer_cards(state, options, "give", hero, partner.seat)
            _offer_cards(state, options, "take", partner, partner.seat)
            options.append(Option("done", hero=partner.seat))
            chosen = state.ask(Question("trade", options, hero=hero.seat, zone=hero.zone, count=exchanges))
            if chosen.kind == "done":
                break
            if chosen.kind == "give":
                _pass(hero, partner, chosen.card)
            else:
                _pass(partner, hero, chosen.card)
        state.tidy(hero)
        state.tidy(partner)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return f"trades with {state.heroes[option.hero].name}"


def _offer_cards(state: State, options: list[Option], kind: str, holder: Hero, partner: Seat) -> None:
    for item in holder.dashboard.items:
        if state.catalog.is_tradable[item.card]:
            add_card_option(options, kind, item.card, partner)


def _pass(giver: Hero, taker: Hero, card: CardId) -> None:
    """A weapon handed over empty stays empty."""
    kept = giver.dashboard.without(card)
    loaded = _loaded(kept) < _loaded(giver.dashboard.items)
    giver.dashboard = giver.dashboard.with_items(kept)
    hand_over(taker, card, loaded)


def _loaded(items: list[Item]) -> i64:
    count: i64 = 0
    for item in items:
        count += 1 if item.loaded else 0
    return count
