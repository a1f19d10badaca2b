"""Noticing when something that a cached result was worked out from has changed.

The bots keep their assessment of the mission and their search of the turn from one action to the next. Working one out
afresh can change a choice, so only the position decides when, never which rules or watchers are plugged in.
"""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class Watch:
    """Show it the same things in the same order each time, and then ask `changed`. It compares each of them exactly."""

    def __init__(self) -> None:
        self._numbers = vec[i64](capacity=64)
        self._objects: list[object] = []
        self._next_number: i64 = 0
        self._next_object: i64 = 0
        self._changed = True

    def number(self, value: i64) -> None:
        place = self._next_number
        self._next_number = place + 1
        if place == len(self._numbers):
            self._numbers = append(self._numbers, value)
            self._changed = True
        elif self._numbers[place] != value:
            self._numbers[place] = value
            self._changed = True

    def numbers(self, values: vec[i64], first: i64 = 0) -> None:
        """Those from `first` on."""
        known, place = self._numbers, self._next_number
        for index in range(first, len(values)):
            if place < len(known) and known[place] == values[index]:
                place += 1
            else:
                self._next_number = place
                self.number(values[index])
                known, place = self._numbers, self._next_number
        self._next_number = place

    def flag(self, value: bool) -> None:
        self.number(1 if value else 0)

    def value(self, value: object) -> None:
        """One that is replaced, never changed in place."""
        place = self._next_object
        self._next_object = place + 1
        if place == len(self._objects):
            self._objects.append(value)
            self._changed = True
        elif self._objects[place] is not value:
            self._changed = self._changed or self._objects[place] != value
            self._objects[place] = value

    def changed(self) -> bool:
        """Since the last time that this was asked."""
        changed = self._changed
        if self._next_number < len(self._numbers) or self._next_object < len(self._objects):
            self._numbers = self._numbers[: self._next_number]
            self._objects = self._objects[: self._next_object]
            changed = True
        self._next_number = self._next_object = 0
        self._changed = False
        return changed
