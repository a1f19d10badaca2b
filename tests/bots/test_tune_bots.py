"""benchmarks/tune_bots.py runs, and writes files that it can read again."""

import gc
import shutil
from importlib import import_module
from pathlib import Path

import numpy as np


def test_a_tiny_tuning_moves_the_weights(monkeypatch, tmp_path, capsys):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    script = import_module("tune_bots")
    for name in ("WEIGHTS_FILE", "FIT_FILE"):
        monkeypatch.setattr(script, name, Path(shutil.copy(getattr(script, name), tmp_path)))
    monkeypatch.setattr(script, "LAST_ROUND", 3)
    monkeypatch.setattr(gc, "set_threshold", lambda _: None)
    before, games = script.read(), str(len(script.ROTA))

    script.main(["--games", games, "--batch", games, "--rounds", "1", "--jobs", "1"])

    after = script.read()
    assert f"{games} games: won" in capsys.readouterr().out
    assert np.isfinite(after.logs).all()
    assert np.isfinite(after.scaling).all()
    assert 0 < abs(after.logs - before.logs).max() < 0.5
