"""Plays chunks on a Dask cluster. Imported only when a scheduler is given, as Dask is an extra."""

import asyncio
import inspect
import logging
import pickle
from collections.abc import Callable, Coroutine, Generator, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import partial
from typing import Any

from distributed import Client, KilledWorker
from distributed.comm.core import CommClosedError

from simulator.batch.cells.cell import Cell
from simulator.batch.cells.span import Span
from simulator.batch.notes import note
from simulator.batch.workers import cluster_bootstrap
from simulator.batch.workers.pools import RemotePool
from simulator.batch.workers.worker import Chunk, Order, SentCell, play_sent_chunk
from simulator.errors import InputError, PlayError

WAIT_SECONDS = 30
WATCH_SECONDS = 1.0


class ClusterPool(RemotePool):
    deaths = (KilledWorker, CancelledError)

    def __init__(self, client: Any, cells: Sequence[Cell]) -> None:
        super().__init__(cells, max(1, sum(client.nthreads().values())))
        self._client = client
        self._ours = cluster_bootstrap.installed()

    def play(self, chunks: Iterable[Span], order: Order) -> Generator[Chunk]:
        try:
            yield from super().play(chunks, order)
        except (InputError, PlayError):
            raise
        except Exception as error:
            # Dask reports the loss in several ways, one of which looks like a worker's death.
            if isinstance(error, CommClosedError) or self._client.status != "running":
                raise InputError(
                    "the connection to the Dask scheduler was lost; a run with `out` resumes where it stopped"
                ) from error
            raise

    async def watch(self, address: str) -> None:
        """Keeps `workers` up with a cluster that grows or shrinks, and says when it has none."""
        had_some = True
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            try:
                threads = sum((await self._client.scheduler.ncores()).values())
            except OSError:
                continue  # a lost scheduler is for `play` to report
            self.workers = max(1, threads)
            if had_some and not threads:
                note(
                    f"the scheduler at {address} has lost all its workers. The run waits until one joins; "
                    "if you stop it instead, a run with `out` resumes where it stopped."
                )
            elif threads and not had_some:
                note("a worker has joined, and the run goes on.")
            had_some = threads > 0

    def _submit(self, cell: SentCell, span: Span, order: Order) -> Future[Any]:
        return _in_background(self._client, self._run(pickle.dumps(partial(play_sent_chunk, cell, span, order))))

    async def _run(self, task: bytes) -> object:
        # Every task checks its worker, because one may join in mid-run.
        sent = self._client.submit(_remotely(cluster_bootstrap.run_if_installed, self._ours, task), pure=False)
        try:
            # Dask mishandles a cancelled gather, so this one is left to end, quietly, on the release.
            quiet = asyncio.gather(self._client.gather(sent, asynchronous=True), return_exceptions=True)
            [answer] = await asyncio.shield(quiet)
        finally:
            sent.release()
        if isinstance(answer, BaseException):
            raise answer
        address, theirs, result = answer
        _check_worker(address, theirs, self._ours)
        return result


@contextmanager
def connect(address: str, cells: Sequence[Cell]) -> Iterator[ClusterPool]:
    # Made in two steps, because a client that fails to connect and is not closed holds up Python's exit for a minute.
    client: Any = object.__new__(Client)
    try:
        client.__init__(address, set_as_default=False)
    except (OSError, ValueError) as error:
        client.close()
        raise InputError(f"cannot reach a Dask scheduler at {address!r}: {error}") from error
    try:
        _wait_for_a_worker(client, address)
        for worker, theirs in client.run(_remotely(cluster_bootstrap.installed), on_error="ignore").items():
            _check_worker(worker, theirs, cluster_bootstrap.installed())
        pool = ClusterPool(client, cells)
        watching = _in_background(client, pool.watch(address))
        try:
            yield pool
        finally:
            watching.cancel()
    finally:
        _close(client)


def _wait_for_a_worker(client: Any, address: str) -> None:
    if client.nthreads():
        return
    note(f"the scheduler at {address} has no workers yet; waiting up to {WAIT_SECONDS} seconds for one.")
    demand = client.submit(int, pure=False)  # an adaptive cluster starts a worker only when a task is waiting
    try:
        client.wait_for_workers(1, timeout=WAIT_SECONDS)
    except TimeoutError as error:
        raise InputError(f"the scheduler at {address} has no workers; start one with `dask worker`") from error
    finally:
        demand.release()


def _check_worker(address: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise InputError(
            f"the worker at {address} has {theirs}, but this is {ours}: install the same on both, or stop that worker"
        )


def _remotely(function: Callable[..., object], *arguments: object) -> Callable[[], object]:
    """A call to a function of `cluster_bootstrap`, made only of built-ins, so that any worker can unpickle it."""
    names = {"source": inspect.getsource(cluster_bootstrap), "arguments": arguments}
    return partial(eval, f"exec(source) or {function.__name__}(*arguments)", names)


def _in_background(client: Any, work: Coroutine[None, None, object]) -> Future[object]:
    return asyncio.run_coroutine_threadsafe(work, client.loop.asyncio_loop)


def _close(client: Any) -> None:
    """Closed while it tries to reconnect, a client logs a long traceback of its own cancellation."""

    def worth_logging(record: logging.LogRecord) -> bool:
        return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))

    logger = logging.getLogger("distributed.client")
    logger.addFilter(worth_logging)
    try:
        client.close()
    finally:
        logger.removeFilter(worth_logging)
