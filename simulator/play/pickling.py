"""Pickling a game in mid-play, with its bot's plans.

Each compiled object is made blank and then has its attributes set, so the engine and the bots need no pickling code of
their own. What a table shares between its games is rebuilt from the scenario.
"""

from __future__ import annotations

import copyreg
import ctypes
import pickle
from typing import TYPE_CHECKING, Any

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.state.pieces import STORE_NUMBERS, Store
from simulator.core.state.state import State
from simulator.model.value import Value
from simulator.play.code.snapshots import Snapshot, SnapshotPickler

if TYPE_CHECKING:
    from simulator.core.game import Game
    from simulator.play.bots.seating import SeatedBot
    from simulator.play.table import Table

_ALLOCATOR = "__internal_mypyc_setup"
_PY_TP_METHODS = 64
_VECS: dict[str, Any] = {
    repr(kind()): kind for kind in (vec[i64], vec[float], vec[bool], vec[vec[i64]], vec[vec[float]])
}


def dumps(state: Game, seat: SeatedBot) -> Snapshot:
    """Like a fork, the copy is not watched."""
    watcher, state.watcher = state.watcher, None
    try:
        return Snapshot.of((state, seat), _Pickler(seat.table))
    finally:
        state.watcher = watcher


def loads(snapshot: Any) -> tuple[Game, SeatedBot]:
    state, seat = snapshot.restore()
    return state, seat


class _Pickler(SnapshotPickler):
    def __init__(self, table: Table) -> None:
        super().__init__()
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
        if isinstance(thing, State):
            stores = dict(zip(STORE_NUMBERS, thing.stores, strict=False))
            return _blank, (kind,), (_attributes(thing), stores), None, None, _set_state
        if isinstance(thing, Value) or kind in copyreg.dispatch_table or not hasattr(kind, "__mypyc_attrs__"):
            return super().reducer_override(thing)
        return _blank, (kind,), _attributes(thing), None, None, _set_attributes


def _attributes(thing: Any) -> dict[str, Any]:
    """Pickle alone would drop those of a Python subclass."""
    attributes: dict[str, Any] = thing.__getstate__()
    return attributes | getattr(thing, "__dict__", {})


def _shared_parts(table: Table) -> list[object]:
    catalog = table.catalog
    paths = catalog.first_paths, catalog.open_paths
    return [
        catalog,
        catalog.board,
        table.knowledge,
        table.places,
        *paths,
        catalog.cards,
        catalog.card_abilities,
        *catalog.abilities,
        *catalog.tests,
    ]


def _shared_part(table: Table, number: int) -> object:
    return _shared_parts(table)[number]


def _vec(kind: str, items: list[Any]) -> Any:
    return _VECS[kind](items)


def _blank(kind: Any) -> Any:
    """A compiled class's `__new__` runs its `__init__`, unless the class is marked serializable, which slows it.

    So this calls the allocator that mypyc puts first among its methods, as mypyc's own `object.__new__` does.
    """
    if _ALLOCATOR not in vars(kind):
        return kind.__new__(kind)
    methods = ctypes.PYFUNCTYPE(ctypes.POINTER(_Method), ctypes.py_object, ctypes.c_int)(
        ("PyType_GetSlot", ctypes.pythonapi)
    )(kind, _PY_TP_METHODS)
    if methods[0].name != _ALLOCATOR.encode():
        raise pickle.UnpicklingError(f"{kind.__name__} was compiled by a mypyc that hordesim does not know")
    return methods[0].function(kind)


class _Method(ctypes.Structure):
    """The start of a PyMethodDef."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("function", ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.py_object)),
    )


def _set_attributes(thing: object, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        setattr(thing, name, value)


def _set_state(state: State, parts: tuple[dict[str, Any], dict[str, tuple[object, ...]]]) -> None:
    """Its stores go by name, as another process may number them differently."""
    attributes, stores = parts
    _set_attributes(state, attributes | {"stores": []})
    for name, pieces in stores.items():
        Store[object](name).put(state, pieces)
