"""Keeping results for later games."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

_PLACES: Final = 4093  # a prime, which spreads any keys


class RowCache:
    """Rows of numbers by key. A newer one replaces an older in its place, which keeps a long run's memory flat."""

    def __init__(self) -> None:
        self._keys = vec[i64]([-1] * _PLACES)
        self._rows = vec[vec[float]]([vec[float]()] * _PLACES)

    def recall(self, key: i64) -> vec[float]:
        """Empty if it is not here."""
        place = key % _PLACES
        return self._rows[place] if self._keys[place] == key else vec[float]()

    def keep(self, key: i64, row: vec[float]) -> vec[float]:
        place = key % _PLACES
        self._keys[place] = key
        self._rows[place] = row
        return row
