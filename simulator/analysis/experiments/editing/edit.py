"""One edit, and a draft: several edits together."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from simulator.analysis.wording.figures import listed
from simulator.analysis.wording.printed import capitalized

Tables = dict[str, Any]


@dataclass(frozen=True)
class Edit:
    kind: str  # edits of one kind are expected to have like effects
    text: str  # an order, such as `remove the spawn token at H1`
    tables: Tables = field(compare=False)  # what a file that extends the mission says
    guess: float  # its effect on the log-odds of winning, before any game
    touches: frozenset[str]  # no two edits of a draft touch one thing
    size: int = 1


Draft = tuple[Edit, ...]


def size_of(draft: Draft) -> int:
    return sum(edit.size for edit in draft)


def touched_by(draft: Draft) -> frozenset[str]:
    return frozenset().union(*(edit.touches for edit in draft))


def text_of(draft: Draft) -> str:
    return capitalized(listed([edit.text for edit in draft], len(draft)) or "no change")


def tables_of(draft: Draft) -> Tables:
    return _joined(edit.tables for edit in draft)


def _joined(parts: Iterable[Tables]) -> Tables:
    """Lists, which are those under `add` and `remove`, are joined."""
    whole: Tables = {}
    for key, value in (item for part in parts for item in part.items()):
        if key in whole and isinstance(value, dict):
            whole[key] = _joined([whole[key], value])
        else:
            whole[key] = whole[key] + value if key in whole and isinstance(value, list) else value
    return whole
