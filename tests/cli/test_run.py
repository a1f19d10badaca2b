import polars as pl
import pytest

import simulator as sim
from simulator.cli.app import VERBS

QUICK = ["--strategy", "random", "--games", 20, "--jobs", 1]


def test_help_lists_every_verb(hordesim):
    status, text, _ = hordesim("--help")
    assert status == 0
    listed = [line.split()[0] for line in text.partition("Commands:")[2].strip().splitlines()]
    assert listed == [verb.rstrip("_") for verb in VERBS]


def test_run_prints_the_librarys_win_rates_and_saves_its_rows(hordesim, dash, tmp_path):
    status, text, _ = hordesim("run", dash, "--heroes", "ann", "--heroes", "silas", "--out", tmp_path / "out", *QUICK)
    expected = sim.run(dash, heroes=[["ann"], ["silas"]], strategy="random", games=20, jobs=1)
    assert status == 0
    assert pl.read_parquet(tmp_path / "out/games/*.parquet").equals(expected.games)
    assert [line.split()[:7] for line in text.splitlines()[2:4]] == [
        ["dash", row["lineup"], "20", f"{row['win_rate']:.1%}", f"{row['low']:.1%}", "to", f"{row['high']:.1%}"]
        for row in expected.win_rates().rows(named=True)
    ]


@pytest.mark.parametrize(("width", "whole"), [(70, False), (100, True)])
def test_a_narrow_terminal_loses_the_last_column_and_wraps_no_row(hordesim, dash, monkeypatch, width, whole):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", str(width))
    table = hordesim("run", dash, *QUICK)[1].partition("\n\n")[0]
    assert (len(table.splitlines()), "timeouts" in table, "losses" in table) == (3, True, whole)


def test_timeouts_are_explained(hordesim, dash):
    _, text, _ = hordesim("run", dash, "--set", "deadline=0", "--set", "max_rounds=1", "--strategy", "idle", *QUICK[2:])
    assert "20 timed out" in text


def test_names_are_not_markup(hordesim, dash, tmp_path):
    (tmp_path / "pack.toml").write_text("format = 1\n")
    _, text, _ = hordesim("run", dash, "--variant", f"[/bold]:skull:={tmp_path / 'pack.toml'}", *QUICK)
    assert "[/bold]:skull:" in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["dance-macabre"], "did you mean 'danse-macabre'"),
        (["nowhere.toml"], "nowhere.toml"),
        (["danse-macabre", "--games", 0], "games must be"),
        (["danse-macabre", "--games", "many"], "--games"),
        (["danse-macabre", "--heroes", "silass"], "did you mean 'silas'"),
        (["danse-macabre", "--set", "rules.actons=4"], "'actions'"),
        (["danse-macabre", "--hero", 2], "--heroes"),
    ],
)
def test_bad_input_exits_2_with_one_message(hordesim, arguments, message):
    status, text, errors = hordesim("run", *arguments, "--strategy", "idle")
    assert (status, text) == (2, "")
    assert message in errors
    assert "Traceback" not in errors
