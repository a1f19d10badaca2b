"""Finding the best of several plans in few trials."""

from math import sqrt
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.facts.weights import Weights

# How much better than the usual plan another must look, in standard deviations of one trial.
_USUAL_MARGIN: Final = 0.25
_HOPE: Final = 1.0  # in standard errors: a plan further behind the leader drops out


class RoundPlan:
    """A style of play for one round, perhaps with everyone sent to one task, or told to end in one zone."""

    def __init__(self, weights: Weights, heading: Zone = NONE, rally: Zone = NONE) -> None:
        self.weights = weights
        self.heading = heading
        self.rally = rally
        self.results = vec[float]()
        self.mean = 0.0

    def record(self, result: float) -> None:
        self.results = append(self.results, result)
        self.mean += (result - self.mean) / float(len(self.results))


class Race:
    """All the plans still in it are tried under each sample of luck. The first plan is the usual one."""

    def __init__(self, plans: list[RoundPlan], negligible: float) -> None:
        self.usual = plans[0]
        self.plans = plans  # the best first
        self.negligible = negligible  # a difference that is not worth more trials
        self.in_doubt = len(plans) > 1

    def take_stock(self) -> None:
        """After each sample."""
        distinct: list[RoundPlan] = []
        for plan in sorted(self.plans, key=lambda plan: plan is not self.usual):
            if not any(other.mean == plan.mean for other in distinct):  # else it came to the same play
                distinct.append(plan)
        samples = float(len(self.usual.results))
        noise = _noise(distinct)
        margin = _USUAL_MARGIN * noise / sqrt(samples)
        distinct.sort(key=lambda plan: -plan.mean - (margin if plan is self.usual else 0.0))
        error = noise * sqrt(2.0 / samples)
        bar = distinct[0].mean - _HOPE * error
        room: i64 = max(i64(9.0 / sqrt(samples)), 2)
        self.plans = [plan for plan in distinct[:room] if plan.mean >= bar]
        self.in_doubt = len(self.plans) > 1 or samples < 2.0
        if self.usual not in self.plans:
            self.plans.append(self.usual)
        self.in_doubt = self.in_doubt and len(self.plans) > 1 and error > self.negligible


def mean_of(values: list[float]) -> float:
    """Not by `sum`, which rounds differently from Python 3.12 on."""
    total = 0.0
    for value in values:
        total += value
    return total / float(len(values))


def _noise(plans: list[RoundPlan]) -> float:
    """The standard deviation of one trial, apart from the luck that all plans shared. At first, that of the plans."""
    count, samples = float(len(plans)), len(plans[0].results)
    overall = mean_of([plan.mean for plan in plans])
    squares = 0.0
    for sample in range(samples):
        shared = mean_of([plan.results[sample] for plan in plans]) - overall
        for plan in plans:
            residual = plan.results[sample] - shared - (plan.mean if samples > 1 else overall)
            squares += residual * residual
    return sqrt(squares / (max(count - 1.0, 1.0) * max(float(samples) - 1.0, 1.0)))
