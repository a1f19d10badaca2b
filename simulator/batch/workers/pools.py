"""Where chunks are played: in this process, or in worker processes on this machine."""

import os
import pickle
import sys
import threading
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from functools import lru_cache
from itertools import groupby, islice
from typing import Any
from uuid import uuid4

import joblib
from joblib.externals.loky import BrokenProcessPool, ProcessPoolExecutor

from simulator.batch.cells.cell import Cell
from simulator.batch.cells.span import Span
from simulator.batch.workers.worker import Chunk, Order, SentCell, follow_parent, play_chunk, play_local_chunk
from simulator.errors import InputError
from simulator.play.code.packing import pack

CHUNKS_PER_WORKER = 2  # one to play and one waiting, which also bounds what can pile up behind a slow disk
IDLE_SECONDS = 300
_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class WorkerDiedError(Exception):
    """The chunks that had not come back are lost, and may be sent again."""


class Pool:
    """Plays in this process, where a bot can be debugged and need not be picklable."""

    workers = 1

    def __init__(self, cells: Sequence[Cell]) -> None:
        self._cells = cells

    def play(self, chunks: Iterable[Span], order: Order) -> Generator[Chunk]:
        """Yields the chunks as they finish, in any order."""
        for position, spans in groupby(chunks, key=lambda span: span.cell):
            table = self._cells[position].table()
            for span in spans:
                yield play_chunk(self._cells[position], table, span, order)


class RemotePool(Pool):
    """Plays in other processes, which are sent the user's code as it is when the pool is made."""

    deaths: tuple[type[BaseException], ...] = ()

    def __init__(self, cells: Sequence[Cell], workers: int) -> None:
        super().__init__(cells)
        self.workers = workers
        self._run_id = uuid4().hex
        self._code = {key: _packed_code(cell) for key, cell in {_code_key(cell): cell for cell in cells}.items()}

    def play(self, chunks: Iterable[Span], order: Order) -> Generator[Chunk]:
        spans, sent_cell = iter(chunks), lru_cache(maxsize=1)(self._sent_cell)
        pending: set[Future[Any]] = set()
        try:
            while True:
                for span in islice(spans, max(CHUNKS_PER_WORKER * self.workers - len(pending), 0)):
                    pending.add(self._submit(sent_cell(span.cell), span, order))
                if not pending:
                    return
                # With no timeout, Windows would not notice Ctrl-C.
                for future in wait(pending, timeout=0.5, return_when=FIRST_COMPLETED).done:
                    pending.remove(future)
                    if isinstance(result := future.result(), Exception):
                        raise result
                    yield result
        except BaseException as error:
            self._abandon(pending)
            if isinstance(error, self.deaths):
                raise WorkerDiedError from error
            raise

    def _submit(self, cell: SentCell, span: Span, order: Order) -> Future[Any]:
        raise NotImplementedError

    def _abandon(self, pending: set[Future[Any]]) -> None:
        for future in pending:
            future.cancel()

    def _sent_cell(self, position: int) -> SentCell:
        cell = self._cells[position]
        data = pickle.dumps((cell.label, cell.scenario))
        return SentCell(data, self._code[_code_key(cell)], "" if cell.is_shipped else self._run_id)


def _code_key(cell: Cell) -> tuple[int, ...]:
    return id(cell.strategy), *map(id, cell.effects)


def _packed_code(cell: Cell) -> bytes:
    try:
        return pack((cell.strategy, cell.effects))
    except Exception as error:
        raise InputError(
            f"the bot {cell.label.strategy} or a house rule cannot be sent to workers: {error}. "
            "Make that object inside a function, which `functools.cache` may wrap, or run with one job."
        ) from error


class ProcessPool(RemotePool):
    """Has its processes to itself, so it can kill them. They then serve the next run that would start the same ones."""

    deaths = (BrokenProcessPool,)

    def __init__(self, cells: Sequence[Cell], workers: int) -> None:
        super().__init__(cells, workers)
        self._surroundings = workers, _working_folder(), dict(os.environ), list(sys.path)
        self._executor: Any = None

    def release(self) -> None:
        if self._executor is not None:
            _SPARE.swap((self._surroundings, self._executor), wanted=None)

    def _submit(self, cell: SentCell, span: Span, order: Order) -> Future[Any]:
        if self._executor is None:
            self._executor = _SPARE.swap(None, wanted=self._surroundings) or self._start()
        future: Future[Any] = self._executor.submit(play_local_chunk, cell, span, order)
        return future

    def _abandon(self, pending: set[Future[Any]]) -> None:
        executor, self._executor = self._executor, None
        if executor is not None:
            executor.shutdown(kill_workers=True)

    def _start(self) -> Any:
        share = str(max(joblib.cpu_count() // self.workers, 1))  # for a bot's numeric libraries
        return ProcessPoolExecutor(
            self.workers,
            timeout=IDLE_SECONDS,
            initializer=follow_parent,
            initargs=(os.getpid(),),
            env={name: os.environ.get(name, share) for name in _THREAD_LIMITS},
        )


@contextmanager
def local_workers(cells: Sequence[Cell], workers: int) -> Iterator[ProcessPool]:
    pool = ProcessPool(cells, workers)
    try:
        yield pool
    finally:
        pool.release()


def _working_folder() -> tuple[str, int]:
    """With its inode, as a folder may be made again under the same name."""
    return os.getcwd(), os.stat(os.curdir).st_ino  # noqa: PTH109, PTH116


class _Spare:
    """The idle processes of the last run, with the surroundings that they started in."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._held: dict[int, tuple[object, Any] | None] = {}  # by process, since a fork cannot use its parent's

    def swap(self, new: tuple[object, Any] | None, wanted: object) -> Any:
        """Gives the executor that was held if it has the wanted surroundings, and otherwise ends it."""
        with self._lock:
            old, self._held[os.getpid()] = self._held.get(os.getpid()), new
        if old is None:
            return None
        surroundings, executor = old
        if surroundings == wanted:
            return executor
        executor.shutdown(kill_workers=True)
        return None


_SPARE = _Spare()
