"""A run is often saved in a folder that has its mission's name."""

import pytest

import simulator as sim

QUICK = ["--strategy", "idle", "--heroes", 1, "--games", 2, "--jobs", 1]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_games_replay_command_works_beside_the_folder(hordesim):
    hordesim("run", "famine", "--out", "famine", *QUICK)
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
