"""Figures, tokens and cards on the board. A game keeps them in tuples, which are replaced, so that forks share them."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from simulator.model.mission import Objective, Placement, SpawnPoint
from simulator.model.numbers import EnemyType, Zone
from simulator.model.value import NONE

if TYPE_CHECKING:
    from simulator.core.state.state import State

Piece = TypeVar("Piece")

# A frozen dataclass takes as long to make as a whole action does to play, and these few recur in every game.
placed: Final = lru_cache(maxsize=1024)(Placement)
spawn_point: Final = lru_cache(maxsize=1024)(SpawnPoint)
taken_objective: Final = lru_cache(maxsize=1024)(Objective)

_NOTHING: Final[tuple[object, ...]] = ()
STORE_NUMBERS: Final[dict[str, int]] = {}  # by name; they follow the order of this process's imports


class Store(Generic[Piece]):
    """A mechanism's own part of the state of each game. It starts empty, and forks carry it."""

    def __init__(self, name: str) -> None:
        self._number: i64 = STORE_NUMBERS.setdefault(name, len(STORE_NUMBERS))

    def of(self, state: State) -> tuple[Piece, ...]:
        stores = state.stores
        return stores[self._number] if self._number < len(stores) else _NOTHING  # type: ignore[return-value]

    def put(self, state: State, pieces: tuple[Piece, ...]) -> None:
        stores = [store for store in state.stores]
        while len(stores) <= self._number:
            stores.append(_NOTHING)
        stores[self._number] = pieces
        state.stores = stores

    def add(self, state: State, piece: Piece) -> None:
        self.put(state, self.of(state) + (piece,))  # noqa: RUF005 (unpacking goes by way of a list)

    def clear(self, state: State) -> None:
        if len(self.of(state)):
            self.put(state, ())


@mypyc_attr(acyclic=True)
class Figure:
    """An enemy of a type whose figures are told apart. It never changes; a new one takes its place."""

    def __init__(self, kind: EnemyType, zone: Zone, entry: Zone, damage: i64) -> None:
        self.kind = kind
        self.zone = zone
        self.entry = entry  # where it came in
        self.damage = damage  # that lasts from one attack to the next


@mypyc_attr(acyclic=True)
class Squad:
    """Figures of one type in one zone that are activating together."""

    def __init__(self, zone: Zone, kind: EnemyType, count: i64) -> None:
        self.zone = zone
        self.kind = kind
        self.count = count
        self.target: Zone = NONE  # that it attacks with this action


def without(pieces: tuple[Piece, ...], place: int) -> tuple[Piece, ...]:
    return pieces[:place] + pieces[place + 1 :]


def replaced(pieces: tuple[Piece, ...], place: int, piece: Piece) -> tuple[Piece, ...]:
    return (*pieces[:place], piece, *pieces[place + 1 :])


def moved(pieces: tuple[Placement, ...], place: int, zone: int) -> tuple[Placement, ...]:
    return replaced(pieces, place, placed(zone, pieces[place].card, None, pieces[place].rescued))
