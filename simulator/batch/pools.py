"""Where chunks are played: in this process, or in worker processes on this machine."""

import os
import warnings
from collections.abc import Generator, Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import Any

import joblib
from joblib.externals.loky import BrokenProcessPool

from simulator.batch.cell import Cell, Span
from simulator.batch.packing import pack, users_modules
from simulator.batch.worker import Chunk, Order, follow_parent, play_chunk, play_sent_chunk


class WorkerDiedError(Exception):
    """The chunks that had not come back are lost, and may be sent again."""


class Pool:
    """Plays in this process, where a bot can be debugged and need not be picklable."""

    workers = 1

    def play(self, cells: Sequence[Cell], chunks: Iterable[Span], order: Order) -> Generator[Chunk]:
        """Yields the chunks as they finish, in any order."""
        for position, spans in groupby(chunks, key=lambda span: span.cell):
            table = cells[position].table()
            for span in spans:
                yield play_chunk(cells[position], table, span, order)


class ProcessPool(Pool):
    deaths: tuple[type[BaseException], ...] = (BrokenProcessPool,)

    def __init__(self, workers: int) -> None:
        self.workers = workers

    def play(self, cells: Sequence[Cell], chunks: Iterable[Span], order: Order) -> Generator[Chunk]:
        by_value = users_modules()
        packed = cache(lambda position: pack(cells[position], by_value))
        parallel = joblib.Parallel(self.workers, return_as="generator_unordered", batch_size=1, **self._backend())
        try:
            finished = parallel(joblib.delayed(play_sent_chunk)(packed(span.cell), span, order) for span in chunks)
            for chunk in finished:
                try:
                    yield chunk
                except GeneratorExit:
                    with warnings.catch_warnings(action="ignore"):  # joblib would warn of the cancelled tasks
                        finished.close()
                    raise
        except self.deaths as error:
            raise WorkerDiedError from error

    def _backend(self) -> dict[str, Any]:
        return {"backend": "loky", "max_nbytes": None, "initializer": follow_parent, "initargs": (os.getpid(),)}
