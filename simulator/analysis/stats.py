"""Intervals. All are at 95%; where several are read together, `comparisons` widens each so that all hold at once."""

from math import sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import ArrayLike
from scipy.special import stdtrit

from simulator.batch.intervals import wilson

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


def with_share(frame: pl.DataFrame, count: str, name: str = "share") -> pl.DataFrame:
    """Adds `count` as a share of `games`, with its Wilson interval from `low` to `high`."""
    bounds = [wilson(hits, games) for hits, games in frame.select(count, "games").iter_rows()]
    return frame.with_columns(
        (pl.col(count) / pl.col("games")).alias(name),
        low=pl.Series([low for low, _ in bounds], dtype=pl.Float64),
        high=pl.Series([high for _, high in bounds], dtype=pl.Float64),
    )


def with_mean_interval(frame: pl.DataFrame, mean: str, deviation: str, prefix: str = "") -> pl.DataFrame:
    """Replaces a standard deviation over `games` with Student's interval for the mean. One game gives none."""
    reach = pl.Series(stdtrit(frame["games"].to_numpy() - 1.0, 0.975)) * pl.col(deviation) / pl.col("games").sqrt()
    bounds = {f"{prefix}low": (pl.col(mean) - reach).clip(0), f"{prefix}high": pl.col(mean) + reach}
    return frame.with_columns(**bounds).drop(deviation)


def paired(differences: ArrayLike, comparisons: int = 1, step: float = 1.0, limit: float = 1.0) -> Difference:
    """The mean of one difference for each seed, which cannot be further from zero than `limit`.

    Two imaginary seeds, one `step` up and one down, keep the interval honest when few seeds differ. On the wins of two
    variants this is exactly Bonett and Price's interval.
    """
    values = np.asarray(differences, dtype=float)
    padded = np.append(values, [step, -step])
    return _around(float(values.mean()), float(padded.mean()), float(padded.var()) / len(padded), comparisons, limit)


def unpaired(wins: int, games: int, other_wins: int, other_games: int, comparisons: int = 1) -> Difference:
    """The first win rate less the second, from different games: Agresti and Caffo's interval."""
    (first, spread), (second, other_spread) = _padded_rate(wins, games), _padded_rate(other_wins, other_games)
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


def _padded_rate(wins: int, games: int) -> tuple[float, float]:
    """With one more win and one more loss; and its variance."""
    rate = (wins + 1) / (games + 2)
    return rate, rate * (1 - rate) / (games + 2)


def _around(estimate: float, centre: float, variance: float, comparisons: int, limit: float = 1.0) -> Difference:
    reach = NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1)) * sqrt(variance)  # Bonferroni
    return Difference(estimate, min(max(centre - reach, -limit), estimate), max(min(centre + reach, limit), estimate))
