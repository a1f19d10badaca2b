"""A real Dask scheduler and two worker processes, all on loopback."""

import importlib
import json
import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import dask
import pytest
from distributed import Client

import simulator as sim
from simulator.batch.workers.cluster import connect

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
WITHOUT_HORDESIM = ["--preload", "import sys; sys.modules['simulator'] = sys.modules['joblib'] = None"]
USERS_FILES = {
    "quick.toml": "format = 1\n[rules]\nactions = 4\n",
    "travelling_habits.py": "def pick(view, actions):\n    return view.random.choice(actions)\n",
    "bot.py": """
import simulator as sim

class Habitual(sim.Strategy):
    def choose_action(self, view, actions):
        from travelling_habits import pick
        return pick(view, actions)
""",
    "rule.py": """
import simulator as sim

class Curfew(sim.Effect):
    def on_round_end(self, game):
        game.lose("curfew")
""",
}


class Cluster:
    def __init__(self, folder, wait_for, *flags):
        self.folder = folder
        self.wait_for = wait_for
        self.processes = []
        contact = folder / "scheduler.json"
        # With no failure allowed, the scheduler gives a killed worker's chunk up, and the run must send it again.
        self.start("scheduler", "--port", "0", "--scheduler-file", contact, *flags, ALLOWED_FAILURES="0")
        wait_for(lambda: contact.exists() and contact.read_text().endswith("}"))
        self.address = json.loads(contact.read_text())["address"]
        self.client = Client(self.address, set_as_default=False)

    def start(self, role, *arguments, **settings):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *arguments]
        variables = {f"DASK_DISTRIBUTED__SCHEDULER__{name}": value for name, value in settings.items()}
        with (self.folder / "log").open("a") as log:
            self.processes.append(subprocess.Popen(command, cwd=self.folder, env=os.environ | variables, stderr=log))

    def start_worker(self, *flags):
        self.start("worker", self.address, "--nthreads=1", "--no-nanny", "--local-directory", self.folder, *flags)

    def start_workers(self, count, *flags):
        wanted = self.workers() + count
        for _ in range(count):
            self.start_worker(*flags)
        self.wait_for(lambda: self.workers() == wanted)

    def workers(self):
        return len(self.client.nthreads())

    def close(self):
        self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, wait_for):
    started = Cluster(tmp_path_factory.mktemp("cluster"), wait_for)
    try:
        started.start_workers(2)
        yield started
    finally:
        started.close()


def test_the_users_files_travel_and_give_the_rows_of_a_local_run(cluster, dash, out, tmp_path, hordesim, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    for name, text in (USERS_FILES | {"dash.toml": dash.read_text()}).items():
        (home / name).write_text(text)
    monkeypatch.syspath_prepend(home)
    rules = ["--rules", home / "quick.toml", "--rules", home / "rule.py:Curfew"]
    command = ["run", home / "dash.toml", "--strategy", home / "bot.py:Habitual", *rules, "--games", 30]
    assert hordesim(*command, "--jobs", 1, "--out", tmp_path / "local")[0] == 0

    def connect_from_afar(address, cells):
        """These workers share our disk, where real ones would find none of the files."""
        shutil.rmtree(home)
        return connect(address, cells)

    monkeypatch.setattr("simulator.batch.workers.cluster.connect", connect_from_afar)
    status, _, errors = hordesim(*command, "--scheduler", cluster.address, "--out", out)
    assert (status, home.exists()) == (0, False), errors
    assert sim.load(out).games.equals(sim.load(tmp_path / "local").games)
    assert set(sim.load(out).games["reason"]) == {"goals-met", "curfew"}


def test_a_bot_from_a_module_that_the_workers_lack_keeps_its_arguments(cluster, dash, bots, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    keywords = {"strategy": ["random", importlib.import_module("bots").Dice(skip=1)], "games": 30}
    try:
        remote = sim.run(dash, scheduler=cluster.address, **keywords)
    finally:
        del sys.modules["bots"]
    assert remote.games.equals(sim.run(dash, jobs=1, **keywords).games)


def test_a_bot_that_raises_on_a_cluster_stops_the_run(cluster, dash, bots):
    with pytest.raises(sim.PlayError, match=r"(?s)ZeroDivisionError.*hordesim replay"):
        sim.run(dash, strategy=f"{bots}:Faulty", games=5, scheduler=cluster.address)


def test_an_error_arrives_whole_however_long_and_whatever_its_class(cluster, dash):
    class OddError(Exception):
        def __reduce__(self):
            return int, ("this cannot be unpickled",)

    class Stuck(sim.Strategy):
        def choose_action(self, view, actions):
            raise OddError("x" * 20_000)

    with pytest.raises(sim.PlayError, match=r"(?s)^OddError.*hordesim replay"):
        sim.run(dash, strategy=Stuck, games=5, scheduler=cluster.address)


def test_a_cluster_keeps_nothing_of_an_earlier_class(cluster, dash):
    class Curfew(sim.Effect):
        def on_round_start(self, game):
            game.lose(getattr(self, "reason", "none"))

    def reasons():
        return set(sim.run(dash, strategy="idle", rules=Curfew, games=8, scheduler=cluster.address).games["reason"])

    first = reasons()
    Curfew.reason = "late"
    second = reasons()
    del Curfew.reason
    assert [first, second, reasons()] == [{"none"}, {"late"}, {"none"}]


def test_a_worker_with_another_version_is_refused(cluster, dash, out, monkeypatch):
    monkeypatch.setattr("simulator.batch.cells.hashes.engine_id", lambda: "9.9 (0)")
    with pytest.raises(sim.InputError, match=r"the worker at tcp://127\.0\.0\.1.* but this is hordesim 9\.9"):
        sim.run(dash, strategy="idle", games=5, scheduler=cluster.address, out=out)
    assert not out.exists()


def test_a_worker_checks_the_version_of_each_chunk(cluster, dash, monkeypatch):
    monkeypatch.setattr("simulator.batch.waves.engine_id", lambda: "9.9 (0)")
    with pytest.raises(sim.InputError, match=r"a worker has hordesim .* but this run is on 9\.9"):
        sim.run(dash, strategy="idle", games=5, scheduler=cluster.address)


def test_a_worker_with_another_python_is_refused(cluster, dash, monkeypatch):
    monkeypatch.setattr(
        "simulator.batch.workers.cluster_bootstrap.sys",
        SimpleNamespace(version_info=SimpleNamespace(major=3, minor=99)),
    )
    with pytest.raises(sim.InputError, match=r"has hordesim .* on Python 3\.\d+, but this is .* on Python 3\.99"):
        sim.run(dash, strategy="idle", games=5, scheduler=cluster.address)


def test_a_killed_worker_loses_no_game(cluster, dash, bots, tmp_path):
    keywords = {"strategy": f"{bots}:Fragile", "games": 40}
    local = sim.run(dash, jobs=1, **keywords).games
    (tmp_path / "die").touch()
    assert sim.run(dash, scheduler=cluster.address, **keywords).games.equals(local)
    assert cluster.workers() == 1


def test_games_are_played_on_the_cluster_however_small(cluster, dash):
    """It follows the test that kills one of the two workers."""
    here = os.getpid()

    class Elsewhere(sim.Strategy):
        def choose_action(self, view, actions):
            assert os.getpid() != here
            return actions[-1]

    assert len(sim.run(dash, strategy=Elsewhere, games=3, scheduler=cluster.address)) == 3


def test_a_lost_scheduler_is_an_error_and_the_run_resumes_locally(cluster, dash, bots, tmp_path, wait_for, caplog):
    """Last, as it ends the cluster."""
    keywords = {"strategy": f"{bots}:Fragile", "games": 200}
    (tmp_path / "slow").touch()
    with ThreadPoolExecutor() as threads, dask.config.set({"distributed.comm.timeouts.connect": "1s"}):
        running = threads.submit(sim.run, dash, scheduler=cluster.address, out=tmp_path / "out", **keywords)
        wait_for(lambda: any(tmp_path.glob("out/games/*")))
        cluster.client.close()
        cluster.processes[0].kill()
        with pytest.raises(sim.InputError, match="connection to the Dask scheduler was lost"):
            running.result()
    assert "a worker died" not in caplog.text
    (tmp_path / "slow").unlink()
    assert sim.run(dash, jobs=1, out=tmp_path / "out", **keywords).games.equals(sim.run(dash, jobs=1, **keywords).games)


@pytest.fixture(scope="module")
def bare_cluster(tmp_path_factory, wait_for):
    started = Cluster(tmp_path_factory.mktemp("bare"), wait_for)
    yield started
    started.close()


def test_a_scheduler_with_no_workers_is_bad_input(bare_cluster, dash, hordesim, monkeypatch):
    monkeypatch.setattr("simulator.batch.workers.cluster.WAIT_SECONDS", 0.2)
    status, _, errors = hordesim("run", dash, "--strategy", "idle", "--scheduler", bare_cluster.address)
    assert status == 2
    assert f"the scheduler at {bare_cluster.address} has no workers" in errors


def test_a_worker_with_no_hordesim_is_refused(bare_cluster, dash):
    """It follows the test that needs the scheduler to have no workers."""
    bare_cluster.start_workers(1, *WITHOUT_HORDESIM)
    with pytest.raises(sim.InputError, match=r"the worker at tcp://127\.0\.0\.1:\d+ has no hordesim, but this is"):
        sim.run(dash, strategy="idle", games=5, scheduler=bare_cluster.address)


@pytest.fixture
def own_cluster(tmp_path, wait_for, monkeypatch):
    """It has no workers yet, and a scheduler with no hordesim, which needs none."""
    monkeypatch.setattr("simulator.batch.workers.cluster.WATCH_SECONDS", 0.05)
    with closing(Cluster(tmp_path, wait_for, *WITHOUT_HORDESIM)) as started:
        yield started


def test_a_worker_with_no_hordesim_that_joins_in_mid_run_is_named(
    own_cluster, dash, bots, out, tmp_path, start_hordesim, wait_for
):
    own_cluster.start_workers(1)
    first = set(own_cluster.client.nthreads())
    (tmp_path / "slow").touch()
    flags = ["--strategy", f"{bots}:Fragile", "--games", 10**6, "--out", out]
    process = start_hordesim("run", dash, *flags, "--scheduler", own_cluster.address)
    wait_for(lambda: any(out.glob("games/*")))
    own_cluster.start_workers(1, *WITHOUT_HORDESIM)
    [late] = set(own_cluster.client.nthreads()) - first
    _, errors = process.communicate(timeout=60)
    assert process.returncode == 2
    assert f"the worker at {late} has no hordesim" in errors
    assert "Traceback" not in errors
    assert own_cluster.workers() == 2


def test_a_run_says_when_it_waits_for_a_worker_and_goes_on_when_one_joins(
    own_cluster, dash, bots, out, tmp_path, wait_for, caplog
):
    keywords = {"strategy": f"{bots}:Fragile", "games": 40}
    local = sim.run(dash, jobs=1, **keywords).games
    (tmp_path / "slow").touch()
    with ThreadPoolExecutor() as threads, closing(own_cluster):  # closed first, so that a failure ends the run
        running = threads.submit(sim.run, dash, scheduler=own_cluster.address, out=out, **keywords)
        wait_for(lambda: "has no workers yet" in caplog.text)
        # This is what makes an adaptive cluster start one.
        wait_for(lambda: own_cluster.client.sync(own_cluster.client.scheduler.adaptive_target) > 0)
        (tmp_path / "die").touch()
        own_cluster.start_worker()
        wait_for(lambda: "has lost all its workers" in caplog.text)
        own_cluster.start_worker()
        wait_for(lambda: "a worker has joined" in caplog.text)
        (tmp_path / "slow").unlink()
        assert running.result(timeout=60).games.equals(local)
    assert caplog.text.count("has lost all its workers") == 1


def test_workers_that_join_in_mid_run_are_counted(own_cluster, wait_for):
    """The count decides how many chunks are sent at once."""
    own_cluster.start_workers(1)
    with connect(own_cluster.address, []) as pool:
        assert pool.workers == 1
        own_cluster.start_workers(1)
        wait_for(lambda: pool.workers == 2)


@pytest.fixture
def unanswered():
    """An address that we hold, and at which nothing listens."""
    with socket.socket() as unused, dask.config.set({"distributed.comm.timeouts.connect": "200ms"}):
        unused.bind(("127.0.0.1", 0))
        yield f"tcp://127.0.0.1:{unused.getsockname()[1]}"


@pytest.mark.parametrize("verb", [["run"], ["compare", "--set", "actions=4"]], ids=lambda verb: verb[0])
def test_an_address_with_no_scheduler_is_bad_input(dash, unanswered, hordesim, verb):
    status, _, errors = hordesim(*verb, dash, "--strategy", "idle", "--scheduler", unanswered)
    assert status == 2
    assert "cannot reach a Dask scheduler" in errors


def test_without_dask_the_error_names_the_extra(dash, unanswered, monkeypatch):
    monkeypatch.delitem(sys.modules, "simulator.batch.workers.cluster")
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(sim.InputError, match=r"needs Dask.*\[dask\]"):
        sim.run(dash, strategy="idle", scheduler=unanswered)
