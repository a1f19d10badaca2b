"""A horde that grows beside the board with each spawn card, and enters all at once."""

from typing import ClassVar

from mypy_extensions import i64

from simulator.core.kinds.enemy import NO_MORE_CARDS, EnemyAbility, SpawnRule
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.rules.spawning import bring_enemies
from simulator.core.state.state import State
from simulator.model.enemies import SpawnLine
from simulator.model.numbers import EnemyType, Zone
from simulator.model.scenario import Scenario


def in_horde(state: State, kind: EnemyType) -> i64:
    return i64(state.aside[kind]) if len(state.aside) else i64(0)


def add_to_horde(state: State, kind: EnemyType, count: i64) -> None:
    horde = list(state.aside) or [0] * state.catalog.kind_count
    horde[kind] += count
    state.aside = tuple(horde) if any(horde) else ()


class JoinsHorde(EnemyAbility):
    about: ClassVar = About("joins_horde", "Each spawn card that brings it sets one more aside.")

    def restock(self, state: State, wanted: i64) -> None:
        lent = min(wanted - state.spare_figures(self.kind), in_horde(state, self.kind))
        if lent > 0 and state.rules.horde_shortage == "lends":
            add_to_horde(state, self.kind, -lent)
            state.note("horde-lent", subject=state.catalog.enemies[self.kind].id, amount=lent)

    def after_card(self, state: State) -> None:
        """Lacking this last figure is no shortage."""
        if state.spare_figures(self.kind) and not state.over:
            add_to_horde(state, self.kind, 1)
            state.note("horde-grew", subject=state.catalog.enemies[self.kind].id)


class EnterTheHorde(SpawnRule):
    about: ClassVar = About("horde", "Every figure that is set aside arrives.")

    def resolve(self, state: State, line: SpawnLine, zone: Zone, indoors: bool) -> i64:
        for kind in state.catalog.by_priority:
            count = in_horde(state, kind)
            if count and not state.over:
                add_to_horde(state, kind, -count)
                bring_enemies(state, zone, kind, count)
        return NO_MORE_CARDS if state.rules.horde_ends_spawns and not indoors else 0

    def words(self, line: SpawnLine) -> str:
        return "the horde enters"


class WaitingHorde(Mechanism):
    brings: ClassVar = Brings(
        "horde",
        kinds=(JoinsHorde, EnterTheHorde),
        rules=("horde_shortage", "horde_ends_spawns"),
        keys=("enemy.joins_horde",),
    )

    def is_in_play(self, scenario: Scenario) -> bool:
        return any(enemy.joins_horde for enemy in scenario.enemies)
