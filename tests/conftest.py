"""Makes sure that the tests run on the installed build, and that the build is of this source.

To test the source itself, interpreted, ask for it: `PYTHONPATH=. pytest`, or `pip install -e .`.
"""

import logging
import os
import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).resolve().parents[1]

# `python -m pytest` and `python -c` put the current folder first on the path, where the source would hide the build.
os.environ["PYTHONSAFEPATH"] = "1"
if ROOT in [Path(entry).resolve() for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry]:
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT), os.environ["PYTHONPATH"]])  # some tests change folder
else:
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT]


# Property tests are seeded and quick, unless run with --hypothesis-profile=long.
settings.register_profile("long", max_examples=1000, deadline=None, suppress_health_check=list(HealthCheck))
settings.register_profile("quick", settings.get_profile("long"), max_examples=15, derandomize=True, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="rewrite the files in tests/golden")


def pytest_configure():
    spec = find_spec("simulator")
    if spec is None:
        raise pytest.UsageError("hordesim is not installed: run `make test`")
    installed = Path(spec.origin).parents[1]
    if installed.name == "site-packages" and (stale := _stale_files(installed)):
        raise pytest.UsageError(f"the installed build is older than {stale[0]}: run `make test`, which rebuilds it")


def pytest_report_header():
    import simulator

    return f"hordesim: {'compiled' if simulator.COMPILED else 'interpreted'}, from {Path(simulator.__file__).parent}"


def _stale_files(installed):
    names = [
        path.relative_to(ROOT)
        for package in ("simulator", "strategies")
        for pattern in ("*.py", "*.toml")
        for path in (ROOT / package).rglob(pattern)
    ]
    return [
        name
        for name in names
        if not (installed / name).exists() or (installed / name).read_bytes() != (ROOT / name).read_bytes()
    ]


@pytest.fixture
def hordesim(capsys):
    """Runs the command in this process, and gives its exit status, stdout and stderr."""
    from simulator.cli import main

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def dash(tmp_path):
    """A mission file whose games are very short, and which random play often wins and often loses."""
    path = tmp_path / "dash.toml"
    path.write_text(
        'format = 1\nname = "Dash"\ngame = "black-plague"\nhero_count = 1\ndeadline = 3\n'
        '[map]\ngrid = ". ."\nstart = "A1"\nexit = "B1"\n'
        '[[goals]]\ntype = "reach-exit"\n'
    )
    return path


@pytest.fixture(scope="session", autouse=True)
def _load_each_sketch_once():
    """Loading takes ten times as long as the rule test that follows, and many tests share a grid."""
    from simulator.testing import sketching

    load, loaded = sketching.load_scenario, {}

    def remembering(*arguments, **keywords):
        key = repr((arguments, keywords))
        if key not in loaded or ".toml" in key:
            loaded[key] = load(*arguments, **keywords)
        return loaded[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sketching, "load_scenario", remembering)
        yield


def _checked_position(game, grid=". . . . .", heroes="hero", **keys):
    from simulator.testing import Position

    return Position.on_grid(game, grid, heroes, **keys).checked()


@pytest.fixture
def bp():
    """A checked Black Plague position on a grid: by default a street of five zones, with one plain hero in A1."""
    return partial(_checked_position, "black-plague")


@pytest.fixture
def dc():
    """As `bp`, for DCeased."""
    return partial(_checked_position, "dceased")


@pytest.fixture(autouse=True)
def notes_are_heard():
    """The benchmarks, which some tests run, silence the logger."""
    logging.getLogger("simulator").setLevel(logging.NOTSET)
