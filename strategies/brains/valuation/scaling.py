"""How much more or less each concern counts in a position, as fitted to the tactician's games."""

from typing import Final

from librt.vecs import vec

from strategies.brains.valuation.features import FEATURES
from strategies.brains.valuation.network import exponential, nonzero

HASTE: Final = 0
KILLS: Final = 1
DEATH: Final = 2
WOUNDS: Final = 3
GREED: Final = 4
COHESION: Final = 5
HUNT: Final = 6
DOORS: Final = 7
LOAD: Final = 8
LEVELS: Final = 9
MONSTERS: Final = 10
TASKS: Final = 11
CONCERNS: Final = 12

# As a logarithm. It bounds what a mission unlike any in the fit can do.
_MOST: Final = 2.0


class Scaling:
    """Each concern's factor is the exponential of a weight for every feature, and a bias."""

    def __init__(self, slopes: tuple[float, ...]) -> None:
        self.slopes = vec[float]([slope for slope in slopes])

    def factors(self, features: vec[float]) -> vec[float]:
        factors = vec[float]([1.0] * CONCERNS)
        slopes, present = self.slopes, nonzero(features)
        for concern in range(len(slopes) // (FEATURES + 1)):
            first = concern * (FEATURES + 1)
            total = slopes[first + FEATURES]
            for place in present:
                total += slopes[first + place] * features[place]
            factors[concern] = exponential(max(min(total, _MOST), -_MOST))
        return factors
