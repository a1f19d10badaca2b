"""Checks the numbers and names that size a run."""

from collections.abc import Iterable
from numbers import Integral, Real

from simulator.errors import InputError, unknown

MAX_GAMES = 999_999_999
MAX_JOBS = 512
MAX_CELLS = 20_000
MAX_SEED = 2**63 - 1
FINEST_PRECISION = 0.0001
OPTIONAL_TABLES = ("heroes", "rounds", "usage")


def checked_count(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError(f"{name} must be a whole number from {low} to {high:,}, not {value!r}")
    return int(value)


def checked_seed(seed: int) -> int:
    return checked_count("seed", seed, 0, MAX_SEED)


def checked_jobs(jobs: int | None) -> int | None:
    """None, or joblib's -1, is one for each core."""
    return None if jobs in (None, -1) else checked_count("jobs", jobs, 1, MAX_JOBS)


def checked_precision(precision: object) -> float | None:
    if precision is None:
        return None
    if not isinstance(precision, Real) or not FINEST_PRECISION <= float(precision) < 0.5:
        raise InputError(
            f"precision must be at least {FINEST_PRECISION} and under 0.5, not {precision!r}; 0.02 means ±2 points"
        )
    return float(precision)


def checked_tables(tables: Iterable[str]) -> tuple[str, ...]:
    names = [name.strip() for text in ([tables] if isinstance(tables, str) else tables) for name in text.split(",")]
    for name in names:
        if name not in ("games", *OPTIONAL_TABLES):
            raise InputError(unknown("table", name, OPTIONAL_TABLES))
    return tuple(name for name in OPTIONAL_TABLES if name in names)
