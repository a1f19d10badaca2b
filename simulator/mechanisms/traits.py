"""Heroic traits: cards that are drawn with an action, held a few at a time, and never traded."""

from typing import ClassVar

from mypy_extensions import i64

from simulator.core.abilities.on_heroes import OnOneself
from simulator.core.kinds.ability import Occasion
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.rules.gains import discard_one, gain_card
from simulator.core.state.catalog import Catalog
from simulator.core.state.costs import GAIN_TRAIT, Purpose
from simulator.core.state.decks import TRAIT_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.state import State


def traits_held(hero: Hero) -> i64:
    return len(hero.dashboard.items) - hero.dashboard.tradable


def draw_traits(state: State, hero: Hero, count: i64) -> None:
    for _card in range(count):
        gain_card(state, hero, state.draw(TRAIT_DECK, reshuffle=True))


class GainTrait(ActionKind):
    about: ClassVar = About("gain-trait", "Draw a trait, once a turn.")

    def __init__(self, catalog: Catalog) -> None:
        self._option = Option("gain-trait")

    def purpose(self) -> Purpose:
        return GAIN_TRAIT

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if hero.times_taken(GAIN_TRAIT) == 0 and self.is_affordable(hero):
            options.append(self._option)

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        hero.count_towards_limit(GAIN_TRAIT)
        draw_traits(state, hero, 1 + hero.dashboard.stats.extra_cards[GAIN_TRAIT])

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return "draws a trait"


class DrawTrait(OnOneself):
    about: ClassVar = About("draw-trait", "The hero draws `amount` traits.", keys=("amount",))
    scales: ClassVar[bool] = True

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        draw_traits(state, hero, self.amount(option))


class Traits(Mechanism):
    brings: ClassVar = Brings(
        "traits", kinds=(GainTrait, DrawTrait), rules=("max_traits", "bystander_trait_loss"), decks=("trait",)
    )

    def tidy(self, state: State, hero: Hero) -> None:
        while traits_held(hero) > state.rules.max_traits:
            discard_one(state, hero, "trait")
