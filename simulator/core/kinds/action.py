"""A kind of action: when it is on offer, what it costs, what it does and how a replay tells it."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from simulator.core.kinds.kind import Kind
from simulator.core.state.costs import ANY, Cost, Purpose
from simulator.core.state.options import Option
from simulator.model.numbers import CardId
from simulator.model.value import NONE

if TYPE_CHECKING:
    from simulator.core.state.catalog import Catalog
    from simulator.core.state.hero import Hero
    from simulator.core.state.state import State


class ActionKind(Kind):
    """A mechanism's action takes the place of a basic one of the same name."""

    parts: ClassVar[tuple[str, ...]] = ("offer", "perform", "words")
    listed_before: ClassVar[str] = "use"  # its place among the actions on offer

    def __init__(self, catalog: Catalog) -> None:
        """Nothing changes an option once it is offered, so a kind may make its commonest ones here for all games."""

    def purpose(self) -> Purpose:
        """The free action that may pay for it."""
        return ANY

    def is_affordable(self, hero: Hero) -> bool:
        """For an action of the usual cost."""
        return hero.can_pay(self.purpose(), 1)

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        """Add each way in which the hero may take it now."""
        raise NotImplementedError

    def cost(self, state: State, hero: Hero, option: Option) -> Cost:
        return Cost(self.purpose(), 1)

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        """It is paid for already."""
        raise NotImplementedError

    def words(self, state: State, hero: Hero, option: Option) -> str:
        """What the hero does, for a replay: "moves to B2"."""
        raise NotImplementedError

    def is_noisy(self, state: State, option: Option) -> bool:
        return False

    def worth(self, state: State, hero: Hero, option: Option) -> float:
        """A hint, in ordinary actions, for bots that try it on a fork as they have no price for it."""
        return 0.0

    def chance(self, state: State, hero: Hero, option: Option) -> float:
        """That it works, where that is up to a roll."""
        return 1.0


def with_card(state: State, card: CardId) -> str:
    return f" with {state.catalog.cards[card].id}" if card != NONE else ""
