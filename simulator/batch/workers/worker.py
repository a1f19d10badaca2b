"""What runs in a worker: playing one chunk of one cell."""

import gc
import importlib
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pydantic_core import to_json

from simulator.batch.cells.cell import Cell
from simulator.batch.cells.commands import replay_command
from simulator.batch.cells.hashes import engine_id
from simulator.batch.cells.span import Span
from simulator.errors import InputError, PlayError
from simulator.play import Table
from simulator.play.code.imports import is_users_module
from simulator.play.record import Record, Row

_ROWS_OF: dict[str, Callable[[Record], list[Row]]] = {
    "games": lambda record: [record.row()],
    "heroes": Record.hero_rows,
    "rounds": Record.round_rows,
    "usage": Record.usage_rows,
}
_AT_START: set[str] = set()  # the modules of a local worker that has played nothing


class Order(NamedTuple):
    """What every chunk of a run shares."""

    seed: int
    tables: tuple[str, ...]
    engine: str


class SentCell(NamedTuple):
    data: bytes  # the label and scenario
    code: bytes  # the bot and house rules
    run: str  # differs for every run of the user's code, which may keep notes in its globals


@dataclass(frozen=True)
class Chunk:
    span: Span
    tables: dict[str, bytes]  # columns as JSON, which polars reads far faster than it does Python's lists
    seconds: float


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """Games leave little cyclic garbage, and looking for it at the usual pace takes a tenth of their time."""
    usual = gc.get_threshold()
    gc.set_threshold(max(usual[0], 30_000) if usual[0] else 0)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_seldom_collecting()
def play_chunk(cell: Cell, table: Table, span: Span, order: Order) -> Chunk:
    rows: dict[str, list[Row]] = {name: [] for name in ("games", *order.tables)}
    began = time.perf_counter()
    for index in range(span.start, span.stop):
        try:
            record = table.play(order.seed, index, usage="usage" in rows)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise PlayError(_failure(cell, order.seed, index, error)) from error
        for name, found in rows.items():
            for row in _ROWS_OF[name](record):
                row["index"] = index
                found.append(row)
    return Chunk(span, {name: _as_columns(found) for name, found in rows.items()}, time.perf_counter() - began)


def _as_columns(rows: list[Row]) -> bytes:
    return to_json({name: [row[name] for row in rows] for name in (rows[0] if rows else ())})


def play_sent_chunk(cell: SentCell, span: Span, order: Order) -> Chunk | InputError | PlayError:
    """An error is returned, as bare text. Raised, it would travel with its cause, which may not survive pickling."""
    try:
        # Checked for every chunk, because a worker may join a cluster in mid-run.
        if engine_id() != order.engine:
            raise InputError(f"a worker has hordesim {engine_id()}, but this run is on {order.engine}")
        return play_chunk(*_unpack(cell, threading.get_ident()), span, order)
    except (InputError, PlayError) as error:
        return type(error)(str(error))


def play_local_chunk(cell: SentCell, span: Span, order: Order) -> Chunk | InputError | PlayError:
    if cell.run:
        _forget_users_modules(cell.run)
    return play_sent_chunk(cell, span, order)


@lru_cache(maxsize=1)
def _forget_users_modules(run: str) -> None:
    """Once for each run. A bot may have had `importlib` or `pickle` read some from disk."""
    for name, module in list(sys.modules.items()):
        if name not in _AT_START and is_users_module(module):
            del sys.modules[name]
    importlib.invalidate_caches()


@lru_cache(maxsize=4)
def _unpack(sent: SentCell, thread: int) -> tuple[Cell, Table]:
    """A table gets faster as it remembers what its games work out, so it serves its thread for several chunks."""
    label, scenario = pickle.loads(sent.data)
    try:
        cell = Cell(label, scenario, *pickle.loads(sent.code))
    except Exception as error:
        raise InputError(
            f"a worker cannot rebuild the bot {label.strategy} or a house rule: {type(error).__name__}: {error}"
        ) from error
    return cell, cell.table()


def follow_parent(parent: int) -> None:
    """Leaves Ctrl-C to the parent, and exits when the parent has gone, even if it was killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    _AT_START.update(sys.modules)
    gc.freeze()  # loky has a worker collect every second, which need not go through all that has been imported
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _failure(cell: Cell, seed: int, index: int, error: BaseException) -> str:
    label = cell.label
    return (
        f"{type(error).__name__} in game {index} of {label.mission}, played by {label.strategy}\n\n"
        f"{''.join(traceback.format_exception(error))}\n"
        f"To replay this game:\n  {replay_command(label, seed, index)}"
    )
