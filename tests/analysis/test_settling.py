"""The games that are said to settle an unclear verdict do settle it."""

import numpy as np
import pytest

from simulator.analysis.statistics.estimates import Difference, paired
from simulator.analysis.statistics.settling import games_to_settle
from simulator.analysis.wording.figures import difference_words


def share_settled(games, comparisons, discordant, trials):
    """Of made-up comparisons that are unclear at first, with true differences of up to ten points."""
    rng, settled = np.random.default_rng(1), []
    while len(settled) < trials:
        truth = rng.uniform(-0.1, 0.1)
        chances = [(discordant - truth) / 2, 1 - discordant, (discordant + truth) / 2]
        first = rng.choice([-1, 0, 1], games, p=chances)
        if needed := games_to_settle(games, paired(first, comparisons), comparisons):
            longer = paired(np.append(first, rng.choice([-1, 0, 1], needed - games, p=chances)), comparisons)
            settled.append(not difference_words(longer.low, longer.high).startswith("unclear"))
    return np.mean(settled)


@pytest.mark.parametrize(("games", "comparisons", "discordant"), [(200, 1, 0.4), (1000, 6, 0.4), (100, 1, 0.12)])
def test_the_games_named_settle_about_four_verdicts_in_five(games, comparisons, discordant):
    assert 0.68 <= share_settled(games, comparisons, discordant, 300) <= 0.92


@pytest.mark.parametrize("seen", [Difference(0.1, 0.01, 0.2), Difference(0, -0.04, 0.04)])
def test_a_settled_verdict_needs_no_games(seen):
    assert games_to_settle(100, seen) is None


def test_a_mean_of_many_games_a_seed_is_not_told_to_play_far_too_many():
    """Its interval is at first nearly all imaginary seeds, which count for less and less."""
    rng = np.random.default_rng(0)
    needed = games_to_settle(16, paired(rng.normal(0, 0.1, 16), 8), 8)
    assert games_to_settle(needed, paired(rng.normal(0, 0.1, needed), 8), 8) is None
    assert games_to_settle(needed // 2, paired(rng.normal(0, 0.1, needed // 2), 8), 8)
