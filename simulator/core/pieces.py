"""Editing the tuples in which a game keeps its tokens and cards on the board."""

from typing import TypeVar

from simulator.model.mission import Placement

Piece = TypeVar("Piece")


def without(pieces: tuple[Piece, ...], place: int) -> tuple[Piece, ...]:
    return pieces[:place] + pieces[place + 1 :]


def replaced(pieces: tuple[Piece, ...], place: int, piece: Piece) -> tuple[Piece, ...]:
    return (*pieces[:place], piece, *pieces[place + 1 :])


def moved(pieces: tuple[Placement, ...], place: int, zone: int) -> tuple[Placement, ...]:
    return replaced(pieces, place, Placement(zone, pieces[place].card))
