import logging
import random
import shlex
from pathlib import Path

import polars as pl
import pytest
from scipy.stats import binomtest

import simulator as sim
from simulator.batch import notes
from simulator.batch.grid import Grid
from simulator.batch.intervals import wilson
from simulator.batch.schema import TABLES
from simulator.batch.stopping import games_wanted
from simulator.batch.waves import play_cells


def run(mission, **keywords):
    return sim.run(mission, **{"strategy": "random", "jobs": 1} | keywords)


def test_a_row_for_each_game_in_grid_order(dash):
    results = run(dash, heroes=[2, "ann,+1"], games=3, seed=7)
    assert results.games.select("game", "mission", "variant", "strategy", "hero_count", "seed").unique().rows() == [
        ("black-plague", "dash", "baseline", "random", 2, 7)
    ]
    assert results.games.select("lineup", "index").rows() == [(it, n) for it in ("2", "ann,+1") for n in range(3)]
    assert [heroes[0] for heroes in results.games["heroes"][3:]] == ["ann"] * 3
    assert list(results.to_pandas().columns) == list(TABLES["games"])
    assert len(results) == 6


def test_the_manual_lists_every_column():
    manual = (Path(__file__).parents[2] / "docs" / "running.md").read_text("utf-8")
    lines = [f"| `{name}` | {doc} |" for columns in TABLES.values() for name, (_, doc) in columns.items()]
    assert [line for line in lines if line not in manual] == []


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


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 50), (1, 3), (37, 100), (999, 1000), (20, 20)])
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


def test_stand_ins_get_one_line(dash, caplog):
    with caplog.at_level(logging.WARNING):
        assert run(dash, games=1).stand_ins == {}
        assert "stand-in" not in caplog.text
        assert run(dash, heroes="1-2", set="source=stand-in", games=1).stand_ins == {"mission": ("dash",)}
    assert sum("stand-in" in line for line in caplog.text.splitlines()) == 1


@pytest.mark.parametrize("compiled", [False, True])
def test_an_interpreted_engine_says_so_once(dash, caplog, monkeypatch, compiled):
    monkeypatch.setattr(notes, "COMPILED", compiled)
    notes.note_once_if_slow.cache_clear()
    run(dash, games=1)
    run(dash, games=1)
    assert caplog.text.count("slow, because") == (0 if compiled else 1)
