"""Plays chunks on a Dask cluster. Imported only when a scheduler is given, as Dask is an extra."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from typing import Any

from distributed import Client, KilledWorker
from joblib._dask import DaskDistributedBackend

from simulator.batch.identity import engine_id
from simulator.batch.pools import ProcessPool
from simulator.errors import InputError

WAIT_SECONDS = 30


class _Backend(DaskDistributedBackend):  # type: ignore[misc]
    def effective_n_jobs(self, n_jobs: int) -> int:
        """Told that a cluster has one thread, joblib would play in this process instead."""
        return max(n_jobs, 2)

    def submit(self, func: object, callback: Callable[[object], None]) -> Future[object]:
        """Left alone, joblib waits for ever on a task that the scheduler has given up."""
        future: Future[object] = super().submit(func, callback)
        future.add_done_callback(lambda done: callback(done.exception()) if done.exception() else None)
        return future


class ClusterPool(ProcessPool):
    deaths = (KilledWorker, CancelledError)

    def __init__(self, client: Any) -> None:
        super().__init__(max(1, sum(client.nthreads().values())))
        self._client = client

    def _backend(self) -> dict[str, Any]:
        if self._client.status != "running":
            raise InputError("the connection to the Dask scheduler was lost; a run with `out` resumes where it stopped")
        return {"backend": _Backend(client=self._client)}


@contextmanager
def connect(address: str) -> Iterator[ClusterPool]:
    # Made in two steps, because a client that fails to connect and is not closed holds up Python's exit for a minute.
    client: Any = object.__new__(Client)
    try:
        client.__init__(address, set_as_default=False)
    except (OSError, ValueError) as error:
        client.close()
        raise InputError(f"cannot reach a Dask scheduler at {address!r}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=WAIT_SECONDS)
        except TimeoutError as error:
            raise InputError(f"the scheduler at {address} has no workers; start one with `dask worker`") from error
        _check_versions(client)
        yield ClusterPool(client)


def _check_versions(client: Any) -> None:
    def installed() -> str:  # nested so that it travels by value, to workers that may have no hordesim
        try:
            from simulator.batch import identity
        except ImportError:
            return "no hordesim"
        return f"hordesim {identity.engine_id()}"

    ours = f"hordesim {engine_id()}"
    if client.run_on_scheduler(installed) == "no hordesim":  # it only unpacks tasks, so its version may differ
        raise InputError(f"the scheduler at {client.scheduler.address} has no hordesim: install it there too")
    for worker, theirs in client.run(installed, on_error="ignore").items():
        if theirs != ours:
            raise InputError(f"the worker at {worker} has {theirs}, but this is {ours}: install one version on both")
