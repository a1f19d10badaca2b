"""Fitting `strategies.brains.valuation.network` to games, by temporal differences."""

from collections import deque
from typing import NamedTuple

import numpy as np
from scipy.special import expit
from training import CELLS

from strategies.brains.valuation import features as ft

UNITS = 20
TRACE = 0.75  # how much of a round's target comes from the rounds after the next
MEMORY = 24_000  # games
BATCH, RATE, DECAY = 512, 0.003, 2e-5

# No asset may count against the heroes, and no trouble for them: the bots would act on a chance correlation.
ASSETS = [ft.PARTY, ft.GONE, ft.STRENGTH, ft.ARMOR, ft.BREAKERS, ft.SKILLS, ft.POWER, ft.FIRE_PARTS, ft.FIRE]
TROUBLES = [
    *[
        ft.WAY,
        ft.ROOMS,
        ft.DRAWS,
        ft.LACKING,
        ft.XP_TO_GO,
        ft.PRESSURE,
        ft.HOLD_OUT,
        ft.WOUNDS,
        ft.FRAIL,
        ft.OUTNUMBERED,
    ],
    *[
        *range(ft.HORDE, ft.HORDE + 9),
        ft.ACTIVATIONS,
        ft.OTHER_ACTIVATIONS,
        ft.MONSTER,
        ft.MONSTER_NEAR,
        ft.TOKENS,
        ft.LAST_LIFE,
    ],
]


class Story(NamedTuple):
    """One game: the features at the start of each round, and how it ended."""

    cell: int
    rounds: np.ndarray
    won: float


class Critic:
    def __init__(self, units: tuple[float, ...], random: np.random.Generator) -> None:
        self.random = random
        self.units = np.reshape(units, (-1, ft.FEATURES + 2))
        if not units:
            self.units = random.normal(0, 0.1, (UNITS, ft.FEATURES + 2))
        # These take up what differs between missions. The bots never see them.
        self.marks = np.zeros(len(CELLS))
        self.stories: deque[Story] = deque(maxlen=MEMORY)
        self._moments = [[np.zeros_like(part), np.ones_like(part) * 1e-5] for part in (self.units, self.marks)]

    def chances(self, features: np.ndarray, cells: np.ndarray) -> np.ndarray:
        totals = features @ self.units[:, :-2].T + self.units[:, -2]
        return expit(totals / (1 + abs(totals)) @ self.units[:, -1] + self.marks[cells])

    def fit(self, steps: int) -> None:
        features = np.concatenate([story.rounds for story in self.stories])
        lengths = np.array([len(story.rounds) for story in self.stories])
        cells = np.repeat([story.cell for story in self.stories], lengths)
        targets = self._targets(self.chances(features, cells), lengths)
        for step in range(steps):
            rows = self.random.integers(len(features), size=BATCH)
            self._learn(features[rows], cells[rows], targets[rows], RATE * (1 - step / steps))

    def _targets(self, chances: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """Backwards from the end of every game at once."""
        ends = np.cumsum(lengths) - 1
        targets = np.zeros(len(chances))
        targets[ends] = [story.won for story in self.stories]
        for back in range(1, lengths.max()):
            rows = ends[lengths > back] - back
            targets[rows] = TRACE * targets[rows + 1] + (1 - TRACE) * chances[rows + 1]
        return targets

    def _learn(self, features: np.ndarray, cells: np.ndarray, targets: np.ndarray, rate: float) -> None:
        """One step of Adam on the cross-entropy."""
        totals = features @ self.units[:, :-2].T + self.units[:, -2]
        squeeze = 1 / (1 + abs(totals))
        errors = (expit(totals * squeeze @ self.units[:, -1] + self.marks[cells]) - targets) / BATCH
        inner = errors[:, None] * self.units[:, -1] * squeeze**2
        slopes = np.column_stack([inner.T @ features, inner.sum(0), errors @ (totals * squeeze)]) + DECAY * self.units
        marks = np.bincount(cells, errors, len(CELLS)) + 20 * DECAY * self.marks
        for part, slope, (mean, square) in zip((self.units, self.marks), (slopes, marks), self._moments, strict=True):
            mean[:] += 0.1 * (slope - mean)
            square[:] += 0.005 * (slope**2 - square)
            part[:] -= rate * mean / (np.sqrt(square) + 1e-8)
        self.units[:, [*ASSETS, -1]] = self.units[:, [*ASSETS, -1]].clip(min=0)
        self.units[:, TROUBLES] = self.units[:, TROUBLES].clip(max=0)

    def rounded(self) -> tuple[float, ...]:
        return tuple((self.units.round(3) + 0.0).ravel().tolist())
