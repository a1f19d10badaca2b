"""setup.py keeps in step with the rest of the project."""

import re
from pathlib import Path
from runpy import run_path
from unittest.mock import patch

from simulator.play import Table

ROOT = Path(__file__).parents[2]

with patch("setuptools.setup"):
    SETUP = run_path(str(ROOT / "setup.py"))


def test_the_rehearsal_plays_games():
    """A build goes on without a rehearsal that fails."""
    script = {"__name__": "rehearsal"}
    exec(SETUP["REHEARSAL"], script)
    with patch.object(Table, "play", autospec=True, side_effect=Table.play) as play:
        script["rehearse"]([(script["Random"], 2), (script["Tactician"], 1)], ["danse-macabre"])
    assert play.call_count == 3


def test_ci_tests_every_python_that_gets_the_shortcuts():
    versions = re.findall(r"3\.\d+", (ROOT / ".ci/run").read_text("utf-8"))
    assert set(versions) == set(SETUP["SHORTCUT_PYTHONS"])
