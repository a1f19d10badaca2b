"""Intervals, and runs that stop on their width."""

import random

import pytest
from scipy.stats import binomtest

import simulator as sim
from simulator.batch.intervals import wilson
from simulator.batch.precision import games_wanted
from tests.batch.running import run


@pytest.mark.parametrize(("wins", "games"), [(0, 5), (0, 50), (4, 9), (37, 100), (996, 1000), (20, 20)])
def test_wilson_agrees_with_scipy(wins, games):
    assert wilson(wins, games) == pytest.approx(tuple(binomtest(wins, games).proportion_ci(method="wilson")))


@pytest.mark.parametrize("rate", [0.02, 0.1, 0.5, 0.85])
def test_intervals_keep_their_coverage_when_stopping_on_width(rate):
    luck, trials, covered = random.Random(1), 1000, 0
    for _ in range(trials):
        wins = games = 0
        while (wanted := games_wanted(wins, games, 0.05)) > games:
            wins += sum(luck.random() < rate for _ in range(wanted - games))
            games = wanted
        low, high = wilson(wins, games)
        assert high - low <= 0.1
        covered += low <= rate <= high
    assert covered / trials >= 0.925


def test_precision_stops_each_cell_apart_but_variants_together(dash):
    rates = run(dash, strategy=["idle", "random"], set="actions=0,3", precision=0.08).win_rates()
    assert ((rates["high"] - rates["low"]) <= 0.16).all()
    assert rates.filter(strategy="idle")["games"].to_list() == [50] * 3
    (games,) = set(rates.filter(strategy="random")["games"])
    assert 50 < games <= 150  # 150 is enough at any win rate


def test_precision_stops_where_it_would_have_whatever_the_folder_holds(dash, out):
    fresh = run(dash, precision=0.1).games
    for games in (70, 130):
        run(dash, out, games=games)
        assert run(dash, out, precision=0.1).games.equals(fresh)


def test_precision_stops_at_the_same_game_for_any_jobs(dash):
    one, two = [sim.run(dash, strategy="random", precision=0.07, jobs=jobs).games for jobs in (1, 2)]
    assert len(one) > 100
    assert one.equals(two)
