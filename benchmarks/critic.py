"""Fitting `strategies.brains.prospects` to games, by temporal differences."""

from collections import deque
from typing import NamedTuple

import numpy as np
from scipy.special import expit
from training import CELLS

from strategies.brains import measures as m

UNITS = 20
TRACE = 0.75  # how much of a round's target comes from the rounds after the next
MEMORY = 24_000  # games
BATCH, RATE, DECAY = 512, 0.003, 2e-5

# No asset may count against the heroes, and no trouble for them: the bots would act on a chance correlation.
ASSETS = [m.PARTY, m.GONE, m.STRENGTH, m.ARMOR, m.BREAKERS, m.SKILLS, m.POWER, m.FIRE_PARTS, m.FIRE]
TROUBLES = [
    *[m.WAY, m.ROOMS, m.DRAWS, m.LACKING, m.XP_TO_GO, m.PRESSURE, m.HOLD_OUT, m.WOUNDS, m.FRAIL, m.BESET],
    *[*range(m.HORDE, m.HORDE + 9), m.SURGES, m.OTHER_SURGES, m.MONSTER, m.MONSTER_NEAR, m.TOKENS, m.LAST_LIFE],
]


class Story(NamedTuple):
    """One game: the measures at the start of each round, and how it ended."""

    cell: int
    rounds: np.ndarray
    won: float


class Critic:
    def __init__(self, units: tuple[float, ...], random: np.random.Generator) -> None:
        self.random = random
        self.units = np.reshape(units, (-1, m.MEASURES + 2))
        if not units:
            self.units = random.normal(0, 0.1, (UNITS, m.MEASURES + 2))
        # These take up what differs between missions. The bots never see them.
        self.marks = np.zeros(len(CELLS))
        self.stories: deque[Story] = deque(maxlen=MEMORY)
        self._moments = [[np.zeros_like(part), np.ones_like(part) * 1e-5] for part in (self.units, self.marks)]

    def chances(self, measures: np.ndarray, cells: np.ndarray) -> np.ndarray:
        totals = measures @ self.units[:, :-2].T + self.units[:, -2]
        return expit(totals / (1 + abs(totals)) @ self.units[:, -1] + self.marks[cells])

    def fit(self, steps: int) -> None:
        measures = np.concatenate([story.rounds for story in self.stories])
        lengths = np.array([len(story.rounds) for story in self.stories])
        cells = np.repeat([story.cell for story in self.stories], lengths)
        targets = self._targets(self.chances(measures, cells), lengths)
        for step in range(steps):
            rows = self.random.integers(len(measures), size=BATCH)
            self._learn(measures[rows], cells[rows], targets[rows], RATE * (1 - step / steps))

    def _targets(self, chances: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """Backwards from the end of every game at once."""
        ends = np.cumsum(lengths) - 1
        targets = np.zeros(len(chances))
        targets[ends] = [story.won for story in self.stories]
        for back in range(1, lengths.max()):
            rows = ends[lengths > back] - back
            targets[rows] = TRACE * targets[rows + 1] + (1 - TRACE) * chances[rows + 1]
        return targets

    def _learn(self, measures: np.ndarray, cells: np.ndarray, targets: np.ndarray, rate: float) -> None:
        """One step of Adam on the cross-entropy."""
        totals = measures @ self.units[:, :-2].T + self.units[:, -2]
        squeeze = 1 / (1 + abs(totals))
        errors = (expit(totals * squeeze @ self.units[:, -1] + self.marks[cells]) - targets) / BATCH
        inner = errors[:, None] * self.units[:, -1] * squeeze**2
        slopes = np.column_stack([inner.T @ measures, inner.sum(0), errors @ (totals * squeeze)]) + DECAY * self.units
        marks = np.bincount(cells, errors, len(CELLS)) + 20 * DECAY * self.marks
        for part, slope, (mean, square) in zip((self.units, self.marks), (slopes, marks), self._moments, strict=True):
            mean[:] += 0.1 * (slope - mean)
            square[:] += 0.005 * (slope**2 - square)
            part[:] -= rate * mean / (np.sqrt(square) + 1e-8)
        self.units[:, [*ASSETS, -1]] = self.units[:, [*ASSETS, -1]].clip(min=0)
        self.units[:, TROUBLES] = self.units[:, TROUBLES].clip(max=0)

    def rounded(self) -> tuple[float, ...]:
        return tuple((self.units.round(3) + 0.0).ravel().tolist())
