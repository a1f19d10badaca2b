"""A goal, a loss, a lock or a trigger's test."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.counts import count_of
from simulator.core.kinds.kind import Kind
from simulator.model.numbers import CardId, Zone
from simulator.model.script import Condition

if TYPE_CHECKING:
    from simulator.core.state.catalog import Catalog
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
        if state.met[self.number] and condition.stays_met:
            return True
        if condition.at_round_end and state.phase != "end":
            return state.met[self.number] != 0
        return (self.shortfall(state) <= 0) != condition.negate

    def covers(self, zone: Zone) -> bool:
        return len(self.zones) == 0 or zone in self.zones

    def copies_missing(self, had: vec[i64]) -> i64:
        """A card that is named twice is needed twice. `had` has the copies of each of `cards`."""
        missing: i64 = 0
        for place in range(i64(len(self.cards))):
            if had[place] <= count_of(self.cards[:place], self.cards[place]):
                missing += 1
        return missing


def all_hold(state: State, tests: list[Test]) -> bool:
    for test in tests:
        if not test.holds(state):
            return False
    return True
