"""The 95% Wilson score interval, which holds near 0% and 100%, and when a run stops on its width."""

from math import sqrt
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: int) -> tuple[float, float]:
    if games == 0:
        return 0.0, 1.0
    centre = (wins + Z_95**2 / 2) / (games + Z_95**2)
    half_width = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return (0.0 if wins == 0 else centre - half_width), (1.0 if wins == games else centre + half_width)
