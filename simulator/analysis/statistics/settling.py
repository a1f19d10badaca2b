"""How many games would settle a verdict that is unclear."""

from math import ceil, floor, log10, sqrt
from statistics import NormalDist
from typing import Final

import polars as pl

from simulator.analysis.statistics.estimates import Difference
from simulator.analysis.wording.figures import SMALL_DIFFERENCE, counted
from simulator.batch.intervals import Z_95, z_score

SETTLING_CHANCE: Final = 0.8

_STEP: Final = 1.05
_USUAL_DIFFERENCE: Final = 0.1  # the spread of true differences, which a few games would exaggerate


def games_to_settle(games: int, seen: Difference, comparisons: int = 1, near: float = SMALL_DIFFERENCE) -> int | None:
    """The games in all that would settle a difference four times in five. None if these `games` have settled it.

    It is settled once its interval excludes zero; or is all within five points, with the estimate within `near`.
    """
    if seen.sign or (max(-seen.low, seen.high) <= SMALL_DIFFERENCE and abs(seen.difference) <= near + 1e-9):
        return None
    # The imaginary seeds of `paired` widen an interval by less and less, so they are set apart from the real spread.
    z, total = z_score(comparisons), float(games)
    imaginary = 2 * (z / Z_95) ** 2
    variance = max((((seen.high - seen.low) / 2 / z * (games + imaginary)) ** 2 - imaginary) / games, 1 / games**2)
    noise = variance / games
    trust = _USUAL_DIFFERENCE**2 / (_USUAL_DIFFERENCE**2 + noise)
    while True:
        total *= _STEP
        narrower, new = z * sqrt(total * variance + imaginary) / (total + imaginary), 1 - games / total
        # The longer run includes these games, so its estimate strays from this one only by what the rest bring.
        spread = sqrt(noise * new * (new * trust + 1 - new))
        below = NormalDist(seen.difference * (1 - new + new * trust), spread).cdf
        small = min(max(SMALL_DIFFERENCE - narrower, 0), near, narrower)
        if below(narrower) - below(small) + below(-small) - below(-narrower) <= 1 - SETTLING_CHANCE:
            unit = 10 ** max(floor(log10(total)) - 1, 0)
            return int(ceil(total / unit) * unit)


def settle_words(games: int | None, each: str = "") -> str:
    """Such as `about 1,500 games a side would settle it`."""
    return f"about {' '.join(filter(None, [counted(games, 'game'), each]))} would settle it" if games else ""


def with_settling(differences: pl.DataFrame, games: str = "games", each: str = "a side") -> pl.DataFrame:
    """Adds `games_to_settle` to differences that hold at once, and says it in any `verdict` that is unclear."""
    rows = differences.select(games, *Difference._fields).rows()
    needed = [games_to_settle(played, Difference(*seen), len(rows)) for played, *seen in rows]
    frame = differences.with_columns(games_to_settle=pl.Series(needed, dtype=pl.Int64))
    if "verdict" not in frame.columns:
        return frame
    words = zip(frame["verdict"], needed, strict=True)
    return frame.with_columns(verdict=pl.Series([f"{own}; {settle_words(n, each)}" if n else own for own, n in words]))
