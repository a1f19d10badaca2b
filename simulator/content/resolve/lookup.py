"""Walking a file's lists and checking its ids, with each problem reported where it was written."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeVar

from simulator.content.schema.cards import Item
from simulator.content.tree import Spot
from simulator.errors import unknown
from simulator.names import normalize_id

T = TypeVar("T")


def each(items: Sequence[T], spot: Spot) -> Iterator[tuple[T, Spot]]:
    return ((item, spot / n) for n, item in enumerate(items))


def known(spot: Spot, what: str, name: str, names: Collection[str]) -> str:
    """`name` if it is empty or among `names`. Otherwise this reports it and gives nothing."""
    if name and name not in names:
        spot.error(unknown(what, name, names))
        return ""
    return name


def singular(word: str, enemies: Collection[str]) -> str:
    """A spawn line reads "2 walkers" as well as "2 walker"."""
    return next((one for one in (word, word.removesuffix("s"), word.removesuffix("ies") + "y") if one in enemies), word)


def ids_of(spot: Spot, what: str, listed: Sequence[str], items: Mapping[str, Item]) -> tuple[str, ...]:
    """As `all_known`, but an item may be given by its name, if no other has that name."""

    def id_of(word: str) -> str:
        named = [] if word in items else [key for key, item in items.items() if normalize_id(item.name) == word]
        return named[0] if len(named) == 1 else word

    return all_known(spot, what, [id_of(word) for word in listed], items)


def all_known(spot: Spot, what: str, listed: Sequence[str], names: Collection[str]) -> tuple[str, ...]:
    return tuple(name for n, name in enumerate(listed) if known(spot / n, what, name, names))
