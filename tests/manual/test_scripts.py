"""The scripts that the manual names and no other test runs, at a tiny size."""

import os
import re
import runpy
import subprocess
import sys

import matplotlib.pyplot as plt
import pytest

from tests.manual.pages import ROOT


def test_a_games_report_is_remade_and_redrawn(tmp_path, monkeypatch):
    remake = runpy.run_path(str(ROOT / "reports/make.py"))["remake"]
    remake("dceased", 2, 1, tmp_path, tmp_path / "runs")
    page = (tmp_path / "dceased.md").read_text("utf-8")
    assert "Over 8 missions with 4 heroes, in 2 games each" in page
    assert (tmp_path / "dceased/win-rates.png").exists()
    assert page.count("\n### ") == 8

    monkeypatch.setattr("simulator.play.Table.play", None)  # a second time, no game is played
    monkeypatch.setattr("simulator.report.writing.rendered", lambda ax, _: plt.close(ax.figure) or b"")
    remake("dceased", 2, 1, tmp_path, tmp_path / "runs")
    assert (tmp_path / "dceased.md").read_text("utf-8") == page


@pytest.mark.skipif(not hasattr(os, "fork"), reason="each mutant is tried in a forked process")
def test_mutants_are_planted_and_some_are_caught():
    command = [
        sys.executable,
        ROOT / "benchmarks/mutation.py",
        "--mutants",
        "40",
        "--tests",
        "tests/core/test_setup.py",
    ]
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    assert 0 < int(re.search(r"(\d+) of 40 caught", printed)[1]) < 40
