"""From wins at several levels of skill to a difficulty, a table's strength and its chance to win.

A strength is on the scale of log-odds: one more of it adds about 1 to the log-odds of winning a usual mission.
"""

from collections.abc import Mapping
from math import hypot
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import isotonic_regression, minimize
from scipy.special import expit, log_expit, logsumexp

from simulator.analysis.statistics.estimates import Floats
from simulator.batch.intervals import SeedSums, pooled

Wins = NDArray[np.bool_]  # by level and seed

# What is assumed before any game is seen. Spreads are standard deviations of log-odds.
_EASE_SPREAD: Final = 3.0
_SLOPE_SPREAD: Final = 0.5  # around 1
_STRENGTH_SPREAD: Final = 1.5  # around the mean of the levels
# How far a table's odds on one mission lie from those of a bot of its strength, and the weight of each guess.
_MISFITS: Final = np.array([0.2, 0.4, 0.7, 1.1, 1.6])
_MISFIT_WEIGHTS: Final = np.array([0.2, 0.3, 0.25, 0.15, 0.1])
_OTHER_GAME_SPREAD: Final = 0.7  # more misfit, in a game that the log lacks

_LEAST_GAIN: Final = 0.1  # of strength for each unit of skill, so that a strength means one skill
_STRENGTHS: Final = np.linspace(-5, 5, 81)
_LOG_ODDS: Final = np.linspace(-12, 12, 321)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def is_clearly_above(self, other: "Estimate") -> bool:
        """By Newcombe's interval for the difference of two shares."""
        return self.value - other.value > hypot(self.value - self.low, other.high - other.value)


def difficulty_of(won: Wins) -> Estimate:
    """The games lost in 100, over all levels."""
    (levels, seeds), lost = won.shape, (~won).sum(axis=0)
    total = int(lost.sum())
    low, high = pooled(SeedSums(won.size, total, seeds * levels**2, int(lost @ lost), total * levels))
    return Estimate(100 * total / won.size, 100 * low, 100 * high)


class SkillAxis(NamedTuple):
    """The strength of each level."""

    skills: Floats
    strengths: Floats

    @classmethod
    def fitted(cls, skills: Floats, missions: list[Wins]) -> "SkillAxis":
        """Rasch's model: log-odds are a mission's ease plus a level's strength."""
        count, levels = len(missions), len(skills)
        design = np.hstack([np.repeat(np.eye(count), levels, axis=0), np.tile(np.eye(levels), (count, 1))])
        wins = np.concatenate([won.sum(axis=1) for won in missions])
        games = np.repeat([won.shape[1] for won in missions], levels)
        prior = np.zeros(count + levels)
        strengths = _logistic_fit(design, wins, games, prior, prior + _EASE_SPREAD)[0][count:]
        rising = isotonic_regression(strengths - _LEAST_GAIN * skills).x + _LEAST_GAIN * skills
        return cls(skills, rising - rising.mean())

    def extended(self, most: float) -> "SkillAxis":
        """Past the last level, strength is taken to grow at its mean rate."""
        rate = float(np.ptp(self.strengths) / np.ptp(self.skills))
        top = self.strengths[-1] + rate * (most - self.skills[-1])
        return SkillAxis(np.append(self.skills, most), np.append(self.strengths, top))

    def skill_of(self, strength: Estimate) -> Estimate:
        return Estimate(*np.interp(strength, self.strengths, self.skills).tolist())


class Curve(NamedTuple):
    """The log-odds of winning one mission, as a line in strength: its ease and slope, and their covariance."""

    line: Floats
    covariance: Floats

    @classmethod
    def fitted(cls, won: Wins, axis: SkillAxis) -> "Curve":
        wins, games = won.sum(axis=1), np.full(len(won), won.shape[1])
        spreads = np.array([_EASE_SPREAD, _SLOPE_SPREAD])
        return cls(*_logistic_fit(_design(axis.strengths), wins, games, np.array([0.0, 1.0]), spreads))

    def at(self, strengths: Floats) -> tuple[Floats, Floats]:
        """The mean and the variance of the log-odds."""
        design = _design(strengths)
        return design @ self.line, ((design @ self.covariance) * design).sum(axis=1)


class Record(NamedTuple):
    """A table's games of one mission."""

    curve: Curve
    games: int
    wins: int


class TableSkill:
    """What a table's records say of it: a posterior over its strength and its misfit, worked out on a grid."""

    def __init__(self, records: Mapping[str, Record]) -> None:
        self._records = records
        self._evidence = {
            key: logsumexp(_log_density(record.curve) + _log_likelihood(record), axis=2)
            for key, record in records.items()
        }
        prior = np.log(_MISFIT_WEIGHTS) - (_STRENGTHS[:, None] / _STRENGTH_SPREAD) ** 2 / 2
        self._posterior: Floats = prior + sum(self._evidence.values())  # logarithms, by strength and misfit

    @property
    def strength(self) -> Estimate:
        return Estimate(*_quantiles(_STRENGTHS, _weights(self._posterior).sum(axis=1), [0.5, 0.025, 0.975]))

    def chance(self, key: str, curve: Curve, other_game: bool = False) -> Estimate:
        """On any mission. Where the table has played it, its own record counts for more than the others."""
        density = _log_density(curve, _OTHER_GAME_SPREAD * other_game) + self._posterior[:, :, None]
        if key in self._records:
            density += _log_likelihood(self._records[key]) - self._evidence[key][:, :, None]
        weights = _weights(density).sum(axis=(0, 1))
        low, high = expit(_quantiles(_LOG_ODDS, weights, [0.025, 0.975])).tolist()
        return Estimate(float(weights @ expit(_LOG_ODDS)), low, high)


def _design(strengths: Floats) -> Floats:
    return np.column_stack([np.ones(len(strengths)), strengths])


def _logistic_fit(
    design: Floats, wins: NDArray[np.int64], games: NDArray[np.int64], prior: Floats, spreads: Floats
) -> tuple[Floats, Floats]:
    """The likeliest weights under a normal prior, which keeps them finite at 0% and 100%; and their covariance."""

    def cost(weights: Floats) -> float:
        odds = design @ weights
        fit = wins @ log_expit(odds) + (games - wins) @ log_expit(-odds)
        return float((((weights - prior) / spreads) ** 2).sum() / 2 - fit)

    def gradient(weights: Floats) -> Floats:
        return np.asarray((weights - prior) / spreads**2 + (games * expit(design @ weights) - wins) @ design)

    def curvature(weights: Floats) -> Floats:
        rates = expit(design @ weights)
        return np.asarray(np.diag(spreads**-2) + design.T * (games * rates * (1 - rates)) @ design)

    best = minimize(cost, prior, jac=gradient, hess=curvature, method="trust-exact").x
    return best, np.linalg.inv(curvature(best)).astype(float)


def _log_density(curve: Curve, more_misfit: float = 0) -> Floats:
    """Of a table's log-odds on one mission; by strength, misfit and log-odds."""
    mean, variance = curve.at(_STRENGTHS)
    variances = (variance[:, None] + _MISFITS**2 + more_misfit**2)[:, :, None]
    density = -((_LOG_ODDS - mean[:, None, None]) ** 2) / variances / 2
    return np.asarray(density - logsumexp(density, axis=2, keepdims=True))


def _log_likelihood(record: Record) -> Floats:
    return np.asarray(record.wins * log_expit(_LOG_ODDS) + (record.games - record.wins) * log_expit(-_LOG_ODDS))


def _weights(logarithms: Floats) -> Floats:
    weights = np.exp(logarithms - logarithms.max())
    return np.asarray(weights / weights.sum())


def _quantiles(grid: Floats, weights: Floats, shares: list[float]) -> list[float]:
    """Each point's weight is spread over the step around it."""
    half = (grid[1] - grid[0]) / 2
    edges = np.append(grid - half, grid[-1] + half)
    return [float(end) for end in np.interp(shares, np.append(0, weights.cumsum()), edges)]
