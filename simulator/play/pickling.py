"""Pickling a game in mid-play, with its bot's plans.

Compiled classes can only be made through their constructors, so each is made from the attributes that are named as its
parameters, and then has all its attributes set. What a table shares between its games is rebuilt from the scenario.
"""

from __future__ import annotations

import io
import pickle
from inspect import signature
from typing import TYPE_CHECKING, Any

import cloudpickle
from librt.vecs import vec
from mypy_extensions import i64

from simulator.model.value import Value

if TYPE_CHECKING:
    from simulator.core.game import Game
    from simulator.play.seat import Seat
    from simulator.play.table import Table

_VECS: dict[str, Any] = {
    repr(kind()): kind for kind in (vec[i64], vec[float], vec[bool], vec[vec[i64]], vec[vec[float]])
}


def dumps(state: Game, seat: Seat) -> bytes:
    """Like a fork, the copy is not watched."""
    data = io.BytesIO()
    watcher, state.watcher = state.watcher, None
    try:
        _Pickler(data, seat.table).dump((state, seat))
    finally:
        state.watcher = watcher
    return data.getvalue()


def loads(data: bytes) -> tuple[Game, Seat]:
    state, seat = pickle.loads(data)
    return state, seat


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO, table: Table) -> None:
        super().__init__(file)
        self.table = table
        self.shared = {id(part): number for number, part in enumerate(_shared_parts(table))}

    def reducer_override(self, thing: Any) -> Any:
        kind, table = type(thing), self.table
        if thing is table:
            return kind, (table.scenario, table.named, table.strategy, table.effects)
        if id(thing) in self.shared:
            return _shared_part, (table, self.shared[id(thing)])
        if isinstance(thing, vec):
            return _vec, (repr(thing[:0]), list(thing))
        if isinstance(thing, Value) or not hasattr(kind, "__mypyc_attrs__"):
            return super().reducer_override(thing)
        if "__mypyc_attrs__" not in vars(kind):  # a Python subclass, whose own attributes pickle would drop
            return _blank, (kind,), vars(thing), None, None, _set_attributes
        attributes = thing.__getstate__()
        arguments = tuple(attributes[name] for name in signature(kind).parameters)
        return kind, arguments, attributes, None, None, _set_attributes


def _shared_parts(table: Table) -> list[object]:
    setup = table.setup
    layouts = setup.first_layout, setup.open_layout
    return [setup, setup.board, table.lore, table.places, *layouts, *setup.abilities, *setup.tests]


def _shared_part(table: Table, number: int) -> object:
    return _shared_parts(table)[number]


def _vec(kind: str, items: list[Any]) -> Any:
    return _VECS[kind](items)


def _blank(kind: Any) -> Any:
    return kind.__new__(kind)


def _set_attributes(thing: object, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        setattr(thing, name, value)
