"""Editing the tuples in which a game keeps its tokens and cards on the board."""

from functools import lru_cache
from typing import Final, TypeVar

from simulator.model.mission import Objective, Placement, SpawnPoint

Piece = TypeVar("Piece")

# A frozen dataclass takes as long to make as a whole action does to play, and these few recur in every game.
placed: Final = lru_cache(maxsize=1024)(Placement)
spawn_point: Final = lru_cache(maxsize=1024)(SpawnPoint)
taken_objective: Final = lru_cache(maxsize=1024)(Objective)


def without(pieces: tuple[Piece, ...], place: int) -> tuple[Piece, ...]:
    return pieces[:place] + pieces[place + 1 :]


def replaced(pieces: tuple[Piece, ...], place: int, piece: Piece) -> tuple[Piece, ...]:
    return (*pieces[:place], piece, *pieces[place + 1 :])


def moved(pieces: tuple[Placement, ...], place: int, zone: int) -> tuple[Placement, ...]:
    return replaced(pieces, place, placed(zone, pieces[place].card, None, pieces[place].rescued))
