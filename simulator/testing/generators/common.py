"""What the generators share."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from hypothesis import strategies as st

from simulator.content import load_box
from simulator.content.loading import build_box, build_scenario
from simulator.content.mechanisms import Group
from simulator.content.resolve.tables import Box
from simulator.content.tree import Findings

T = TypeVar("T")
Table = dict[str, Any]

COLORS = st.sampled_from(["blue", "green"])


@cache
def box_of(game: str) -> Box:
    return load_box(game)


def one_from(items: Iterable[T]) -> st.SearchStrategy[T]:
    return st.sampled_from(list(items))


def words_of(game: str, group: Group, words: Iterable[str]) -> list[str]:
    """Those that need no mechanism which the game lacks."""
    return [word for word in words if not box_of(game).why_not(group, word)]


def keys_for(game: str, kind: str, **keys: st.SearchStrategy[Any]) -> Table:
    return {key: values for key, values in keys.items() if not box_of(game).why_not("keys", f"{kind}.{key}")}


def loads(file: Table) -> bool:
    """Keys that are drawn one by one may leave each other unread, and such a mission or pack is refused."""
    findings = Findings()
    if "map" in file:
        build_scenario(file, None, (), {}, None, findings)
    else:
        build_box(file["game"], [file], None, findings)
    return not findings.errors


def cards_of(game: str, *kinds: str) -> list[str]:
    return [name for name, card in box_of(game).cards.items() if card.kind in kinds]


def table(required: Table, **optional: st.SearchStrategy[Any]) -> st.SearchStrategy[Table]:
    """A required value may be a strategy or a constant."""
    drawn = {key: value if isinstance(value, st.SearchStrategy) else st.just(value) for key, value in required.items()}
    return st.fixed_dictionaries(drawn, optional=optional)


def few(strategy: st.SearchStrategy[T], most: int = 2, least: int = 0) -> st.SearchStrategy[list[T]]:
    return st.lists(strategy, min_size=least, max_size=most)


def some_of(most: int, options: Table) -> st.SearchStrategy[Table]:
    """A table with a few of these keys."""
    pairs = st.one_of([st.tuples(st.just(key), values) for key, values in options.items()])
    return few(pairs, most).map(dict)
