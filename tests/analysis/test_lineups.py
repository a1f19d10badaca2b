import re
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

import simulator as sim
from simulator.analysis.experiments.race import Entrant
from simulator.analysis.experiments.team_race import Team, measure_heroes, pooled_rate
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
    return Lineups(raced.results, [Team([Entrant(*pair)]) for pair in zip(cells, won, strict=True)], len(won[0]))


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


@pytest.mark.parametrize(("heroes", "message"), [(6, "only one team"), ("2-3", "takes one size of team")])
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


@pytest.fixture(scope="module")
def two_missions(gamble):
    """Nelly dies in the first, and she or Silas, at even odds, in the second."""
    return [
        gamble((1, 1), name="Scratch", heroes={"nelly": {"health": 1}}),
        gamble((0.5, 2), name="Bite", heroes={"nelly": {"health": 2}, "silas": {"health": 2}}),
    ]


def test_missions_are_pooled_and_the_weakest_hero_is_named(two_missions, quick):
    answer = sim.lineups(two_missions, heroes=1, games=20, first_games=80, **quick)
    apart = answer.by_mission.filter(hero="nelly")["difference"]
    assert apart[0] == -1
    assert answer.contributions.row(-1)[0] == "nelly"
    assert answer.contributions["difference"][-1] == pytest.approx(apart.mean())
    assert answer.finalists["games"].to_list() == [40] * 5
    assert answer.verdict.startswith("Scratch and Bite, 1 hero")
    assert "Nelly is the weakest, clearly behind every other hero" in answer.verdict
    drawn = [text.get_text() for text in sim.plots.heroes_by_mission(answer).texts]
    assert "-100" in drawn


def test_a_precision_holds_for_heroes_and_finalists(two_missions, quick):
    answer = sim.lineups(two_missions, heroes=1, precision=0.08, first_games=10, finalists=5, **quick)
    for frame in (answer.contributions, answer.finalists):
        assert 0.1 < (frame["high"] - frame["low"]).max() <= 0.16
    assert "--precision 0.08" in answer.results.command
    with pytest.raises(sim.InputError, match="not both"):
        sim.lineups(two_missions, precision=0.1, games=10)


def test_an_unclear_order_says_what_would_settle_it(gamble, quick):
    verdict = sim.lineups(gamble((0.5, 3)), heroes=1, games=10, **quick).verdict
    assert re.search(r"tie for first place.* about [\d,]+ games a finalist would settle it", verdict)
    assert re.search(r"did worst, but is not clearly behind .* about [\d,]+ games a team would settle it", verdict)


def test_games_that_share_no_heroes_are_not_pooled(gamble):
    with pytest.raises(sim.InputError, match="different games"):
        sim.lineups([gamble(), gamble(game="dceased", name="Other")], heroes=1)


def test_four_heroes_on_a_printed_quest_get_a_note(caplog):
    sim.lineups("famine", heroes="ann,silas,nelly,+1", strategy="idle", set="max_rounds=1", games=1, jobs=1)
    assert "Famine is printed for six survivors however few people play" in caplog.text


def wins(rng, rates, seeds, shared):
    """By the shape of `rates` and then by seed. Games take a seed's common luck this often."""
    shape = (*rates.shape, seeds)
    return (np.where(rng.random(shape) < shared, rng.random(seeds), rng.random(shape)) < rates[..., None]).astype(int)


def pooled_coverage(rates, seeds, shared, trials):
    rng, rates = np.random.default_rng(2), np.array(rates)
    found = [pooled_rate(wins(rng, rates, seeds, shared).mean(axis=0), len(rates), 1) for _ in range(trials)]
    return np.mean([own.low <= rates.mean() <= own.high for own in found])


@pytest.mark.parametrize("rates", [(0.2, 0.5, 0.9), (0.99, 0.97), (0.5,) * 8])
@pytest.mark.parametrize(("seeds", "shared"), [(20, 0.9), (200, 0.3)])
def test_the_interval_of_a_pooled_win_rate_holds(rates, seeds, shared):
    assert pooled_coverage(rates, seeds, shared, 500) >= 0.92


def stopped_coverage(raced, precision, shared, trials):
    """How often all the heroes' intervals hold, pooled and by mission, when the games stop on their width."""
    rng, lineups = np.random.default_rng(3), list(combinations("abcd", 2))
    rates = np.array([[base + 0.09 * ("a" in team) for base in (0.1, 0.5, 0.85)] for team in lineups])
    cell = raced.results.cell(raced.results.labels[0].id)
    cells = [replace(cell, label=replace(cell.label, named_heroes=team)) for team in lineups]
    holds = []
    for _ in range(trials):
        teams = [Team([Entrant(own) for _ in range(3)]) for own in cells]

        def more(seeds, teams=teams):
            for team, new in zip(teams, wins(rng, rates, seeds - len(teams[0].won), shared), strict=True):
                for entrant, won in zip(team.entrants, new, strict=True):
                    entrant.won = np.append(entrant.won, won)

        more(50)
        measure_heroes(teams, more, precision)
        answer = Lineups(raced.results, teams, len(teams[0].won))
        frames = [frame.select("hero", "low", "high").rows() for frame in (answer.contributions, answer.by_mission)]
        holds.append(
            [all(low <= (0.09 if hero == "a" else -0.03) <= high for hero, low, high in own) for own in frames]
        )
    return np.mean(holds, axis=0)


def test_stopping_at_a_precision_keeps_the_coverage(raced):
    assert min(stopped_coverage(raced, 0.04, 0.3, 100)) >= 0.92


@pytest.mark.parametrize(("own", "played"), [(2, 2), (6, 4)])
def test_teams_are_of_four_unless_the_mission_is_for_fewer(gamble, quick, own, played):
    answer = sim.lineups(gamble((0.5, 3), hero_count=own), games=4, first_games=4, **quick)
    assert set(answer.results.games["hero_count"]) == {played}
    assert " did worst" in answer.verdict.splitlines()[2]  # a report opens with three lines
