"""Numbers as people read them."""

from collections.abc import Iterable


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def games_text(counts: Iterable[int]) -> str:
    """`1,000 games`, or `400 to 2,400 games` where they differ."""
    sizes = sorted(set(counts)) or [0]
    return counted(sizes[0], "game") if len(sizes) == 1 else f"{sizes[0]:,} to {sizes[-1]:,} games"
