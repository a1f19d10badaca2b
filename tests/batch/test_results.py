"""The rows of a run, their summaries, and the ways back from a row to its game."""

import shlex

import pandas as pd
import polars as pl
import pytest

import simulator as sim
from simulator.batch.cells.grid import Grid
from simulator.batch.intervals import wilson
from simulator.batch.result_tables import TABLES
from simulator.batch.waves import play_cells
from tests.batch.running import run


def test_a_row_for_each_game_in_grid_order(dash):
    results = run(dash, heroes=[2, "ann,+1"], games=3, seed=7)
    assert results.games.select("game", "mission", "variant", "strategy", "hero_count", "seed").unique().rows() == [
        ("black-plague", "dash", "baseline", "random", 2, 7)
    ]
    assert results.games.select("lineup", "index").rows() == [(it, n) for it in ("2", "ann,+1") for n in range(3)]
    assert [heroes[0] for heroes in results.games["heroes"][3:]] == ["ann"] * 3
    assert list(results.to_pandas().columns) == list(TABLES["games"])
    assert len(results) == 6


def test_win_rates_count_the_rows(dash):
    results = run(dash, heroes="1-2", games=40)
    for count, games, wins, timeouts, rate, low, high in results.win_rates(by="hero_count").iter_rows():
        assert wins == len(results.games.filter(hero_count=count, outcome="win")) > 0
        assert (games, timeouts, rate, (low, high)) == (40, 0, wins / 40, wilson(wins, 40))
    assert results.win_rates(by=[])["games"].to_list() == [80]
    with pytest.raises(sim.InputError, match="did you mean 'hero_count'"):
        results.win_rates(by=["herocount"])


def test_timeouts_are_apart_and_not_won(dash):
    (row,) = run(dash, strategy="idle", set={"deadline": 0, "max_rounds": 2}, games=4).summary().rows(named=True)
    assert (row["wins"], row["timeouts"], row["win_rate"], row["mean_rounds"], row["top_loss"]) == (0, 4, 0, 2, None)


def test_variants_share_their_seeds():
    games = run("danse-macabre", heroes=2, variant={"same": {"rules": {"actions": 3}}}, games=3).games
    assert games.filter(variant="same").drop("variant", "cell").equals(games[:3].drop("variant", "cell"))


def test_cells_can_be_played_over_any_indexes(dash):
    whole = run(dash, heroes="1-2", games=9).games
    cells = Grid(dash, heroes="1-2", strategy="random").cells()
    part = play_cells(cells, [range(2, 5), range(7, 9)], seed=0, jobs=1).games
    assert part.equals(whole[[2, 3, 4, 16, 17]])


def test_optional_tables_agree_with_the_games():
    results = run("danse-macabre", heroes=2, games=3, tables=["heroes", "rounds", "usage"])
    assert results.table("heroes")["hero"].to_list() == [hero for team in results.games["heroes"] for hero in team]
    assert len(results.table("rounds")) == results.games["rounds"].sum()
    assert results.table("usage").filter(group="action")["used"].sum() == results.games["decisions"].sum()


@pytest.mark.parametrize("heroes", [1, 3])
def test_the_last_row_of_rounds_is_the_end_of_the_game(heroes):
    keywords = {"heroes": heroes, "strategy": "random", "set": {"starting_xp": 6}}
    last = run("danse-macabre", games=20, tables="rounds", **keywords).table("rounds").group_by("index").last()
    assert len(last) == 20
    for row in last.rows(named=True):
        game = sim.new_game("danse-macabre", index=row["index"], **keywords)
        game.play()
        assert (row["round"], row["heroes_alive"], row["enemies"], row["danger_level"]) == (
            game.round,
            sum(hero.alive for hero in game.heroes),
            sum(sum(figures.values()) for figures in game.enemies.values()),
            max(["blue", "yellow", "orange", "red"].index(hero.level) for hero in game.heroes),
        )


def test_a_table_that_was_not_recorded_is_refused(dash):
    with pytest.raises(sim.InputError, match="no table 'rounds'"):
        run(dash, games=1).table("rounds")


def test_new_game_is_the_game_of_that_row():
    keywords = {"heroes": "ann,+1", "strategy": "random", "set": {"actions": 4}, "pool": "all", "seed": 5}
    for row in run("danse-macabre", games=3, **keywords).games.rows(named=True):
        game = sim.new_game("danse-macabre", index=row["index"], **keywords)
        decisions = 0
        while not game.over:
            game.step()
            decisions += 1
        assert (game.reason, game.round, decisions) == (row["reason"], row["rounds"], row["decisions"])
    with pytest.raises(sim.InputError, match="one game needs one"):
        sim.new_game("danse-macabre", heroes="1-2", strategy="idle")


def test_the_command_remakes_the_run(dash, bots, tmp_path, hordesim):
    pack = tmp_path / "a pack.toml"
    pack.write_text("format = 1\n[rules]\nactions = 4\n")
    results = run(
        dash,
        heroes=[1, "ann,+1"],
        strategy=f"{bots}:Dice:skip=1",
        variant={"quick": pack},
        set={"deadline": [2, 4], "banned_actions": ["trade", "make-noise"]},
        pool=["ann", "silas", "theo"],
        games=2,
        seed=3,
    )
    assert hordesim(*shlex.split(results.command)[1:], "--jobs", 1, "--out", tmp_path / "again")[0] == 0
    assert pl.read_parquet(tmp_path / "again/games/*.parquet").equals(results.games)


def test_pandas_groups_by_team_and_a_row_survives_csv(dash, tmp_path):
    results = run(dash, heroes=2, pool=["ann", "silas", "clovis"], games=30)
    games = results.to_pandas()
    assert games["won"].dtype == bool
    assert games["won"].sum() == results.win_rates()["wins"].item() > 0
    assert list(games.groupby("team")["won"].mean().index) == ["ann,clovis", "ann,silas", "clovis,silas"]
    games.to_csv(tmp_path / "games.csv")
    again = pd.read_csv(tmp_path / "games.csv")
    assert again["team"].tolist() == games["team"].tolist()
    assert results.replay_command(again.iloc[7]) == results.replay_command(7)
