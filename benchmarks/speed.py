"""Measures hordesim beside Catanatron and OpenSpiel, and prints Markdown: `make benchmark`.

docs/performance.md gives the method.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from itertools import chain, product
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import workloads
from workloads import Sample

MISSIONS = ("the-shepherds", "high-tide")
BOTS = ("random", "tactician")
ROUNDS = 8
PARTS = ["catanatron", "backgammon", "interpreted", "workers", "help", "memory", "tenfold"]
RIVALS = {"catanatron": "catanatron", "backgammon": "open_spiel"}  # the package that each of these parts needs

Row = list[str]


def fresh_process(first_on_path: Path | None = None) -> ProcessPoolExecutor:
    # A process that is spawned or forked from this one would inherit its peak memory.
    return ProcessPoolExecutor(1, get_context("forkserver"), workloads.prefer, (first_on_path,))


def call(process: ProcessPoolExecutor, work: Callable, *arguments, **keywords):
    return process.submit(work, *arguments, **keywords).result()


def games_in(seconds: float, play: Callable[..., Sample]) -> int:
    """How many games take about this long. Finding out also warms the process up."""
    play(games=1, seed=0)
    one = play(games=1, seed=0).seconds  # with what any call costs, such as loading the mission
    games = 2
    # The quicker of two, since one pause would pass for slow games.
    while (more := min(play(games=games, seed=0).seconds for _ in range(2)) - one) < seconds / 4:
        games *= 3
    return max(round((games - 1) * seconds / more), 1)


def sized(seconds: float, play: Callable[..., Sample]) -> Callable[..., Sample]:
    return partial(play, games=games_in(seconds, play))


def interleaved(contestants: dict, rounds: int) -> dict:
    """Each takes one turn a round, so that a machine that slows down does so for all. Gives each one's total."""
    samples = [{name: play(seed=seed) for name, play in contestants.items()} for seed in range(1, rounds + 1)]
    return {name: Sample(*map(sum, zip(*[each[name] for each in samples], strict=True))) for name in contestants}


def compared(measure: str, mission: str, ours: str, theirs: str, ratio: float) -> Row:
    return [measure, mission, ours, theirs, f"{ratio:.3g}×"]


def against_catanatron(size: float) -> Iterator[Row]:
    catanatron = sized(size / 2, workloads.catanatron)
    contestants = {}
    for mission in MISSIONS:
        contestants[mission, "copy"] = partial(workloads.catanatron_copies, seconds=size / 8)
        contestants[mission, "fork"] = partial(workloads.forks, mission, seconds=size / 8)
        for bot in BOTS:
            contestants[mission, bot, "catanatron"] = catanatron
            contestants[mission, bot] = sized(size, partial(workloads.run, mission, bot))
    totals = interleaved(contestants, ROUNDS)
    for bot, mission in product(BOTS, MISSIONS):
        rate, theirs = totals[mission, bot].rate, totals[mission, bot, "catanatron"].rate
        measure = f"`{bot}`, decisions a second"
        yield compared(measure, mission, f"{rate:,.0f}", f"Catanatron {theirs:,.0f}", rate / theirs)
    for mission in MISSIONS:
        rate, copy = totals[mission, "fork"].rate, totals[mission, "copy"].rate
        yield compared("`fork()`, µs", mission, f"{1e6 / rate:.1f}", f"Catanatron {1e6 / copy:.1f}", rate / copy)


def against_backgammon(size: float) -> Iterator[Row]:
    contestants = {mission: sized(size, partial(workloads.run, mission, "random")) for mission in MISSIONS}
    totals = interleaved(contestants | {"backgammon": sized(size / 4, workloads.backgammon)}, ROUNDS)
    for mission in MISSIONS:
        rate, theirs = totals[mission].rate, totals["backgammon"].rate
        measure = "`random`, decisions a second"
        yield compared(measure, mission, f"{rate:,.0f}", f"backgammon {theirs:,.0f}", rate / theirs)


def against_interpreted(size: float) -> Iterator[Row]:
    with TemporaryDirectory() as source, fresh_process(Path(source)) as interpreter:
        for package in "simulator", "strategies":
            folder = Path(find_spec(package).origin).parent
            shutil.copytree(folder, Path(source, package), ignore=shutil.ignore_patterns("*.so", "*.pyd"))
        assert not call(interpreter, workloads.is_compiled)
        contestants = {}
        for mission, bot in product(MISSIONS, BOTS):
            play = partial(workloads.run, mission, bot)
            contestants[mission, bot] = sized(size, play)
            contestants[mission, bot, "interpreted"] = sized(size, partial(call, interpreter, play))
        totals = interleaved(contestants, ROUNDS)
    for bot, mission in product(BOTS, MISSIONS):
        fast, slow = totals[mission, bot], totals[mission, bot, "interpreted"]
        ours, theirs = f"{fast.games / fast.seconds:,.1f}", f"interpreted {slow.games / slow.seconds:,.1f}"
        yield compared(f"Compiled `{bot}`, games a second", mission, ours, theirs, fast.rate / slow.rate)


def side_by_side(processes: list[ProcessPoolExecutor], mission: str, *, games: int, seed: int) -> Sample:
    """Unrelated runs, one in each process, which show what the machine's two cores can give."""
    began = time.perf_counter()
    runs = [each.submit(workloads.run, mission, "tactician", games=games // 2, seed=seed) for each in processes]
    steps = sum(run.result().steps for run in runs)
    return Sample(time.perf_counter() - began, steps, games)


def two_cores(size: float) -> Iterator[Row]:
    for mission in MISSIONS:
        play = partial(workloads.run, mission, "tactician", clock=time.perf_counter)
        games = 8 * games_in(size, play)
        with fresh_process() as first, fresh_process() as second:
            ways = {
                1: partial(play, jobs=1),
                2: partial(play, jobs=2),
                "apart": partial(side_by_side, [first, second], mission),
            }
            for way in ways.values():
                way(games=8, seed=0)  # starts the processes, which later runs reuse
            totals = interleaved({name: partial(way, games=games) for name, way in ways.items()}, rounds=6)
        one, two, apart = totals[1], totals[2], totals["apart"]
        seconds, alone = f"seconds for {one.games:,} games", f"one worker {one.seconds:.1f}"
        yield compared(f"Two workers, {seconds}", mission, f"{two.seconds:.1f}", alone, two.rate / one.rate)
        ceiling = apart.rate / one.rate
        yield compared(f"Two unrelated processes, {seconds}", mission, f"{apart.seconds:.1f}", alone, ceiling)


def start_up() -> Iterator[Row]:
    def once() -> float:
        began = time.perf_counter()
        command = [sys.executable, "-P", "-c", "from simulator.cli import main; main()", "--help"]
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - began

    seconds = median(once() for _ in range(5))
    yield ["`hordesim --help`, seconds", "", f"{seconds:.2f}", "", ""]


def long_run(size: float) -> Iterator[Row]:
    games = max(round(size * 1_000_000), 1)
    with fresh_process() as process:
        megabytes = call(process, workloads.long_run, MISSIONS[0], games)
    yield [f"Peak MB for {games:,} games", MISSIONS[0], f"{megabytes:.0f}", "", ""]


def tenfold(size: float) -> Iterator[Row]:
    for mission in MISSIONS:
        games = {bot: games_in(size / 3, partial(workloads.run, mission, bot)) for bot in BOTS}
        cases = {
            "usual": (mission, games),
            "map × 10": (workloads.tenfold_map(mission), games),
            "horde × 10": (workloads.tenfold_horde(mission), games),
            "batch × 10": (mission, {bot: 10 * count for bot, count in games.items()}),
        }
        for case, (played, counts) in cases.items():
            with fresh_process() as process:
                rates, enemies, megabytes = call(process, workloads.footprint, played, counts)
            if case == "usual":
                usual_rates, usual_megabytes = rates, megabytes
            times = [f"{1e6 / rates[bot]:,.1f} ({usual_rates[bot] / rates[bot]:.2f}×)" for bot in BOTS]
            memory = f"{megabytes:.0f} ({megabytes / usual_megabytes:.2f}×)"
            yield [mission, case, " + ".join(f"{count:,}" for count in counts.values()), str(enemies), *times, memory]


def print_table(heading: Row, rows: Iterable[Row]) -> None:
    print(f"\n| {' | '.join(heading)} |\n|{'---|' * len(heading)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def circumstances(parts: list[str], size: float) -> str:
    packages = ["hordesim", *(package for part, package in RIVALS.items() if part in parts)]
    versions = ", ".join(f"{package} {version(package)}" for package in packages)
    build = " and ".join(workloads.build_steps()) or "plain mypyc"
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    return f"{versions}; built with {build}; Python {platform.python_version()}; {machine}; size {size:g}."


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=float, default=1.0, help="scales every batch; 1 takes about 10 minutes")
    parser.add_argument("--only", action="append", choices=PARTS, help="repeatable; catanatron takes about a minute")
    options = parser.parse_args(arguments)
    size, parts = options.size, options.only or PARTS
    if not size > 0:
        parser.error("--size must be more than 0")
    if not workloads.is_compiled():
        parser.error("the hordesim on this path is not compiled; run `make benchmark`")
    try:
        print(circumstances(parts, size))
    except PackageNotFoundError as missing:
        parser.error(f"{missing.name} is not installed; run `make benchmark`")

    measures = {
        "catanatron": against_catanatron(size),
        "backgammon": against_backgammon(size),
        "interpreted": against_interpreted(size),
        "workers": two_cores(size),
        "help": start_up(),
        "memory": long_run(size),
    }
    if wanted := [rows for part, rows in measures.items() if part in parts]:
        print_table(["Measure", "Mission", "hordesim", "Against", "Ratio"], chain(*wanted))
    if "tenfold" in parts:
        heading = ["Mission", "Case", "Games", "Most enemies", *[f"`{bot}`, µs a decision" for bot in BOTS], "Peak MB"]
        print_table(heading, tenfold(size))


if __name__ == "__main__":
    main()
