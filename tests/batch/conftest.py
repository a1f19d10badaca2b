import subprocess
import sys
import time

import pytest

BOTS = """
import os, signal, time
from pathlib import Path

import simulator as sim

HERE = Path(__file__).resolve().parent


class Dice(sim.Strategy):
    def __init__(self, skip=0):
        self.skip = skip

    def choose_action(self, view, actions):
        return view.random.choice(actions[self.skip :] or actions)


class Fragile(Dice):
    '''Plays as Dice does. While a file called `slow` exists it dawdles, and each `die*` file kills one worker.'''

    def choose_action(self, view, actions):
        if (HERE / "slow").exists():
            time.sleep(0.01)
        for order in HERE.glob("die*"):
            try:
                order.unlink()
            except FileNotFoundError:
                continue
            os.kill(os.getpid(), signal.SIGKILL)
        return super().choose_action(view, actions)


class Faulty(sim.Strategy):
    def choose_action(self, view, actions):
        return 1 / 0
"""


@pytest.fixture
def bots(tmp_path):
    path = tmp_path / "bots.py"
    path.write_text(BOTS)
    return path


@pytest.fixture(scope="session")
def wait_for():
    def wait(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "gave up waiting"
            time.sleep(0.02)

    return wait


@pytest.fixture
def start_hordesim():
    """Starts the command in a fresh process, with a process group of its own."""
    started = []

    def start(*arguments, **options):
        # A shell that runs the tests in the background would have the child ignore Ctrl-C.
        code = "import signal as s, simulator.cli as c; s.signal(s.SIGINT, s.default_int_handler); c.main()"
        command = [sys.executable, "-c", code, *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, text=True, start_new_session=True, **pipes, **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
        process.stdout.close()
        process.stderr.close()


@pytest.fixture
def out(tmp_path):
    """A folder for a run, whose path would be misread as a glob."""
    return tmp_path / "runs [1]" / "out"
