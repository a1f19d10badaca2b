import numpy as np
import polars as pl
import pytest
from scipy import stats

from simulator.analysis.statistics.estimates import paired, pairing_gain, rank_correlation, unpaired, with_share
from simulator.analysis.wording.figures import difference_words, percent


def covers(interval, truth):
    return interval.low <= truth <= interval.high


def paired_games(rng, games, gained, lost):
    return rng.choice([1, -1, 0], games, p=[gained, lost, 1 - gained - lost])


@pytest.mark.parametrize(("count", "games"), [(0, 10), (20, 20), (7, 30), (996, 1000)])
def test_shares_have_scipys_wilson_interval(count, games):
    row = with_share(pl.DataFrame({"games": [games], "count": [count]}), "count").row(0, named=True)
    assert (row["low"], row["high"]) == pytest.approx(stats.binomtest(count, games).proportion_ci(method="wilson"))


def test_paired_wins_have_bonett_and_prices_interval():
    gained, lost, games = 30, 12, 200
    up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    expected = stats.norm.interval(0.95, up - down, np.sqrt((up + down - (up - down) ** 2) / (games + 2)))
    found = paired([1] * gained + [-1] * lost + [0] * (games - gained - lost))
    assert found == pytest.approx((0.09, *expected))


@pytest.mark.parametrize(
    ("games", "gained", "lost"), [(50, 0.3, 0.1), (400, 0.2, 0.2), (100, 0.002, 0), (100, 0.03, 0), (200, 0.9, 0.01)]
)
def test_paired_intervals_cover_the_truth_even_when_few_games_differ(games, gained, lost):
    rng = np.random.default_rng(1)
    hits = [covers(paired(paired_games(rng, games, gained, lost)), gained - lost) for _ in range(2000)]
    assert np.mean(hits) >= 0.935


def test_twenty_variants_that_do_nothing_rarely_yield_a_finding():
    rng = np.random.default_rng(2)
    runs = paired_games(rng, (500, 20, 200), 0.2, 0.2)

    def false_alarms(comparisons):
        return np.mean([any(paired(variant, comparisons).sign for variant in run) for run in runs])

    assert false_alarms(20) <= 0.07
    assert false_alarms(1) > 0.5


@pytest.mark.parametrize(("rate", "games", "other", "other_games"), [(0.5, 40, 0.7, 300), (0.02, 10, 0.1, 100)])
def test_unpaired_intervals_cover_the_truth(rate, games, other, other_games):
    rng = np.random.default_rng(3)
    wins = zip(rng.binomial(games, rate, 3000), rng.binomial(other_games, other, 3000), strict=True)
    assert np.mean([covers(unpaired(a, games, b, other_games), rate - other) for a, b in wins]) >= 0.935


def test_pairing_saves_nothing_on_unrelated_games_and_much_on_related_ones():
    first, second = np.random.default_rng(4).random((2, 20_000))
    assert pairing_gain(first < 0.5, second < 0.6) == pytest.approx(1, abs=0.05)
    assert pairing_gain(first < 0.5, first < 0.6) == pytest.approx((0.25 + 0.24) / 0.09, rel=0.08)


def test_rank_correlation_is_scipys_with_its_permutation_test():
    printed, rates = [0, 0, 1, 1, 2, 2], [0.9, 0.4, 0.6, 0.6, 0.1, 0.5]
    correlation, p_value = rank_correlation(printed, rates)
    exact = stats.permutation_test(
        [rates], lambda own: abs(stats.spearmanr(printed, own)[0]), permutation_type="pairings", alternative="greater"
    )
    assert correlation == pytest.approx(stats.spearmanr(printed, rates)[0])
    assert p_value == pytest.approx(exact.pvalue, abs=0.015)


@pytest.mark.parametrize(
    ("low", "high", "words"),
    [
        (0.08, 0.14, "easier by 8 to 14 points"),
        (-0.14, -0.003, "harder by 0.3 to 14 points"),
        (-0.011, 0.004, "no difference larger than 2 points"),
        (-0.01, 0.12, "unclear, from 1 point harder to 12 easier"),
    ],
)
def test_a_difference_in_words(low, high, words):
    assert difference_words(low, high) == words


def test_only_never_and_always_read_as_0_and_100_percent():
    assert [percent(share) for share in (0, 0.0001, 0.004, 0.9999, 1)] == ["0%", "0.1%", "0.4%", "99.9%", "100%"]
