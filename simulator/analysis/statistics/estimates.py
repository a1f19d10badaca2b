"""Intervals. All are at 95%; where several are read together, `comparisons` widens each so that all hold at once."""

from math import sqrt
from typing import Final, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray
from scipy.special import stdtrit

from simulator.batch.intervals import Z_95, wilson, z_score

Floats = NDArray[np.float64]

# For a frame of differences: the rows whose interval lies to one side of zero.
ABOVE_ZERO: Final = pl.col("low") > 0
BELOW_ZERO: Final = pl.col("high") < 0


class Difference(NamedTuple):
    difference: float
    low: float
    high: float

    @property
    def sign(self) -> int:
        """0 unless the interval excludes zero."""
        return (self.low > 0) - (self.high < 0)


def with_share(frame: pl.DataFrame, count: str, name: str = "share", comparisons: int | pl.Expr = 1) -> pl.DataFrame:
    """Adds `count` as a share of `games`, with its Wilson interval from `low` to `high`.

    Rows that are ranked or picked by their own figures need `comparisons`, since luck helps to put one at the top.
    """
    counts = frame.with_columns(comparisons=comparisons).select(count, "games", "comparisons")
    bounds = [wilson(*row) for row in counts.iter_rows()]
    return frame.with_columns(
        (pl.col(count) / pl.col("games")).alias(name),
        low=pl.Series([low for low, _ in bounds], dtype=pl.Float64),
        high=pl.Series([high for _, high in bounds], dtype=pl.Float64),
    )


def mean_and_error(column: str, name: str) -> dict[str, pl.Expr]:
    """Aggregates whole numbers for `with_mean_interval`.

    Four imaginary games add to the spread: two that are one away, and two as far out as the furthest real one. They
    stand for the rare or extreme games that the sample did not meet.
    """
    values, games = pl.col(column), pl.len().cast(pl.Float64)
    furthest = pl.max_horizontal(values.max() - values.mean(), values.mean() - values.min(), 1)
    variance = values.var() + 2 * (1 + furthest**2) / (games - 1)
    return {name: values.mean(), f"{name}_error": (variance / games).sqrt()}


def with_mean_interval(frame: pl.DataFrame, mean: str, prefix: str = "", most: int | None = None) -> pl.DataFrame:
    """Replaces a mean's standard error with Student's interval. One game gives none."""
    reach = pl.Series(stdtrit(frame["games"].to_numpy() - 1.0, 0.975)) * pl.col(f"{mean}_error")
    bounds = {f"{prefix}low": (pl.col(mean) - reach).clip(0), f"{prefix}high": (pl.col(mean) + reach).clip(0, most)}
    return frame.with_columns(**bounds).drop(f"{mean}_error")


def paired(differences: ArrayLike, comparisons: int = 1, limit: float = 1.0) -> Difference:
    """The mean of one difference for each seed, which cannot be further from zero than `limit`.

    Imaginary seeds, as many up as down, stand for the rare seeds that the sample did not meet. Each is a whole game
    out, or as far as the furthest real one. On the wins of two variants alone this is Bonett and Price's interval.
    """
    values = np.asarray(differences, dtype=float)
    imaginary, step = 2 * _padding(comparisons), max(1.0, float(abs(values).max()))
    seeds = len(values) + imaginary
    centre = float(values.sum()) / seeds
    variance = (float(values @ values) + imaginary * step**2) / seeds - centre**2
    return _around(float(values.mean()), centre, variance / seeds, comparisons, limit)


def unpaired(wins: int, games: int, other_wins: int, other_games: int, comparisons: int = 1) -> Difference:
    """The first win rate less the second, from different games: Agresti and Caffo's interval."""
    first, spread = _padded_rate(wins, games, comparisons)
    second, other_spread = _padded_rate(other_wins, other_games, comparisons)
    return _around(wins / games - other_wins / other_games, first - second, spread + other_spread, comparisons)


def pairing_gain(won: ArrayLike, other_won: ArrayLike) -> float:
    """How many times as many games the same precision would take without shared seeds."""
    first, second = np.asarray(won, dtype=int), np.asarray(other_won, dtype=int)
    padded = np.append(first - second, [1, -1])
    apart = sum(_padded_rate(int(wins.sum()), len(wins))[1] for wins in (first, second))
    return apart / (float(padded.var()) / len(padded))


def rank_correlation(first: ArrayLike, second: ArrayLike) -> tuple[float, float]:
    """Spearman's, and the share of seeded shuffles that give one as far from zero. Both series must vary."""
    ranks = [pl.Series(np.asarray(series)).rank().to_numpy() for series in (first, second)]
    x, y = ((rank - rank.mean()) / np.linalg.norm(rank - rank.mean()) for rank in ranks)
    shuffled = np.random.default_rng(0).permuted(np.tile(y, (19_999, 1)), axis=1) @ x
    return float(x @ y), float((1 + (abs(shuffled) >= abs(x @ y) - 1e-9).sum()) / (1 + len(shuffled)))


def _padding(comparisons: int) -> float:
    """Imaginary games of each kind: one, and more as an interval is widened and must allow for rarer luck."""
    return (z_score(comparisons) / Z_95) ** 2


def _padded_rate(wins: int, games: int, comparisons: int = 1) -> tuple[float, float]:
    """With imaginary wins and losses; and its variance."""
    more = _padding(comparisons)
    rate = (wins + more) / (games + 2 * more)
    return rate, rate * (1 - rate) / (games + 2 * more)


def _around(estimate: float, centre: float, variance: float, comparisons: int, limit: float = 1.0) -> Difference:
    reach = z_score(comparisons) * sqrt(variance)
    return Difference(estimate, min(max(centre - reach, -limit), estimate), max(min(centre + reach, limit), estimate))
