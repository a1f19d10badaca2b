"""95% intervals for a share of games. `comparisons` widens one, so that as many read together all hold at once."""

from math import sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

Z_95: Final = NormalDist().inv_cdf(0.975)

_FEW: Final = 3


class SeedSums(NamedTuple):
    """Sums over the seeds of a group, each of which has some games and wins some of them."""

    games: int
    wins: int
    games_squared: int
    wins_squared: int
    wins_by_games: int


def z_score(comparisons: int = 1) -> float:
    """Bonferroni's."""
    return NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1))


def wilson(wins: float, games: float, comparisons: int = 1) -> tuple[float, float]:
    """Wilson's score interval, as Brown, Cai and DasGupta amend it for very few wins or losses."""
    if games == 0:
        return 0.0, 1.0
    return _lower_end(wins, games, comparisons), 1 - _lower_end(games - wins, games, comparisons)


def pooled(sums: SeedSums) -> tuple[float, float]:
    """Wilson's interval, on as many independent games as these are worth, given that those of one seed share luck."""
    if sums.games_squared == sums.games:
        return wilson(sums.wins, sums.games)
    # Imaginary seeds, half all won and half all lost, stand for rare luck that the sample did not meet.
    size, imaginary = sums.games_squared / sums.games, Z_95**2
    rate = (sums.wins + size * imaginary / 2) / (sums.games + size * imaginary)
    scatter = sums.wins_squared - 2 * rate * sums.wins_by_games + rate**2 * sums.games_squared
    scatter += size**2 * imaginary / 2 * (rate**2 + (1 - rate) ** 2)
    if_all_alike = rate * (1 - rate) * (sums.games_squared + size**2 * imaginary)
    worth = min(if_all_alike / scatter / size, 1)
    return wilson(sums.wins * worth, sums.games * worth)


def _lower_end(wins: float, games: float, comparisons: int) -> float:
    if wins <= 0:
        return 0.0
    z = z_score(comparisons)
    end = (wins + z**2 / 2 - z * sqrt(wins * (games - wins) / games + z**2 / 4)) / (games + z**2)
    # Here the score's end lies so high that it can miss one time in six, and Poisson's is used. Widened, the score's
    # is too high for larger counts as well.
    if wins > _FEW * comparisons:
        return end
    from scipy.special import gammaincinv  # slow to import, and most runs never come here

    return min(end, float(gammaincinv(wins, 0.05 / comparisons)) / games)
