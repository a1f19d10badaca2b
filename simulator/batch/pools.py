"""Where chunks are played: in this process, or in worker processes on this machine."""

import os
import pickle
import sys
from collections.abc import Generator, Iterable, Sequence
from functools import cache
from typing import Any

import cloudpickle
import joblib
from joblib.externals.loky import BrokenProcessPool

from simulator.batch.cell import Cell, Span
from simulator.batch.identity import is_users_module
from simulator.batch.worker import Chunk, Order, follow_parent, play_chunk, play_sent_chunk
from simulator.errors import InputError


class WorkerDiedError(Exception):
    """The chunks that had not come back are lost, and may be sent again."""


class Pool:
    """Plays in this process, where a bot can be debugged and need not be picklable."""

    workers = 1

    def play(self, cells: Sequence[Cell], chunks: Iterable[Span], order: Order) -> Generator[Chunk]:
        """Yields the chunks as they finish, in any order."""
        for span in chunks:
            yield play_chunk(cells[span.cell], span, order)


class ProcessPool(Pool):
    deaths: tuple[type[BaseException], ...] = (BrokenProcessPool,)

    def __init__(self, workers: int) -> None:
        self.workers = workers

    def play(self, cells: Sequence[Cell], chunks: Iterable[Span], order: Order) -> Generator[Chunk]:
        by_value = _users_modules()
        packed = cache(lambda position: _pack(cells[position], by_value))
        parallel = joblib.Parallel(self.workers, return_as="generator_unordered", batch_size=1, **self._backend())
        try:
            yield from parallel(joblib.delayed(play_sent_chunk)(packed(span.cell), span, order) for span in chunks)
        except self.deaths as error:
            raise WorkerDiedError from error

    def _backend(self) -> dict[str, Any]:
        return {"backend": "loky", "max_nbytes": None, "initializer": follow_parent, "initargs": (os.getpid(),)}


def _users_modules() -> list[str]:
    registered = cloudpickle.list_registry_pickle_by_value()
    return [
        name
        for name, module in list(sys.modules.items())
        if getattr(module, "__name__", "") == name and name not in registered and is_users_module(module)
    ]


def _pack(cell: Cell, by_value: list[str]) -> bytes:
    """The user's own modules travel too: a cluster has no copy, and a local worker's may be older than a reload."""
    for name in by_value:
        cloudpickle.register_pickle_by_value(sys.modules[name])
    try:
        return bytes(cloudpickle.dumps(cell))
    except (pickle.PicklingError, TypeError) as error:
        raise InputError(
            f"the bot {cell.label.strategy} or a house rule cannot be sent to workers: {error}. "
            "Make that object inside a method, or run with one job."
        ) from error
    finally:
        for name in by_value:
            cloudpickle.unregister_pickle_by_value(sys.modules[name])
