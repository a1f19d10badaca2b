"""The scripts that the manual names and no other test runs, at a tiny size."""

import os
import re
import runpy
import subprocess
import sys

import pytest

from tests.manual.pages import ROOT


def test_a_games_report_is_remade(tmp_path):
    runpy.run_path(str(ROOT / "reports/make.py"))["remake"]("dceased", 2, 1, tmp_path)
    assert "96 games in 48 cells" in (tmp_path / "dceased.md").read_text("utf-8")
    assert (tmp_path / "dceased/win-rates.png").exists()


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
