"""From the length of games to minutes at a table. All sums are of logarithms, as errors are in proportion."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from simulator.analysis.statistics.estimates import Floats

# Assumed, as no people's times exist to measure them by. Each is a standard deviation.
_PACE_SPREAD: Final = 0.4  # between tables
_EVENING_SPREAD: Final = 0.15  # between games of the same length at one table
_UNPRINTED_SPREAD: Final = 0.25  # between a game with printed times and one without
# The spread of a few games is steadied by some imaginary ones.
_USUAL_SPREAD: Final = 0.15
_IMAGINARY_GAMES: Final = 3


class Length(NamedTuple):
    """How long the games of one mission are that end one way, in no unit."""

    games: int
    mean: float
    variance: float

    @classmethod
    def of(cls, turns: NDArray[np.int64], zones: int) -> "Length":
        """The geometric mean of heroes' turns and zones: a larger board takes longer to lay out, and to read."""
        logs = np.log(np.maximum(turns, 1) * zones) / 2
        scatter = float(logs.var()) * len(logs) + _IMAGINARY_GAMES * _USUAL_SPREAD**2
        return cls(len(logs), float(logs.mean()), scatter / (len(logs) - 1 + _IMAGINARY_GAMES))


class Calibration(NamedTuple):
    """The fit to printed times. Errors are mean minutes, each quest's from a fit to the others."""

    quests: int
    offset: float
    variance: float
    error: float
    error_of_mean: float  # of always guessing the mean

    @classmethod
    def fitted(cls, lengths: Floats, minutes: Floats) -> "Calibration":
        offsets = np.log(minutes) - lengths
        guesses = np.exp(lengths + _mean_of_others(offsets)), _mean_of_others(minutes)
        errors = [float(abs(guess - minutes).mean()) for guess in guesses]
        return cls(len(minutes), float(offsets.mean()), float(offsets.var(ddof=1)), *errors)


class Subject(NamedTuple):
    """Games of one mission that end one way."""

    mission: str
    unprinted_game: str  # its game, if that has no printed times
    length: Length


class Minutes(NamedTuple):
    minutes: float
    low: float
    high: float
    p10: float
    p90: float


class Clock:
    """Minutes by the printed times; or, given a table's own, by those.

    A time is the sum of the fit, the table's pace, what is peculiar to the mission, and the luck of one game. All are
    taken as normal, so each estimate is a conditional mean.
    """

    def __init__(self, fit: Calibration, timed: Sequence[tuple[Subject, Sequence[float]]] = ()) -> None:
        self._fit = fit
        self._subjects = [subject for subject, _ in timed]
        self._common = fit.variance / fit.quests + (_PACE_SPREAD**2 if timed else 0)
        self._gaps = np.array([np.log(minutes).mean() - fit.offset - own.length.mean for own, minutes in timed])
        noise = [_one_game(subject.length) / len(minutes) for subject, minutes in timed]
        shared = np.array([self._shared(subject) for subject in self._subjects]).reshape(len(timed), len(timed))
        self._precision = np.linalg.inv(shared + np.diag(noise))

    @property
    def pace(self) -> float:
        """The table's times as a multiple of the printed ones."""
        return exp(self._common * float((self._precision @ self._gaps).sum()))

    def minutes(self, subject: Subject) -> Minutes:
        shared = self._shared(subject)
        centre = self._fit.offset + subject.length.mean + float(shared @ self._precision @ self._gaps)
        doubt = self._covariance(subject, subject) - float(shared @ self._precision @ shared)
        typical = float(stdtrit(self._fit.quests - 1, 0.975)) * sqrt(doubt)
        one = float(stdtrit(self._fit.quests - 1, 0.9)) * sqrt(doubt + _one_game(subject.length))
        return Minutes(*(exp(centre + reach) for reach in (0, -typical, typical, -one, one)))

    def _shared(self, subject: Subject) -> Floats:
        return np.array([self._covariance(subject, other) for other in self._subjects])

    def _covariance(self, first: Subject, second: Subject) -> float:
        return (
            self._common
            + _UNPRINTED_SPREAD**2 * (first.unprinted_game == second.unprinted_game != "")
            + self._fit.variance * (first.mission == second.mission)
            + first.length.variance / first.length.games * (first == second)
        )


def _one_game(length: Length) -> float:
    return length.variance + _EVENING_SPREAD**2


def _mean_of_others(values: Floats) -> Floats:
    return np.asarray((values.sum() - values) / (len(values) - 1))
