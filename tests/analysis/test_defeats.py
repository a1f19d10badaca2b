"""Why games are lost, on missions and made-up rows whose truth is known."""

import numpy as np
import polars as pl
import pytest

import simulator as sim
from simulator.analysis.statistics import defeats
from simulator.analysis.wording.endings import ending_text
from simulator.batch.result_tables import empty_frame
from simulator.content import load_scenario
from tests.batch.test_old_runs import FORMAT_1, FORMAT_2

LONG = [{"type": "survive", "rounds": 8}]


def why(results):
    return sim.difficulty(results).defeats


def rows(**columns):
    """Games as a run would have them, with nulls for what is not given."""
    given = pl.DataFrame(columns).with_row_index().cast({"index": pl.Int64})
    return pl.concat([empty_frame("games"), given], how="diagonal_relaxed").lazy()


def outcomes(won):
    return np.where(won, "win", "loss")


@pytest.mark.parametrize(
    ("game", "enemy", "name"), [("black-plague", "fatty", "fatties"), ("dceased", "brute", "brutes")]
)
def test_the_cause_and_the_killer_are_said_in_words(gamble, quick, game, enemy, name):
    board = {"grid": ". .", "start": "A1", "enemies": [{"at": "A1", "type": enemy, "count": 4}]}
    answer = why(sim.run(gamble(game=game, map=board, goals=LONG), games=5, **quick))
    assert answer.causes.select("cause", "count", "lost", "share").rows() == [("activation", 5, 5, 1.0)]
    assert answer.killers.select("killer", "text", "count").rows() == [(enemy, name, 5)]
    assert "every hero dies, the first in the enemies' ordinary activation, in 100% of 5 losses" in answer.main_cause()
    assert f"most often from {name}" in answer.details()[0]


def test_the_row_has_the_death_that_ended_the_game_or_else_the_first(gamble, quick):
    first = {"event": "round-end", "round": 1, "effects": [{"type": "wound", "who": "silas", "count": 3}]}
    second = {
        "event": "round-start",
        "round": 2,
        "effects": [{"type": "place-enemy", "enemy": "walker", "count": 9, "at": "A1"}],
    }
    found = {}
    for who in ("ann", "living"):
        goals = [{"type": "occupy", "who": who, "at": "B1"}]
        mission = gamble(triggers=[first, second], goals=goals, losses=[])
        games = sim.run(mission, heroes="ann,silas,clovis" if who == "ann" else "ann,silas", games=1, **quick).games
        found[who] = games.select("first_death_round", "death_cause", "killer", "reason").row(0)
    assert found["living"] == (1, "effect", None, "all-heroes-dead")
    assert found["ann"] == (1, "activation", "walker", "hero-died")


def test_a_death_is_not_blamed_for_a_game_that_time_lost(gamble, quick):
    blow = {"event": "round-end", "round": 1, "effects": [{"type": "wound", "who": "ann", "count": 3}]}
    mission = gamble(triggers=[blow], goals=LONG, losses=[], deadline=5)
    answer = why(sim.run(mission, heroes="ann,silas", games=3, **quick))
    assert answer.causes.select("cause", "text").rows() == [(None, "time runs out")]
    assert answer.openings.select("lost", "count").rows() == [(3, 0)]


@pytest.mark.parametrize(("fatal_round", "rounds", "flagged"), [(2, 8, True), (6, 8, False), (2, 4, False)])
def test_a_long_mission_that_is_lost_at_once_is_flagged(gamble, quick, fatal_round, rounds, flagged):
    mission = gamble((0.5, 3), goals=[{"type": "survive", "rounds": rounds}])
    mission["triggers"][0]["round"] = fatal_round
    answer = why(sim.run(mission, games=40, **quick))
    assert answer.openings["decided_early"].item() == flagged
    assert any("decided in the first 3 rounds" in flag for flag in answer.flags()) == flagged


def test_a_mission_that_the_first_objective_decides_is_flagged(gamble):
    board = {"grid": ". .", "start": "A1", "objectives": ["A1", "A1"], "hidden_colors": ["blue"]}
    losses = [{"type": "take-objectives", "color": "blue", "name": "cursed"}]
    mission = gamble(map=board, goals=[{"type": "take-objectives", "count": 1}], losses=losses)
    answer = why(sim.run(mission, heroes="1-2", strategy="random", games=60, jobs=1))
    found = answer.draws.select("draw", "subject", "win_rate_with", "win_rate_without", "decisive")
    assert found.rows() == [("objective", "blue", 0.0, 1.0, True)] * 2
    assert "by one draw: 1 hero (the first objective turned over is blue) and 2 heroes" in answer.flags()[-1]


def test_a_mission_that_is_never_lost_has_nothing_to_say(gamble, quick):
    answer = why(sim.run(gamble(), games=3, **quick))
    assert answer.findings() == []
    assert [table.rows for table in answer.tables()] == [[], [], []]


@pytest.mark.parametrize("folder", [FORMAT_1, FORMAT_2], ids=lambda folder: folder.name)
def test_a_run_that_recorded_no_deaths_still_has_its_reasons(folder):
    results = sim.load(folder)
    answer = why(results)
    assert answer.causes["count"].sum() == (~results.games["won"]).sum()
    assert answer.killers.is_empty()


@pytest.fixture(scope="module")
def trials(gamble):
    """Each cell is a trial of 200 games."""
    scenario = load_scenario(gamble())
    scenarios = dict.fromkeys(map(str, range(1000)), scenario)
    return scenarios, np.repeat(list(scenarios), 200)


def test_the_intervals_on_causes_hold_at_once(trials):
    (scenarios, cells), luck = trials, np.random.default_rng(1)
    truth = {"activation": 0.55, "shortage": 0.3, "rush": 0.12, "fire": 0.03}
    causes = luck.choice(list(truth), len(cells), p=list(truth.values()))
    games = rows(cell=cells, outcome=outcomes(luck.random(len(cells)) < 0.6), reason="hero-died", death_cause=causes)
    shares = defeats.shares_of_losses(defeats.endings(games, scenarios), ["cause"])
    holds = pl.col("cause").replace_strict(truth).is_between("low", "high")
    assert 0.935 < shares.group_by("cell").agg(holds=holds.all())["holds"].mean() < 0.99


def test_early_losses_are_covered_and_seldom_flagged_at_the_mark(trials):
    (scenarios, cells), luck = trials, np.random.default_rng(2)
    won, early = luck.random(len(cells)) < 0.5, luck.random(len(cells)) < defeats.EARLY_SHARE
    games = rows(cell=cells, outcome=outcomes(won), reason="deadline", rounds=np.where(early & ~won, 2, 12))
    found = defeats.openings(games, scenarios, 3)
    assert 0.93 < found.select(pl.lit(defeats.EARLY_SHARE).is_between("low", "high").mean()).item() < 0.97
    assert 0.01 < found["decided_early"].mean() < 0.045


def test_the_intervals_on_draws_hold_at_once_and_seldom_flag_at_the_mark(trials):
    (scenarios, cells), luck = trials, np.random.default_rng(3)
    blue, arrives = luck.random(len(cells)) < 0.25, luck.random(len(cells)) < 0.4
    won = luck.random(len(cells)) < 0.4 + defeats.DECISIVE_SWING * blue
    games = rows(cell=cells, outcome=outcomes(won), rounds=9, first_turned=np.where(blue, "blue", "red"), late=~arrives)
    games = games.with_columns(arrivals=pl.lit(["fatty"]), arrival_rounds=pl.concat_list(2 + 5 * pl.col("late")))
    found = defeats.draws(games, scenarios, 3)
    holds = (defeats.DECISIVE_SWING * (pl.col("draw") == "objective")).is_between("low", "high")
    by_cell = found.group_by("cell").agg(pl.len(), holds=holds.all(), flagged=pl.any("decisive"))
    assert by_cell["len"].to_list() == [2] * len(scenarios)
    assert 0.935 < by_cell["holds"].mean() < 0.98
    assert by_cell["flagged"].mean() < 0.03


@pytest.mark.parametrize(
    ("reason", "cause", "words"),
    [
        ("struck-down", "fire", "a hero dies in a fire that the heroes lit (struck down)"),
        ("occupy", None, "3 enemies are in B1"),
        ("out-of-luck", None, "a house rule ends the game (out of luck)"),
        ("necromancer-escaped", None, "a necromancer escapes with too many spawn tokens out"),
    ],
)
def test_every_kind_of_reason_reads_as_a_clause(gamble, reason, cause, words):
    mission = gamble()
    mission["losses"].append({"type": "occupy", "who": "enemies", "count": 3, "at": "B1"})
    assert ending_text(load_scenario(mission), reason, cause) == words
