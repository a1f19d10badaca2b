"""What a line of a spawn card can do, and what a key of an enemy can."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import i64

from simulator.core.kinds.kind import Kind
from simulator.core.state.pieces import Squad
from simulator.model.enemies import SpawnLine
from simulator.model.numbers import EnemyType, Zone

if TYPE_CHECKING:
    from simulator.core.state.state import State

# In place of a number of Double Spawns: no more cards are drawn. It stays below zero when others are added to it.
NO_MORE_CARDS: Final = -1_000_000


class SpawnRule(Kind):
    parts: ClassVar[tuple[str, ...]] = ("resolve",)
    example: ClassVar[str] = ""  # as a file has it, where it names an enemy

    def resolve(self, state: State, line: SpawnLine, zone: Zone, indoors: bool) -> i64:
        """Returns the number of Double Spawns that are still to be served, or NO_MORE_CARDS."""
        raise NotImplementedError

    def words(self, line: SpawnLine) -> str:
        """For a replay."""
        return f"{line.enemy} {line.type}".strip()


class EnemyAbility(Kind):
    """Its name is the enemy's key. There is one for each type of enemy that has the key set."""

    parts: ClassVar[tuple[str, ...]] = ()

    def __init__(self, kind: EnemyType) -> None:
        self.kind = kind

    def goes_its_own_way(self) -> bool:
        """Whether `step` moves its figures in place of the hunt. They are then told apart."""
        return False

    def restock(self, state: State, wanted: i64) -> None:
        """A spawn card wants so many figures, and the box has yet to be counted."""

    def before_card(self, state: State, short: bool) -> None:
        """A spawn card is about to bring it. `short`: the box has too few."""

    def arrives_in(self, state: State, zone: Zone) -> Zone:
        return zone

    def on_arrival(self, state: State, zone: Zone) -> None:
        """It stands on the board, and has yet to make its moves on arrival."""

    def after_arrival(self, state: State, zone: Zone, figures: i64, indoors: bool) -> i64:
        """Returns the number of Double Spawns that it caused."""
        return 0

    def after_card(self, state: State) -> None:
        """A spawn card has brought it, and any extra activation for a shortage is over."""

    def before_action(self, state: State, squad: Squad) -> None:
        """Figures that leave the board here are taken off the squad's count."""

    def step(self, state: State, squad: Squad, stayed: list[Squad], arrived: list[Squad]) -> None:
        """Move the squad one zone, and add its figures to one of the two lists."""

    def on_death(self, state: State) -> None:
        """For each figure that is killed, before the XP is given."""
