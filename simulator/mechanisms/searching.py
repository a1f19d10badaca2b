"""Searching a room for equipment (p. 19)."""

from typing import ClassVar

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.kinds.ability import Occasion, Passive
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.rules.gains import gain_cards
from simulator.core.state.catalog import Catalog
from simulator.core.state.costs import SEARCH, Cost
from simulator.core.state.decks import EQUIPMENT_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.moments import FOUND
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.core.state.stats import Stats
from simulator.model.numbers import CardId, Zone
from simulator.model.value import NONE


def has_search_left(state: State, hero: Hero) -> bool:
    return hero.times_taken(SEARCH) < state.rules.searches


def can_search(state: State, hero: Hero, zone: Zone) -> bool:
    in_place = state.catalog.board.searchable[zone] or scavenges(state, hero, zone)
    return in_place and state.crowd[zone] == 0 and has_search_left(state, hero)


def scavenges(state: State, hero: Hero, zone: Zone) -> bool:
    return state.last_kill[zone] == state.round and "scavenge" in hero.dashboard.stats.grants


def search_cost(state: State, hero: Hero, zone: Zone) -> Cost:
    return Cost(SEARCH, 0 if scavenges(state, hero, zone) else 1)


class Search(ActionKind):
    about: ClassVar = About("search", "Draw equipment, in a room with no enemies.")
    listed_before: ClassVar[str] = "take-objective"

    def __init__(self, catalog: Catalog) -> None:
        self._in = [Option("search", zone) for zone in range(catalog.board.size)]

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if can_search(state, hero, hero.zone) and hero.can_pay(SEARCH, search_cost(state, hero, hero.zone).actions):
            options.append(self._in[hero.zone])

    def cost(self, state: State, hero: Hero, option: Option) -> Cost:
        return search_cost(state, hero, hero.zone)

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        """A card that acts when it is found ends the search."""
        hero.count_towards_limit(SEARCH)
        count: i64 = 1 + hero.dashboard.stats.extra_cards[SEARCH]
        if state.house is not None:
            count = state.house.search(state, hero, count)
        found = vec[CardId]()
        for _card in range(count):
            card = state.draw(EQUIPMENT_DECK, reshuffle=True)
            if card == NONE:
                break
            found = append(found, card)
            if state.catalog.acts_when_found[card]:
                break
        gain_cards(state, hero, found)
        if hero.dashboard.stats.moments & FOUND:
            state.offer_reactions(hero, hero.dashboard.stats.abilities, Occasion(FOUND, hero.zone))

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return "searches"


class Scavenge(Passive):
    about: ClassVar = About("scavenge", "A free search, even outdoors, in a zone where an enemy died this round.")

    def apply(self, stats: Stats) -> None:
        stats.grants.append("scavenge")

    def helps(self, state: State, hero: Hero, option: Option) -> bool:
        return option.kind == "search" and scavenges(state, hero, hero.zone)


class Searching(Mechanism):
    brings: ClassVar = Brings("searching", kinds=(Search, Scavenge), rules=("searches",))
