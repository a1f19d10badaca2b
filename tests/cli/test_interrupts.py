"""Ctrl-C, in each verb that saves games as they finish."""

import pytest

import simulator as sim
from simulator.batch.storage.stores import FolderStore

FLAGS = ["--set", "actions=2,4", "--strategy", "random", "--games", 4, "--jobs", 1]


@pytest.mark.parametrize("verb", ["run", "difficulty", "compare", "report"])
def test_ctrl_c_says_how_to_resume_and_that_works(hordesim, dash, tmp_path, monkeypatch, verb):
    monkeypatch.setattr(sim, "write_report", lambda *_: None)  # drawing is slow, and beside the point
    out, add = tmp_path / "out", FolderStore.add

    def add_and_interrupt(*arguments):
        add(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(FolderStore, "add", add_and_interrupt)
        status, _, errors = hordesim(verb, dash, *FLAGS, "--out", out)
    assert status == 130
    assert f"saved in {out}, and the same command resumes" in errors
    assert 0 < len(sim.load(out)) < 12
    assert hordesim(verb, dash, *FLAGS, "--out", out)[0] == 0
    assert len(sim.load(out)) == 12


def test_ctrl_c_promises_nothing_without_a_folder(hordesim, dash, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(sim, "difficulty", interrupt)
    status, _, errors = hordesim("difficulty", dash)
    assert (status, errors.strip()) == (130, "Interrupted.")
