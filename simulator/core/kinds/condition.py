"""A goal, a loss, a lock or a trigger's test."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.counts import count_of
from simulator.core.kinds.kind import Kind
from simulator.model.numbers import CardId, Seat, Zone
from simulator.model.script import Condition
from simulator.model.value import NONE

if TYPE_CHECKING:
    from simulator.core.state.catalog import Catalog
    from simulator.core.state.hero import Hero
    from simulator.core.state.state import State


class Test(Kind):
    """One condition of a mission, with its names looked up and a number under which a game keeps its progress."""

    parts: ClassVar[tuple[str, ...]] = ("shortfall",)
    # It changes only with an event that is not routine, or as a round ends, so most steps need not test it.
    changes_with_news: ClassVar[bool] = False

    def __init__(self, catalog: Catalog, condition: Condition) -> None:
        self.number: i64 = len(catalog.tests)
        self.condition = condition
        self.stage: i64 = condition.stage
        self.kinds = catalog.kinds_named(condition.enemy)
        self.cards = vec[CardId]([i64(catalog.card_number[card]) for card in condition.cards])
        self.zones = vec[Zone]([i64(zone) for zone in condition.zones])
        self.by_zone: list[Test] = []  # if it is asked of `here`: the same about each zone

    def shortfall(self, state: State) -> i64:
        """How many objectives, kills, heroes, cards or rounds it still lacks."""
        raise NotImplementedError

    def places(self, state: State) -> list[int]:
        """Where it can be advanced now, as far as the players know."""
        return list(self.condition.zones)

    def needs_the_dead(self, state: State) -> bool:
        """Whether a hero's death has put it out of reach."""
        return False

    def holds(self, state: State) -> bool:
        """One that stays met, or is tested only in the end phase, answers from its last test."""
        condition = self.condition
        if condition.stays_met and state.met[self.number]:
            return True
        if condition.at_round_end and state.phase != "end":
            return state.met[self.number] != 0
        return (self.shortfall(state) <= 0) != condition.negate

    def holds_for(self, state: State, hero: Seat, zone: Zone) -> bool:
        """Asked about one hero, who is taken to stand in this zone. Either may be NONE."""
        return self.holds(state)

    def amount(self, state: State, hero: Seat, zone: Zone) -> i64:
        """What it counts, up to its `most`. Only a `Measure` counts."""
        return 0

    def covers(self, zone: Zone) -> bool:
        return len(self.zones) == 0 or zone in self.zones

    def copies_missing(self, had: vec[i64]) -> i64:
        """A card that is named twice is needed twice. `had` has the copies of each of `cards`."""
        missing: i64 = 0
        for place in range(i64(len(self.cards))):
            if had[place] <= count_of(self.cards[:place], self.cards[place]):
                missing += 1
        return missing


class Measure(Test):
    """Counts something, and holds while that is from `count` to `most`."""

    parts: ClassVar[tuple[str, ...]] = ("total",)

    def total(self, state: State) -> i64:
        raise NotImplementedError

    def shortfall(self, state: State) -> i64:
        return self.off_by(self.total(state))

    def amount(self, state: State, hero: Seat, zone: Zone) -> i64:
        return self.capped(self.total(state))

    def off_by(self, number: i64) -> i64:
        return max(self.condition.count - number, number - self.capped(number))

    def capped(self, number: i64) -> i64:
        return number if self.condition.most == NONE else min(number, i64(self.condition.most))


class HeroMeasure(Measure):
    """Counts something of one hero. Where there is no hero to ask about, `self` means any."""

    parts: ClassVar[tuple[str, ...]] = ("of_hero",)

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        raise NotImplementedError

    def _each(self, state: State) -> list[i64]:
        who = self.condition.who
        return [self.of_hero(state, hero, hero.zone) for hero in state.heroes if hero.alive and is_meant(hero, who)]

    def total(self, state: State) -> i64:
        total: i64 = 0
        for number in self._each(state):
            total += number
        return total

    def shortfall(self, state: State) -> i64:
        gaps = [self.off_by(number) for number in self._each(state)]
        if not gaps:
            return 1
        return max(gaps) if self.condition.who in ("all", "living") else min(gaps)

    def holds_for(self, state: State, hero: Seat, zone: Zone) -> bool:
        if hero == NONE or self.condition.who != "self":
            return self.holds(state)
        return (self.off_by(self.of_hero(state, state.heroes[hero], zone)) <= 0) != self.condition.negate

    def amount(self, state: State, hero: Seat, zone: Zone) -> i64:
        own = hero != NONE and self.condition.who == "self"
        return self.capped(self.of_hero(state, state.heroes[hero], zone) if own else self.total(state))


def is_meant(hero: Hero, who: str) -> bool:
    return who == "self" or hero.is_among(who)


def all_hold_for(state: State, tests: list[Test], hero: Seat, zone: Zone) -> bool:
    for test in tests:
        if not test.holds_for(state, hero, zone):
            return False
    return True


def asked_at(test: Test, here: Zone) -> Test:
    """The test for the zone of an event or an action."""
    return test.by_zone[here] if test.by_zone and here != NONE else test


def all_hold(state: State, tests: list[Test]) -> bool:
    for test in tests:
        if not test.holds(state):
            return False
    return True
