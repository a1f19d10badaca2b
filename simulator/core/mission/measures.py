"""Conditions that count something. Each is also an amount: what an effect's `per` multiplies by."""

from typing import ClassVar, Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.condition import HeroMeasure, Measure
from simulator.core.kinds.kind import About, Kinds
from simulator.core.rules.gains import has_reached
from simulator.core.state.catalog import Catalog
from simulator.core.state.hero import Hero
from simulator.core.state.profile import is_named
from simulator.core.state.state import State
from simulator.model.numbers import CardId, Zone
from simulator.model.script import Condition
from simulator.model.value import NONE, ULTRARED

BOUNDS: Final = ("count", "most")
OF_A_HERO: Final = (*BOUNDS, "who")


class EnemiesNear(HeroMeasure):
    about: ClassVar = About(
        "enemies",
        "Counts the figures of `enemy` (empty: any) in the hero's sight within `range`.",
        keys=(*OF_A_HERO, "enemy", "range"),
    )

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        total: i64 = 0
        if zone != NONE:
            for near in state.paths.within(zone, self.condition.range):
                for kind in self.kinds:
                    total += state.count(near, kind)
        return total


class FriendsNear(HeroMeasure):
    about: ClassVar = About(
        "friends", "Counts the other heroes in the hero's sight within `range`.", keys=(*OF_A_HERO, "range")
    )

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        total: i64 = 0
        for other in state.heroes:
            if zone != NONE and other.seat != hero.seat and other.on_board:
                total += 1 if state.paths.range_to(zone, other.zone) <= self.condition.range else 0
        return total


class CardsHeld(HeroMeasure):
    about: ClassVar = About(
        "cards",
        "Counts the hero's cards that `card`, an id or a tag, names (empty: all).",
        keys=(*OF_A_HERO, "card"),
    )

    def __init__(self, catalog: Catalog, condition: Condition) -> None:
        super().__init__(catalog, condition)
        if condition.card and condition.most == NONE:
            named = [number for number, card in enumerate(catalog.cards) if is_named(card, condition.card)]
            self.cards = vec[CardId]([i64(card) for card in named for _ in range(min(condition.count, 9))])

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        name = self.condition.card
        return len([it for it in hero.dashboard.items if not name or is_named(state.catalog.cards[it.card], name)])


class Wounds(HeroMeasure):
    about: ClassVar = About("wounds", "Counts the hero's wounds.", keys=OF_A_HERO)

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        return hero.wounds


class Xp(HeroMeasure):
    about: ClassVar = About("xp", "Counts the hero's XP.", keys=OF_A_HERO)

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        return hero.xp


class Level(HeroMeasure):
    about: ClassVar = About(
        "level", "The hero is at `level` or higher. It counts Blue as 0 and Red as 3.", keys=("level", "most", "who")
    )

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        return ULTRARED if has_reached(state.rules, hero, ULTRARED) else max(hero.level, 0)


class Indoors(HeroMeasure):
    about: ClassVar = About("indoors", "The hero is in a room or a vault.", keys=("who",))

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        return 1 if zone != NONE and not state.catalog.board.street[zone] else 0


class Counter(Measure):
    about: ClassVar = About("counter", "Counts the named `counter`, which starts at 0.", keys=(*BOUNDS, "counter"))

    def total(self, state: State) -> i64:
        return state.counters.get(self.condition.counter, 0)


class RoundNumber(Measure):
    about: ClassVar = About("round", "Counts the rounds that have begun.", keys=BOUNDS)

    def total(self, state: State) -> i64:
        return state.round


KINDS: Final[Kinds] = (EnemiesNear, FriendsNear, CardsHeld, Wounds, Xp, Level, Indoors, Counter, RoundNumber)
