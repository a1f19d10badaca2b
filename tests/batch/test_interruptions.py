"""However a run is stopped, what it had finished is whole, and it goes on to the rows of an unbroken run."""

import errno
import os
import signal

import polars as pl
import psutil
import pytest

import simulator as sim
from tests.batch.running import contents, run


@pytest.mark.parametrize(("writes", "saved"), [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 1), (6, 1)])
def test_a_full_disk_at_any_write_leaves_a_run_that_resumes(dash, out, monkeypatch, writes, saved):
    """Three writes describe the run, and each chunk then takes two. The first chunk is one game."""
    room = iter(range(writes))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        with pytest.raises(sim.InputError, match="No space left on device"):
            run(dash, out, tables="heroes")
    unbroken, finished = run(dash, tables="heroes"), contents(out / "games")
    for table in ("games", "heroes") if writes else ():
        assert sim.load(out).table(table).equals(unbroken.table(table)[:saved])

    run(dash, out, tables="heroes")
    assert finished.items() < contents(out / "games").items()
    for table in ("games", "heroes"):
        assert pl.read_parquet(sorted((out / table).iterdir()), glob=False).equals(unbroken.table(table))


def test_a_disk_that_turns_read_only_is_named(dash, out, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "fsync", refuse)
    monkeypatch.setattr("pathlib.Path.unlink", refuse)
    with pytest.raises(sim.InputError, match="Read-only file system"):
        run(dash, out)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_a_run_holds_its_folder_until_stopped_then_leaves_no_worker_and_resumes(
    dash, bots, out, tmp_path, start_hordesim, wait_for, caplog, how
):
    keywords = {"strategy": f"{bots}:Fragile", "games": 400}
    (tmp_path / "slow").touch()
    process = start_hordesim("run", dash, "--strategy", keywords["strategy"], "--games", 400, "--jobs", 2, "--out", out)
    wait_for(lambda: len(list(out.glob("games/*"))) >= 2)
    with pytest.raises(sim.InputError, match="another process is writing"):
        run(dash, out, **keywords)

    children = psutil.Process(process.pid).children(recursive=True)
    assert len(children) >= 2
    if how == "kill":
        process.kill()
    else:
        os.killpg(process.pid, signal.SIGINT)
    wait_for(lambda: not any(map(is_alive, children)))
    _, errors = process.communicate()
    if how == "ctrl-c":
        assert process.returncode == 130
        assert "the same command resumes" in errors
        assert "Traceback" not in errors

    assert 0 < len(sim.load(out).games) < 400
    assert "unfinished" in caplog.text
    (tmp_path / "slow").unlink()
    finished = contents(out / "games")
    assert run(dash, out, **keywords).games.equals(run(dash, **keywords).games)
    assert finished.items() < contents(out / "games").items()


def test_a_bot_that_always_kills_its_worker_stops_the_run(dash, monkeypatch):
    class Deadly(sim.Strategy):
        def choose_action(self, view, actions):
            os._exit(3)

    monkeypatch.setattr("simulator.batch.waves.MAX_DEATHS", 2)
    with pytest.raises(sim.PlayError, match=r"(?s)workers keep dying.*--index 0"):
        sim.run(dash, strategy=Deadly, games=2, jobs=2)


def test_a_dead_worker_loses_no_game_and_saves_none_twice(dash, bots, out, tmp_path, caplog):
    keywords = {"strategy": f"{bots}:Fragile", "tables": "heroes"}
    unbroken = run(dash, games=30, **keywords)
    run(dash, out, games=5, **keywords)
    (tmp_path / "die").touch()
    run(dash, out, games=30, jobs=2, **keywords)
    assert "a worker died" in caplog.text
    for table in ("games", "heroes"):
        assert sim.load(out).table(table).equals(unbroken.table(table))
