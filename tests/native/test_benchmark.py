"""benchmarks/speed.py runs, at a tiny size. The simulators that it compares with are not installed here."""

from importlib import import_module
from pathlib import Path

import pytest

import simulator as sim

pytestmark = pytest.mark.skipif(not sim.COMPILED, reason="it measures only a compiled build")


@pytest.fixture
def speed(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    speed = import_module("speed")
    monkeypatch.setattr(speed, "MISSIONS", ("high-tide",))
    monkeypatch.setattr(speed, "ROUNDS", 1)
    monkeypatch.setattr(speed, "games_in", lambda seconds, play: 1)
    return speed


def printed_rows(capsys):
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("| ")]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def test_only_catanatron_gives_the_ratios_of_both_bots_and_of_forks(speed, monkeypatch, capsys):
    def taking(seconds, measure=lambda *_, **__: None):
        """Does the real work, if any, and reports a fixed time for it."""

        def timed(*given, **keywords):
            measure(*given, **keywords)
            return speed.Sample(seconds, 1000, 1)

        return timed

    monkeypatch.setattr(speed, "version", lambda package: "1")
    monkeypatch.setattr(speed.workloads, "catanatron", taking(6))
    monkeypatch.setattr(speed.workloads, "catanatron_copies", taking(10))
    monkeypatch.setattr(speed.workloads, "run", taking(2, speed.workloads.run))
    monkeypatch.setattr(speed.workloads, "forks", taking(0.5, speed.workloads.forks))
    speed.main(["--only", "catanatron", "--size", "0.001"])
    assert [(row[0], row[-1]) for row in printed_rows(capsys)] == [
        ("Measure", "Ratio"),
        ("`random`, decisions a second", "3×"),
        ("`tactician`, decisions a second", "3×"),
        ("`fork()`, µs", "20×"),
    ]


@pytest.mark.parametrize(
    ("part", "rows"), [("interpreted", 2), ("workers", 2), ("help", 1), ("memory", 1), ("tenfold", 4)]
)
def test_each_part_that_needs_no_other_simulator_prints_its_rows(speed, capsys, part, rows):
    speed.main(["--only", part, "--size", "0.00001"])
    heading, *printed = printed_rows(capsys)
    assert [len(row) for row in printed] == [len(heading)] * rows


def test_a_missing_simulator_is_named_before_anything_is_measured(speed, monkeypatch, capsys):
    monkeypatch.setitem(speed.RIVALS, "backgammon", "no-such-simulator")
    with pytest.raises(SystemExit):
        speed.main(["--only", "backgammon"])
    assert "no-such-simulator is not installed" in capsys.readouterr().err
