"""Compare the bots with those of another installation, on the same games.

    python benchmarks/versus.py ../before/.venv/bin/python

No bot has learned from the random quests, or from the shipped ones that are marked as held out.
Both sides are measured in this run. Every gain is over the other side's tactician, and CPU is against the same bot.
"""

import argparse
import json
import os
import subprocess
import sys
import time
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import simulator as sim
import strategies
from simulator.analysis.statistics.estimates import paired
from simulator.content import ContentWarning, find_missions, load_scenario
from simulator.play import Table

SEED = 88_888
RANDOM_QUESTS = 48  # of each game, from seed 0
# Games of each random quest and of each shipped one, at --scale 1. The other side's planner plays only to be timed.
GAMES = {"Tactician": (50, 200), "Planner": (10, 40), "timed": (1, 0)}
SCREENING, HARD = 20, 0.75  # a quest is hard if the other tactician wins less than this, in games on other seeds

Quest = str | tuple[str, int]


def play(bot: str, quests: list[Quest], seed: int, games: int) -> list[list[list[float]]]:
    """For each game of each quest: whether it was won, its rounds, whether it timed out, and its CPU seconds."""
    warnings.simplefilter("ignore", ContentWarning)
    rows = []
    for number, quest in enumerate(quests):
        scenario = load_scenario(quest if isinstance(quest, str) else sim.random_mission(*quest))
        table = Table(scenario, strategy=getattr(strategies, bot)())
        rows.append([])
        for index in range(games):
            began = time.process_time()
            row = table.play(seed + number, index).row()
            outcome = row["outcome"]
            rows[-1].append([outcome == "win", row["rounds"], outcome == "timeout", time.process_time() - began])
    return rows


def played(python: str, bot: str, quests: list[Quest], games: int, jobs: int, seed: int = SEED) -> np.ndarray:
    """In processes of that Python, which import its own hordesim."""
    environment = os.environ | ({} if python == sys.executable else {"PYTHONPATH": ""})

    def part(first: int) -> list:
        order = json.dumps([bot, quests[first : first + 6], seed + first, games])
        command = [python, "-P", __file__, "--play", order]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, env=environment).stdout)

    with ThreadPoolExecutor(jobs) as pool:
        return np.array([quest for quests in pool.map(part, range(0, len(quests), 6)) for quest in quests], float)


def line(name: str, bot: str, ours: np.ndarray, theirs: np.ndarray, cpu: str = "") -> str:
    theirs = theirs[:, : ours.shape[1]]
    gain = paired((ours[..., 0] - theirs[..., 0]).ravel().astype(int))
    both = ours[..., 0] * theirs[..., 0] > 0
    rounds = f"{theirs[..., 1][both].mean():.1f} to {ours[..., 1][both].mean():.1f}" if both.any() else ""
    rates = f"{theirs[..., 0].mean():.1%} to {ours[..., 0].mean():.1%}"
    points = f"{100 * gain.difference:+.1f} ({100 * gain.low:+.1f} to {100 * gain.high:+.1f})"
    return (
        f"| {name} | {bot.lower()} | {both.size} | {rates} | {points} | {rounds} | {ours[..., 2].sum():.0f} | {cpu} |"
    )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", help="the other installation's Python")
    parser.add_argument("--play", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--scale", type=float, default=1.0, help="times the usual number of games")
    parser.add_argument("--random", type=int, default=RANDOM_QUESTS, help="random quests of each game")
    parser.add_argument("--shipped", nargs="*", help="by default, those of every box")
    parser.add_argument("--bots", nargs="+", default=["Tactician", "Planner"], choices=["Tactician", "Planner"])
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args(arguments)
    if options.play:
        print(json.dumps(play(*json.loads(options.python))))
        return

    from learning.setups import QUESTS  # late, as the other installation cannot import it

    def side(python: str, bot: str, quests: list[Quest], games: int, seed: int = SEED) -> np.ndarray:
        return played(python, bot, quests, max(round(games * options.scale), 1), options.jobs, seed)

    print(
        "| Quests | Bot | Pairs | Won | Gain, in points | Rounds where both won | Timeouts | CPU |\n" + "|---" * 8 + "|"
    )
    for game in ("black-plague", "dceased") if options.random else ():
        quests: list[Quest] = [(game, seed) for seed in range(options.random)]
        hard = side(options.python, "Tactician", quests, SCREENING, 2 * SEED)[..., 0].mean(1) < HARD
        theirs = side(options.python, "Tactician", quests, GAMES["Tactician"][0])
        for bot in options.bots:
            ours = side(sys.executable, bot, quests, GAMES[bot][0])
            timed = theirs if bot == "Tactician" else side(options.python, bot, quests, GAMES["timed"][0])
            cpu = f"{ours[..., 3].mean() / timed[..., 3].mean():.2f}x"
            print(line(f"{len(quests)} random, {game}", bot, ours, theirs, cpu), flush=True)
            if hard.any():
                print(line(f"the {hard.sum()} hard ones", bot, ours[hard], theirs[hard]), flush=True)

    for box in ("black-plague", "wulfsburg", "dceased"):
        quests = [quest for quest in find_missions(box) if options.shipped is None or quest in options.shipped]
        if quests:
            theirs = side(options.python, "Tactician", quests, GAMES["Tactician"][1])
            for bot in options.bots if box == "black-plague" else options.bots[:1]:
                for quest, ours, before in zip(
                    quests, side(sys.executable, bot, quests, GAMES[bot][1]), theirs, strict=True
                ):
                    print(
                        line(f"{quest}{'' if quest in QUESTS else ', held out'}", bot, ours[None], before[None]),
                        flush=True,
                    )


if __name__ == "__main__":
    main()
