"""Each shipped bot is stronger than the one below it, and blunders cost games."""

import pytest

import simulator as sim


def win_rate(strategy, missions, games):
    return sim.run(missions, strategy=strategy, games=games, jobs=1).win_rates(by=[])["win_rate"].item()


@pytest.mark.parametrize("missions", ["the-shepherds", ["hold-the-hospital", "last-train-out"]])
def test_each_rung_beats_the_one_below(missions):
    """The planner's lead takes minutes to show, so benchmarks/bots.py measures that."""
    random, novice, tactician = (win_rate(bot, missions, 25) for bot in ("random", "novice", "tactician"))
    assert random < novice < tactician - 0.05, (random, novice, tactician)


def test_blunders_lose_games():
    assert win_rate("tactician:blunder=0.6", "danse-macabre", 20) < win_rate("tactician", "danse-macabre", 20) - 0.25
