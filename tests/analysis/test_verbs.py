"""The verbs that answer, on a mission whose name would break any that did not keep it as text."""

import csv
import shlex

import pytest

FAST = ["--strategy", "idle", "--jobs", "1", "--games", "10"]


@pytest.mark.parametrize(
    ("verb", "flags", "words"),
    [
        ("difficulty", [], "The commonest way to lose is that"),
        ("lineups", ["--heroes", "ann,+1", "--finalists", "2"], "5 teams raced, and 2 played the final"),
        ("compare", ["--heroes", "ann", "--set", "heroes.ann.health=4"], "100% with it"),
        (
            "tune",
            ["--heroes", "ann", "--vary", "heroes.ann.health=4", "--target", "0.99"],
            "heroes.ann.health=4, which",
        ),
        ("sensitivity", [], "second readings clearly moves it"),
    ],
)
def test_each_verb_prints_draws_and_exports(odd_name, odd_mission, saved_as, hordesim, tmp_path, verb, flags, words):
    files = ["--chart", tmp_path / "chart.png", "--csv", tmp_path / "tables"]
    status, out, _ = hordesim(verb, saved_as("m.toml", odd_mission), *flags, *FAST, *files)
    assert status == 0
    assert words in out
    assert verb == "compare" or odd_name in out
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
    assert len(list((tmp_path / "tables").glob("*.csv"))) >= 2


def test_odds_as_a_verb(hordesim, tmp_path):
    status, out, _ = hordesim(
        "odds", "black-plague", "2 walkers", "--weapon", "Sword", "--chart", tmp_path / "odds.pdf"
    )
    assert status == 0
    assert "sword kills 1.00 on average" in out
    assert (tmp_path / "odds.pdf").read_bytes().startswith(b"%PDF")


def test_a_tilde_that_names_no_user_is_part_of_a_files_name(hordesim, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert hordesim("odds", "black-plague", "1 walker", "--chart", "~odds.png", "--csv", "~tables")[0] == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["~odds.png", "~tables"]


def test_exported_text_is_never_a_formula_and_numbers_stay_numbers(odd_mission, saved_as, hordesim, tmp_path):
    frail = saved_as("frail.toml", {"heroes": {"ann": {"health": 1}}})
    flags = ["--heroes", "ann", "--variant", f"@SUM(A1)={frail}", "--set", "triggers.1.effects.1.count=1"]
    assert hordesim("compare", saved_as("m.toml", odd_mission), *flags, *FAST, "--csv", tmp_path)[0] == 0
    (row,) = csv.DictReader((tmp_path / "differences.csv").read_text(encoding="utf-8-sig").splitlines())
    assert row["variant"] == "'@SUM(A1)"
    assert float(row["difference"]) < 0


def test_tune_writes_a_file_but_never_over_one(odd_mission, saved_as, hordesim, tmp_path):
    command = ["tune", saved_as("m.toml", odd_mission), "--vary", "actions=4", "--target", 0.5, *FAST, "--write"]
    status, out, _ = hordesim(*command, tmp_path / "tuned.toml")
    assert status == 0
    assert hordesim(*shlex.split(out.splitlines()[-1])[1:], "--games", 1, "--jobs", 1)[0] == 0
    status, _, error = hordesim(*command, tmp_path / "tuned.toml")
    assert status == 2
    assert "exists already" in error


@pytest.mark.parametrize("flags", [["run", "--chart", "rates.jpg"], ["report", "--to", "report.pdf"]])
def test_a_file_of_the_wrong_kind_is_refused_before_any_game(hordesim, flags):
    status, out, error = hordesim(*flags, "no-such-mission")
    assert (status, out) == (2, "")
    assert "name ends in" in error
