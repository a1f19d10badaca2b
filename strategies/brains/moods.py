"""How much more or less each concern counts in a position, as fitted to the tactician's games."""

from typing import Final

from librt.vecs import vec

from strategies.brains.measures import MEASURES
from strategies.brains.prospects import exponential, nonzero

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
ERRANDS: Final = 11
CONCERNS: Final = 12

# As a logarithm. It bounds what a mission unlike any in the fit can do.
_MOST: Final = 2.0


class Moods:
    """Each concern's factor is the exponential of a weight for every measure, and a bias."""

    def __init__(self, slopes: tuple[float, ...]) -> None:
        self.slopes = vec[float]([slope for slope in slopes])

    def factors(self, measures: vec[float]) -> vec[float]:
        factors = vec[float]([1.0] * CONCERNS)
        slopes, present = self.slopes, nonzero(measures)
        for concern in range(len(slopes) // (MEASURES + 1)):
            first = concern * (MEASURES + 1)
            total = slopes[first + MEASURES]
            for place in present:
                total += slopes[first + place] * measures[place]
            factors[concern] = exponential(max(min(total, _MOST), -_MOST))
        return factors
