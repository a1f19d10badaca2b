"""What each spawn card does, and how often a run of them asks for more miniatures than the box has left."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.counts import sum_of
from simulator.core.state.catalog import Catalog
from simulator.model.enemies import SpawnLine
from simulator.model.numbers import EnemyType
from simulator.model.value import LEVELS, NONE

_MOST_SPARE: Final = 48
_MOST_CARDS: Final = 16


class Line:
    """One card at one danger level."""

    def __init__(self, catalog: Catalog, line: SpawnLine, copies: i64) -> None:
        placing = line.type in ("spawn", "rush", "boss")
        self.copies = copies
        self.kind: EnemyType = catalog.enemy_number.get(line.enemy, NONE)
        self.places: i64 = line.count if placing and self.kind != NONE else 0
        self.rushes = line.type == "rush"
        self.brings_boss = line.type == "boss"
        self.doubles = line.type == "double"
        # A special card counts as a part of an activation.
        self.activates = 0.0 if placing or self.kind == NONE else 1.0 if line.type == "activation" else 0.3


class SpawnOdds:
    def __init__(self, catalog: Catalog) -> None:
        self.rule = catalog.rules.shortage
        self.kinds = catalog.kind_count
        self.lines = [
            [Line(catalog, card.lines[level], card.count) for card in catalog.spawn_cards]
            for level in range(len(LEVELS))
        ]
        self._tables = vec[vec[float]]([vec[float]()] * (len(LEVELS) * catalog.kind_count))

    def shortages(self, level: i64, kind: EnemyType, spare: i64, cards: i64) -> float:
        """The extra activations that a type can expect from so many cards of a full deck, for want of miniatures."""
        if len(self._tables[level * self.kinds + kind]) == 0:
            self._tables[level * self.kinds + kind] = self._table(level, kind)
        table = self._tables[level * self.kinds + kind]
        return table[min(cards, _MOST_CARDS) * (_MOST_SPARE + 1) + min(spare, _MOST_SPARE)]

    def _table(self, level: i64, kind: EnemyType) -> vec[float]:
        """By cards to draw, then by spare miniatures."""
        width: i64 = _MOST_SPARE + 1
        table = vec[float]([0.0] * (width * (_MOST_CARDS + 1)))
        deck = float(sum_of(vec[i64]([line.copies for line in self.lines[level]])))
        placing = [line for line in self.lines[level] if line.kind == kind and line.places > 0 and line.copies > 0]
        for cards in range(i64(_MOST_CARDS) if self.rule != "none" else i64(0)):
            for spare in range(width):
                otherwise = table[cards * width + spare]
                expected = otherwise
                for line in placing:
                    missing = max(line.places - spare, 0)
                    now = float(min(missing, 1) if self.rule == "once" else missing)
                    later = table[cards * width + max(spare - line.places, 0)]
                    expected += float(line.copies) / deck * (now + later - otherwise)
                table[(cards + 1) * width + spare] = expected
        return table
