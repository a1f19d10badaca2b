"""The numbers that house rules keep in a game."""

from collections.abc import Iterator, MutableMapping
from operator import index

from simulator.errors import InputError

Key = str | tuple[str, ...]

_JOIN = "\x1f"
_OURS = "\x1e"  # starts the keys under which dice are counted


class Counters(MutableMapping[Key, int]):
    """Whole numbers by name, such as `counters["alarm"]`, or by name and zone or hero: `counters["finds", zone]`.

    One that was never set reads as 0, and is not `in` the counters.
    """

    def __init__(self, values: dict[str, int], writable: bool) -> None:
        self._values = values
        self._writable = writable

    def __getitem__(self, key: Key) -> int:
        return self._values.get(_text(key), 0)

    def __contains__(self, key: object) -> bool:
        return _text(key) in self._values

    def __setitem__(self, key: Key, value: int) -> None:
        self._for_writing()[_text(key)] = index(value)

    def __delitem__(self, key: Key) -> None:
        self._for_writing().pop(_text(key), None)

    def __iter__(self) -> Iterator[Key]:
        return iter([tuple(key.split(_JOIN)) if _JOIN in key else key for key in self._values if key[:1] != _OURS])

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __repr__(self) -> str:
        return repr(dict(self))

    def get(self, key: Key, default: object = None) -> object:  # type: ignore[override]
        return self._values.get(_text(key), default)

    def setdefault(self, key: Key, default: int = 0) -> int:
        if key not in self:
            self[key] = default
        return self[key]

    def _for_writing(self) -> dict[str, int]:
        if not self._writable:
            raise TypeError("counters are read-only here: only a house rule's hooks that get a Referee change them")
        return self._values


def count_roll(values: dict[str, int], purpose: str) -> int:
    """How many dice were rolled for this purpose before."""
    before = values.get(_OURS + purpose, 0)
    values[_OURS + purpose] = before + 1
    return before


def _text(key: object) -> str:
    parts = key if isinstance(key, tuple) else (key,)
    if not all(isinstance(part, str) for part in parts):
        raise InputError(f"a counter is named by a text or a tuple of texts, not by {key!r}")
    return _JOIN.join(parts)
