"""Numbers as people read them."""

import re
from collections.abc import Callable, Iterable, Mapping
from math import ceil, log10
from typing import Any, Final

Row = Mapping[str, Any]
Columns = Mapping[str, Callable[[Row], object]]  # of a table: each heading, and how a row fills it

# An interval that includes zero and reaches further than this settles nothing.
SMALL_DIFFERENCE: Final = 0.05

_STEPS_ACROSS: Final = 5  # an interval in words spans at least this many of its last digit
_PLURALS: Final = {r"(hero|ss)$": r"\1es", r"([^aeiou])y$": r"\1ies", r"([sz])$": r"\1"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def plural(noun: str) -> str:
    """A noun that ends in a single s or in z is taken to be one already."""
    for ending, changed in _PLURALS.items():
        if re.search(ending, noun):
            return re.sub(ending, changed, noun)
    return f"{noun}s"


def games_text(counts: Iterable[int]) -> str:
    """`1,000 games`, or `400 to 2,400 games` where they differ."""
    sizes = sorted(set(counts)) or [0]
    return counted(sizes[0], "game") if len(sizes) == 1 else f"{sizes[0]:,} to {sizes[-1]:,} games"


def listed(items: Iterable[str], most: int = 6, separator: str = ", ", link: str = "and") -> str:
    """`a, b and c`; or `a, b and 9 more`."""
    words = list(items)
    if len(words) > most + 1:
        words[most:] = [f"{len(words) - most:,} more"]
    return f" {link} ".join(filter(None, [separator.join(words[:-1]), *words[-1:]]))


def percent(share: float, decimals: int = 0) -> str:
    """Never rounds to 0% or 100% what is not."""
    if share in (0, 1):
        return f"{share:.0%}"
    decimals = max(decimals, not 0.01 <= share <= 0.99)
    least = 0.01 / 10**decimals
    return f"{min(max(share, least), 1 - least):.{decimals:d}%}"


def decimals_for(low: float, high: float, least: int = 0) -> int:
    """Of percentage points, enough that rounding the ends of this interval costs it next to no coverage."""
    return max(least, ceil(-log10(100 * (high - low) / _STEPS_ACROSS)))


def share_words(row: Row, column: str = "win_rate", noun: str = "game") -> str:
    """For a sentence: `62% of 400 games (57% to 67%)`."""
    share, low, high = (percent(row[name], decimals_for(row["low"], row["high"])) for name in (column, "low", "high"))
    return f"{share} of {counted(row['games'], noun)} ({low} to {high})"


def share_figures(row: Row, column: str = "win_rate", prefix: str = "") -> str:
    """For a table: `62.0% (57.2 to 66.6)`."""
    low, high = row[prefix + "low"], row[prefix + "high"]
    decimals = decimals_for(low, high, 1)
    return f"{row[column]:.{decimals}%} ({100 * low:.{decimals}f} to {100 * high:.{decimals}f})"


def points_figures(row: Row, column: str = "difference") -> str:
    """For a table: `+11.0 (+8.1 to +13.9)`."""
    form = f".{decimals_for(row['low'], row['high'], 1)}f"
    return f"{100 * row[column]:+z{form}} ({100 * row['low']:+{form}} to {100 * row['high']:+{form}})"


def points(difference: float, decimals: int = 0) -> str:
    size = 100 * abs(difference)
    decimals = max(decimals, size < 1)
    return f"{max(size, 0.1**decimals):.{decimals:d}f}"


def points_range(low: float, high: float) -> str:
    """For an interval on one side of zero: `8 to 14 points`."""
    nearer, further = (points(end, decimals_for(low, high)) for end in sorted([low, high], key=abs))
    return f"{nearer} to {further} points"


def difference_words(low: float, high: float) -> str:
    """What a change does to the game, from the interval of its change in win rate."""
    if low > 0 or high < 0:
        return f"{'easier' if low > 0 else 'harder'} by {points_range(low, high)}"
    if max(-low, high) <= SMALL_DIFFERENCE:
        return f"no difference larger than {counted(ceil(100 * max(-low, high)), 'point')}"
    return f"unclear, from {_of_points(points(low))} harder to {points(high)} easier"


def _of_points(size: str) -> str:
    return f"{size} point{'s' * (size != '1')}"
