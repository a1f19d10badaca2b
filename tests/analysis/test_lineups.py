from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

import simulator as sim
from simulator.analysis.experiments.race import Entrant
from simulator.analysis.questions.lineups import Lineups

STURDY = {"heroes": {"ann": {"health": 5}, "silas": {"health": 5}, "nelly": {"health": 1}}}


@pytest.fixture(scope="module")
def raced(gamble, quick):
    """One wound kills Nelly, three kill most others, and only Ann and Silas outlive both blows."""
    return sim.lineups(
        gamble((0.5, 1), (0.5, 3)), heroes=2, rules=STURDY, games=80, first_games=40, finalists=3, **quick
    )


def made_up(raced, teams, won):
    """A race of one stage, from each team's wins by seed."""
    cell = raced.results.cell(raced.results.labels[0].id)
    cells = [replace(cell, label=replace(cell.label, named_heroes=team)) for team in teams]
    return Lineups(raced.results, [Entrant(*pair) for pair in zip(cells, won, strict=True)], len(won[0]))


def test_the_best_team_wins_and_equal_teams_tie(raced):
    final = raced.finalists
    assert final.select("lineup", "win_rate", "rank", "tied").row(0) == ("ann,silas", 1, 1, False)
    assert final.select("rank", "tied").rows()[1:] == [(2, True), (2, True)]


def test_each_stage_drops_half_and_the_final_is_on_fresh_seeds(raced):
    assert raced.teams["games"].to_list() == [160] * 4 + [80] * 4 + [40] * 7
    assert raced.results.games["index"].max() == 79


def test_contributions_and_synergies_find_what_was_built_in(raced):
    heroes = raced.contributions
    assert set(heroes["hero"][:2]) == {"ann", "silas"}
    assert heroes["hero"][-1] == "nelly"
    assert heroes["high"][-1] < 0
    assert raced.synergies.select("hero", "partner").row(0) == ("ann", "silas")
    assert raced.synergies["low"][0] > 0


def test_no_team_is_said_to_have_won_most_when_others_are_level(gamble, quick):
    answer = sim.lineups(gamble((1, 1)), heroes=1, rules=STURDY, games=2, finalists=3, **quick)
    assert "and 2 others won most: 100% of 2 games" in answer.verdict


def test_a_synergy_may_reach_past_100_points(raced):
    """Teams win if they have both of `a` and `b`, or neither."""
    teams = list(combinations("abcd", 2))
    won = [np.full(10, int(("a" in team) == ("b" in team))) for team in teams]
    worst = made_up(raced, teams, won).synergies.row(-1, named=True)
    assert worst["low"] < worst["difference"] == -1


def test_named_heroes_are_in_every_team_and_are_not_measured(gamble, quick):
    answer = sim.lineups(gamble(), heroes="ann,+1", games=2, **quick)
    assert [team.split(",")[0] for team in answer.teams["lineup"]] == ["ann"] * 5
    assert "ann" not in answer.contributions["hero"]
    assert answer.synergies.is_empty()
    assert "cannot be told apart, as no game was lost" in answer.verdict


@pytest.mark.parametrize(("heroes", "message"), [(6, "only one team"), ("2-3", "takes one mission, line-up")])
def test_a_race_needs_several_teams_of_one_size(gamble, quick, heroes, message):
    with pytest.raises(sim.InputError, match=message):
        sim.lineups(gamble(), heroes=heroes, **quick)


@pytest.mark.parametrize(("base", "shared"), [(0.5, 0.8), (0.03, 0.3)])
def test_all_the_intervals_of_heroes_and_of_pairs_hold_at_once(raced, base, shared):
    """Made-up races in which `a` adds five points, no pair adds anything, and teams share some of each seed's luck."""
    rng = np.random.default_rng(5)
    teams = list(combinations("abcdef", 3))
    rates = np.array([[base + 0.05 * ("a" in team)] for team in teams])
    heroes_hold, pairs_hold = [], []
    for _ in range(200):
        luck = np.where(rng.random((20, 60)) < shared, rng.random(60), rng.random((20, 60)))
        answer = made_up(raced, teams, (luck < rates).astype(int))
        heroes = answer.contributions.select("hero", "low", "high").rows()
        heroes_hold.append(all(low <= (0.05 if hero == "a" else -0.01) <= high for hero, low, high in heroes))
        pairs_hold.append(all(low <= 0 <= high for low, high in answer.synergies.select("low", "high").rows()))
    assert min(np.mean(heroes_hold), np.mean(pairs_hold)) >= 0.92
