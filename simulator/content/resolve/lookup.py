"""Walking a file's lists and checking its ids, with each problem reported where it was written."""

from collections.abc import Collection, Iterator, Sequence
from typing import TypeVar

from simulator.content.tree import Spot
from simulator.errors import unknown

T = TypeVar("T")


def each(items: Sequence[T], spot: Spot) -> Iterator[tuple[T, Spot]]:
    return ((item, spot / n) for n, item in enumerate(items))


def known(spot: Spot, what: str, name: str, names: Collection[str]) -> str:
    """`name` if it is empty or among `names`. Otherwise this reports it and gives nothing."""
    if name and name not in names:
        spot.error(unknown(what, name, names))
        return ""
    return name


def all_known(spot: Spot, what: str, listed: Sequence[str], names: Collection[str]) -> tuple[str, ...]:
    return tuple(name for n, name in enumerate(listed) if known(spot / n, what, name, names))
