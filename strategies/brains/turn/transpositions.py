"""Remembering the worth of plans that different orders of the same steps lead to."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.model.value import NONE
from strategies.brains.turn.plan import UNKNOWN


class TranspositionTable:
    """The worth of plans that have been thought through.

    It grows rather than drop one. A plan met again by another course may get a slightly different worth, so which
    entries were dropped, and with that the numbers of the cards in the keys, would show in the play.
    """

    def __init__(self) -> None:
        self._keys = vec[i64]([NONE] * 256)
        self._worths = vec[float]([0.0] * 256)
        self._used = vec[i64]([0] * 128)  # the first `_count` are the slots in use
        self._count: i64 = 0

    def forget(self) -> None:
        for place in range(self._count):
            self._keys[self._used[place]] = NONE
        self._count = 0

    def recall(self, key: i64) -> float:
        slot = self._slot(key)
        return self._worths[slot] if self._keys[slot] == key else UNKNOWN

    def keep(self, key: i64, worth: float) -> None:
        if self._count == len(self._used):
            self._grow()
        slot = self._slot(key)
        if self._keys[slot] == NONE:
            self._keys[slot] = key
            self._used[self._count] = slot
            self._count += 1
        self._worths[slot] = worth

    def _slot(self, key: i64) -> i64:
        keys = self._keys
        last: i64 = len(keys) - 1
        slot = key & last
        while keys[slot] != key and keys[slot] != NONE:
            slot = (slot + 1) & last
        return slot

    def _grow(self) -> None:
        keys, worths, used = self._keys, self._worths, self._used
        self._keys = vec[i64]([NONE] * (2 * len(keys)))
        self._worths = vec[float]([0.0] * (2 * len(keys)))
        self._used = vec[i64]([0] * len(keys))
        self._count = 0
        for slot in used:
            self.keep(keys[slot], worths[slot])
