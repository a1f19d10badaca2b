"""Numbers as people read them."""

import re
from collections.abc import Callable, Iterable, Mapping
from math import ceil
from typing import Any, Final

Row = Mapping[str, Any]
Columns = Mapping[str, Callable[[Row], object]]  # of a table: each heading, and how a row fills it

# An interval that includes zero and reaches further than this settles nothing.
SMALL_DIFFERENCE: Final = 0.05

_PLURALS: Final = {"hero": "heroes", "boss": "bosses"}


def counted(count: int, noun: str) -> str:
    usual = f"{noun[:-1]}ies" if re.search("[^aeiou]y$", noun) else f"{noun}s"
    return f"{count:,} {noun if count == 1 else _PLURALS.get(noun, usual)}"


def games_text(counts: Iterable[int]) -> str:
    """`1,000 games`, or `400 to 2,400 games` where they differ."""
    sizes = sorted(set(counts)) or [0]
    return counted(sizes[0], "game") if len(sizes) == 1 else f"{sizes[0]:,} to {sizes[-1]:,} games"


def listed(items: Iterable[str], most: int = 6) -> str:
    """`a, b and c`; or `a, b and 9 more`."""
    words = list(items)
    if len(words) > most + 1:
        words[most:] = [f"{len(words) - most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def percent(share: float) -> str:
    """Never rounds to 0% or 100% what is not."""
    return f"{share:.0%}" if 0.01 <= share <= 0.99 or share in (0, 1) else f"{min(max(share, 0.001), 0.999):.1%}"


def share_words(row: Row, column: str = "win_rate") -> str:
    """For a sentence: `62% of 400 games (57% to 67%)`."""
    return (
        f"{percent(row[column])} of {counted(row['games'], 'game')} ({percent(row['low'])} to {percent(row['high'])})"
    )


def share_figures(row: Row, column: str = "win_rate", prefix: str = "") -> str:
    """For a table: `62.0% (57.2 to 66.6)`."""
    return f"{row[column]:.1%} ({100 * row[prefix + 'low']:.1f} to {100 * row[prefix + 'high']:.1f})"


def points_figures(row: Row, column: str = "difference") -> str:
    """For a table: `+11.0 (+8.1 to +13.9)`."""
    return f"{100 * row[column]:+z.1f} ({100 * row['low']:+.1f} to {100 * row['high']:+.1f})"


def points(difference: float) -> str:
    size = 100 * abs(difference)
    return f"{size:.0f}" if size >= 1 else f"{max(size, 0.1):.1f}"


def points_range(low: float, high: float) -> str:
    """For an interval on one side of zero: `8 to 14 points`."""
    nearer, further = (points(end) for end in sorted([low, high], key=abs))
    return f"about {_of_points(nearer)}" if nearer == further else f"{nearer} to {further} points"


def difference_words(low: float, high: float) -> str:
    """What a change does to the game, from the interval of its change in win rate."""
    if low > 0 or high < 0:
        return f"{'easier' if low > 0 else 'harder'} by {points_range(low, high)}"
    if max(-low, high) <= SMALL_DIFFERENCE:
        return f"no difference larger than {counted(ceil(100 * max(-low, high)), 'point')}"
    return f"unclear, from {_of_points(points(low))} harder to {points(high)} easier"


def _of_points(size: str) -> str:
    return f"{size} point{'s' * (size != '1')}"
