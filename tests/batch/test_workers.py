"""The same rows wherever the games are played, and clear failures."""

import importlib
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import simulator as sim
from simulator.content import GAMES, find_missions

CHECKOUT = Path(__file__).resolve().parents[2]


def test_fresh_processes_give_the_same_rows_for_any_jobs_hash_seed_and_build(start_hordesim, tmp_path):
    missions = [mission for game in GAMES for mission in find_missions(game)[:1]]
    bots = ["--strategy", "random", "--strategy", "tactician"]
    arguments = ["run", *missions, *bots, "--heroes", 3, "--games", 2, "--seed", 11, "--tables", "heroes,rounds,usage"]
    from_source = os.pathsep.join(filter(None, [str(CHECKOUT), os.environ.get("PYTHONPATH")]))
    ways = {
        "one-job": (1, {"PYTHONHASHSEED": "1"}),
        "two-jobs": (2, {"PYTHONHASHSEED": "2"}),
        "interpreted": (1, {"PYTHONHASHSEED": "3", "PYTHONPATH": from_source, "PYTHONDONTWRITEBYTECODE": "1"}),
    }
    runs = {
        name: start_hordesim(*arguments, "--jobs", jobs, "--out", tmp_path / name, env=os.environ | variables)
        for name, (jobs, variables) in ways.items()
    }
    notes = {name: process.communicate()[1] for name, process in runs.items()}
    assert [process.returncode for process in runs.values()] == [0, 0, 0], notes
    assert "running interpreted" in notes["interpreted"]
    assert ("running interpreted" in notes["one-job"]) != sim.COMPILED

    first, *others = [sim.load(tmp_path / name) for name in ways]
    assert len(first) == 4 * len(missions)
    for other in others:
        assert other.labels == first.labels
        for table in first.tables:
            assert other.table(table).equals(first.table(table))


def test_a_bot_from_a_notebook_keeps_its_arguments_in_workers(dash):
    class Fixed(sim.Strategy):
        def __init__(self, kind):
            self.kind = kind

        def choose_action(self, view, actions):
            return next((action for action in actions if action.kind == self.kind), actions[-1])

    rates = sim.run(dash, strategy=[Fixed("move"), Fixed("make-noise")], heroes="ann", games=4, jobs=2).win_rates()
    assert rates["wins"].to_list() == [4, 0]


def test_a_bot_may_cache_its_functions(dash, tmp_path):
    (tmp_path / "bot.py").write_text(
        "import functools, simulator as sim\n@functools.cache\ndef last(n): return last(n - 1) + 1 if n > 1 else 0\n"
        "class Bot(sim.Strategy):\n    def choose_action(self, view, actions): return actions[last(len(actions))]\n"
    )
    assert sim.run(dash, strategy=f"{tmp_path / 'bot.py'}:Bot", games=2, jobs=2).games["rounds"].to_list() == [3, 3]


def test_workers_play_a_reloaded_module_as_it_is_now(dash, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    wins = []
    for kind in ("move", "end-turn"):
        (tmp_path / "edited_bot.py").write_text(
            "import simulator as sim\nclass Bot(sim.Strategy):\n    def choose_action(self, view, actions):\n"
            f"        return next((a for a in actions if a.kind == {kind!r}), actions[-1])\n"
        )
        module = importlib.reload(importlib.import_module("edited_bot"))
        wins += sim.run(dash, strategy=module.Bot, heroes="ann", games=4, jobs=2).win_rates()["wins"].to_list()
    del sys.modules["edited_bot"]
    assert wins == [4, 0]


def test_a_bot_that_cannot_travel_is_named(dash):
    class Locked(sim.Strategy):
        lock = threading.Lock()

    with pytest.raises(sim.InputError, match=r"locked .* cannot be sent to workers"):
        sim.run(dash, strategy=["idle", Locked], games=20, jobs=2)
    assert len(sim.run(dash, strategy=Locked, games=2, jobs=1)) == 2


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_raises_exits_1_with_its_traceback_and_the_replay_command(dash, bots, hordesim, jobs):
    bot = f"{bots}:Faulty"
    status, _, errors = hordesim(
        "run", dash, "--strategy", bot, "--set", "actions=2", "--games", 1, "--seed", 4, "--jobs", jobs
    )
    assert status == 1
    assert "return 1 / 0" in errors
    assert "ZeroDivisionError" in errors
    assert f"hordesim replay {dash} --heroes 1 --strategy {bot} --seed 4 --index 0 --set actions=2" in errors


def test_workers_and_help_import_no_heavy_library():
    code = (
        "import sys, simulator.batch.workers.worker, simulator.cli.app as app; app._app();"
        "print(*{'polars', 'pandas', 'pydantic', 'matplotlib', 'scipy', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split() == []
