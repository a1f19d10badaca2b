"""Which engine played a run: a command gives the same games under that one only."""

from simulator.batch.results import Results


def engine_of(run: Results) -> str:
    return run.manifest.engine


def other_engine(run: Results) -> str:
    """Why this hordesim may play the run's games differently; empty if it played them."""
    return run.manifest.other_engine()
