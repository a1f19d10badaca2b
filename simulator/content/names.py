"""Keys and edges, however they were typed."""

import re

from simulator.names import normalize_id

_SPELLINGS = {
    "colour": "color",
    "hidden_colours": "hidden_colors",
    "armour": "armor",
    "ignores_armour": "ignores_armor",
}
_EDGE = re.compile(r"([a-z]{1,3}-?[0-9]{1,4})-([a-z]{1,3}-?[0-9]{1,4})")


def normalize_key(text: str) -> str:
    key = normalize_id(text).replace("-", "_")
    return _SPELLINGS.get(key, key)


def other_spellings(key: str) -> list[str]:
    return [spelling for spelling, meant in _SPELLINGS.items() if meant == key]


def title(identifier: str) -> str:
    return identifier.replace("-", " ").title()


def parse_edge(text: str) -> tuple[str, str] | None:
    """The two cells of `B1-C1`, in the same order whichever way round they were written."""
    match = _EDGE.fullmatch(normalize_id(text))
    if not match:
        return None
    first, second = sorted(cell.replace("-", "").upper() for cell in match.groups())
    return first, second
