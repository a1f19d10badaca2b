"""The race between plans spends trials only where the result is in doubt, and `skill` joins the bots into one scale."""

import numpy as np
import pytest

import simulator as sim
from strategies.brains.facts.weights import Weights
from strategies.brains.search.racing import Race, RoundPlan


def raced(worths, noise, seed=0):
    """The place of the winner, and the trials that it took."""
    random, plans, trials = np.random.default_rng(seed), [RoundPlan(Weights()) for _ in worths], 0
    race = Race(plans, 0.005)
    while race.in_doubt and trials < 100:
        shared = random.normal(0, 0.2)
        for plan in race.plans:
            plan.record(worths[plans.index(plan)] + shared + random.normal(0, noise))
        trials += len(race.plans)
        race.take_stock()
    return plans.index(race.plans[0]), trials


def test_plans_that_come_to_the_same_play_are_tried_once():
    assert raced([0.5] * 8, 0.0) == (0, 8)


def test_the_best_plan_is_found_through_noise_and_sooner_without():
    worths = [0.5, 0.45, 0.48, 0.58, 0.5, 0.42, 0.51, 0.47]
    noisy, clear = ([raced(worths, noise, seed) for seed in range(100)] for noise in (0.04, 0.002))
    assert [winner for winner, _ in noisy].count(3) > 85
    assert {winner for winner, _ in clear} == {3}
    assert np.mean([trials for _, trials in clear]) < np.mean([trials for _, trials in noisy])


def stories(strategy):
    games = sim.run("the-shepherds", strategy=strategy, heroes=3, games=3, jobs=1).games
    return games.select("outcome", "rounds", "decisions", "kills").rows()


@pytest.mark.parametrize(("skill", "bot"), [(1, "novice"), (2, "tactician"), (3, "planner")])
def test_a_whole_skill_is_a_shipped_bot(skill, bot):
    assert stories(f"player:skill={skill}") == stories(bot) != stories(f"player:skill={skill - 0.5}")


def test_more_skill_wins_more():
    bots = [f"player:skill={skill}" for skill in (0, 1, 2)]
    rates = sim.run("the-shepherds", strategy=bots, games=60, jobs=1).win_rates(by=["strategy"])["win_rate"]
    assert rates[0] < rates[1] < rates[2]
