"""The chance of winning from a position, as a small network fitted to the tactician's games judges it."""

from librt.vecs import vec
from mypy_extensions import i64

from strategies.brains.valuation.features import FEATURES


class ValueNetwork:
    """The log odds are a sum of units. Each has a weight for every feature, a bias and a height, and is an S-curve."""

    def __init__(self, units: tuple[float, ...]) -> None:
        self.units = vec[float]([weight for weight in units])

    def evaluate(self, features: vec[float], slopes: vec[float]) -> float:
        """The chance. It also adds to `slopes`, if there are any, how the log odds change with each feature."""
        units = self.units
        log_odds = 0.0
        present = nonzero(features)
        first: i64 = 0
        while first < len(units):
            total = units[first + FEATURES]
            for place in present:
                total += units[first + place] * features[place]
            squeeze = 1.0 / (1.0 + abs(total))
            height = units[first + FEATURES + 1] * squeeze
            log_odds += height * total
            steepness = height * squeeze
            for place in range(len(slopes)):
                slopes[place] += steepness * units[first + place]
            first += FEATURES + 2
        odds = exponential(max(min(log_odds, 12.0), -12.0))
        return odds / (1.0 + odds)


def nonzero(features: vec[float]) -> vec[i64]:
    return vec[i64]([place for place in range(len(features)) if features[place] != 0.0])


def exponential(power: float) -> float:
    """Near enough, and by arithmetic alone, which every machine rounds alike."""
    result = 1.0 + power / 256.0
    for _squaring in range(i64(8)):
        result *= result
    return result
