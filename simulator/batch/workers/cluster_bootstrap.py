"""What a Dask worker runs first. It is sent as source, so it works with no hordesim and under any Python."""

import pickle
import sys

from distributed import get_worker


def installed() -> str:
    """Equal on two machines if they play the same games and can read each other's pickled code."""
    try:
        import simulator.errors  # noqa: F401
    except ImportError:
        return "no hordesim"
    try:
        from simulator.batch.cells import hashes
        from simulator.batch.workers import worker  # noqa: F401
    except ImportError as error:
        return f"a hordesim that cannot be imported ({error})"
    return f"hordesim {hashes.engine_id()} on Python {sys.version_info.major}.{sys.version_info.minor}"


def run_if_installed(wanted: str, task: bytes) -> tuple[str, str, object]:
    """The worker's address, what it has, and the task's result if that is what was wanted."""
    found = installed()
    return get_worker().address, found, pickle.loads(task)() if found == wanted else None
