"""Names that clash: a run's folder with its mission's id, and a folder with a file."""

from pathlib import Path

import pytest

import simulator as sim

QUICK = ["--strategy", "idle", "--heroes", 1, "--games", 2, "--jobs", 1]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.filterwarnings("error:this command may not replay")
def test_a_games_replay_command_works_beside_the_folder(hordesim):
    assert hordesim("run", "famine", "--out", "famine", *QUICK)[0] == 0
    results = sim.load("famine")
    by_command = hordesim(*results.replay_command(results.games.row(1, named=True)).split()[1:])
    assert by_command == hordesim("replay", "famine", "--row", 1)
    assert "Game 1 of seed 0" in by_command[1]
    assert "played by idle" in hordesim("replay", "famine")[1]
    assert "leave out --index" in hordesim("replay", "./famine", "--index", 1)[2]


def test_a_report_with_variants_resumes_its_own_run(hordesim, monkeypatch):
    monkeypatch.setattr(sim, "write_report", lambda *_: None)  # drawing is slow, and beside the point
    for _ in range(2):
        status, _, errors = hordesim("report", "famine", "--variant", "no-split", "--out", "famine", *QUICK)
        assert status == 0, errors
    assert "usage" in sim.load("famine").tables


@pytest.mark.parametrize(
    "arguments",
    [
        ["replay", "famine", *QUICK[:4], "--out", "notes/game.txt"],
        ["replay", "famine", *QUICK[:4], "--out", "notes/deeper/game.txt"],
        ["run", "famine", *QUICK, "--out", "notes"],
        ["run", "famine", *QUICK, "--out", "notes/deeper/run"],
        ["difficulty", "famine", *QUICK, "--out", "notes/run"],
        ["compare", "famine", *QUICK, "--set", "actions=4", "--out", "notes/run"],
        ["report", "famine", *QUICK, "--out", "notes/run"],
        ["odds", "black-plague", "1 walker", "--weapon", "sword", "--csv", "notes"],
        ["new", "pack", "notes/mine.toml"],
        ["export", "black-plague", "notes"],
    ],
)
def test_a_file_in_the_place_of_a_folder_is_named(hordesim, arguments):
    Path("notes").write_text("precious")
    status, _, errors = hordesim(*arguments)
    assert (status, Path("notes").read_text()) == (2, "precious")
    assert errors.endswith(": notes is a file, not a folder\n")


def test_a_report_that_cannot_be_written_still_gives_its_verdict(hordesim):
    Path("notes").touch()  # where its pictures would go
    status, text, _ = hordesim("report", "famine", *QUICK, "--to", "notes.md")
    assert (status, "idle wins 0% of 2 games" in text) == (2, True)
