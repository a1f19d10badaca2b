"""How many games a cell needs for a precision. It depends on the rows alone, never on the clock or the workers."""

from bisect import bisect_left

from simulator.batch.intervals import wilson

# Cells are played in waves that end on multiples of this.
STEP = 50


def games_wanted(wins: int, games: int, precision: float) -> int:
    """Where the next wave ends: `games` itself once the interval is narrow enough."""
    if games == 0:
        return STEP

    def is_enough(total: int) -> bool:
        low, high = wilson(wins * total / games, total)
        return high - low <= 2 * precision

    # An early rate is rough, so a wave at most doubles the games.
    totals = range(games, 2 * games + 1, STEP)
    return totals[min(bisect_left(totals, True, key=is_enough), len(totals) - 1)]
