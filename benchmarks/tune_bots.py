"""Tune the tactician's weights, and write them into strategies/brains/weights.py.

    python benchmarks/tune_bots.py --games 40000

An evolution strategy: every pair of games plays one seed with the weights nudged at random, one way and then the other,
and the weights drift towards the nudges that did better. Rebuild afterwards, and judge the result with bots.py, whose
seeds and held-out missions are never played here.
"""

import argparse
import re
from dataclasses import asdict
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from training import TRAINING, table_for

from strategies import Tactician
from strategies.brains.weights import Weights

WEIGHTS_FILE = Path(__file__).parents[1] / "strategies" / "brains" / "weights.py"
SEED = 1001

# Weights that serve one concern are also nudged together: one of them alone changes too little to measure.
CONCERNS = [
    {"step"},
    {"wound", "death", "fatal_death", "bystander"},
    {"load", "cornered", "trapped", "overrun"},
    {"kill", "monster", "quarry", "fire"},
    {"search", "search_gear", "sought", "fire_sought", "trade", "gear", "loot"},
    {"near_done", "near_waiting", "stray", "team"},
    {"fugitive", "last_fugitive", "crew", "last_crew"},
    {"to_yellow", "to_orange", "catch_up"},
]
SHARES = {"most_help", "luck", "following", "waiting", "unseen", "decoy", "leading"}


def reward(mission: str, heroes: int, values: dict[str, float], seed: int, index: int) -> float:
    """A win is 1. A little for speed, health and progress makes the many near misses count too."""
    table = table_for(mission, heroes)
    table.strategy = Tactician(weights=values)
    row = table.play(seed, index).row()
    if row["outcome"] == "win":
        return 1.0 - 0.004 * min(row["rounds"], 30) - 0.005 * min(row["wounds"], 10)
    goals = sum(met is not None for met in row["goal_rounds"]) / len(row["goal_rounds"])
    objectives = row["objectives"] / max(len(table.scenario.map.objectives), 1)
    return 0.1 * goals + 0.1 * objectives - (0.3 if row["outcome"] == "timeout" else 0.0)


def as_weights(names: list[str], logs: np.ndarray) -> dict[str, float]:
    values = dict(zip(names, np.exp(logs).tolist(), strict=True))
    return {name: min(value, 1.0) if name in SHARES else value for name, value in values.items()}


def play_pairs(names: list[str], logs: np.ndarray, nudges: np.ndarray, seed: int, first: int) -> list[list[float]]:
    return [
        [
            reward(*TRAINING[index % len(TRAINING)], as_weights(names, logs + way * nudge), seed, index)
            for way in (1, -1)
        ]
        for index, nudge in enumerate(nudges, first)
    ]


def write(values: dict[str, float]) -> None:
    text = WEIGHTS_FILE.read_text()
    for name, value in values.items():
        text = re.sub(rf"(?m)^(    {name}: float = )[\d.e-]+", rf"\g<1>{float(f'{value:.3g}')}", text)
    WEIGHTS_FILE.write_text(text)


def read() -> dict[str, float]:
    """From the source, which may be newer than the build."""
    written = dict(re.findall(r"(?m)^    (\w+): float = ([\d.e-]+)", WEIGHTS_FILE.read_text()))
    return {name: float(written[name]) for name in asdict(Weights()) if name in written}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--batch", type=int, default=640, help="games between updates")
    parser.add_argument("--nudge", type=float, default=0.3, help="spread of the nudges, in natural logarithms")
    parser.add_argument("--rate", type=float, default=0.06, help="size of an update that is pure noise, likewise")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()

    start = read()
    names, logs = list(start), np.log(list(start.values()))
    random = np.random.default_rng(options.seed)
    concerns = np.array([[name in concern for name in names] for concern in CONCERNS])
    pairs = options.batch // 2 // options.jobs
    with Parallel(options.jobs) as parallel:
        for batch in range(options.games // options.batch):
            nudges = random.normal(0, options.nudge, (options.jobs, pairs, len(names)))
            nudges += random.normal(0, options.nudge, (options.jobs, pairs, len(CONCERNS))) @ concerns
            first = batch * options.jobs * pairs
            played = parallel(
                delayed(play_pairs)(names, logs, part, options.seed, first + job * pairs)
                for job, part in enumerate(nudges)
            )
            rewards = np.concatenate(played)
            gains = rewards[:, 0] - rewards[:, 1]
            logs += options.rate * (gains @ np.concatenate(nudges)) / (options.nudge * np.linalg.norm(gains))
            logs = np.log(list(as_weights(names, logs).values()))
            write(as_weights(names, logs))
            print(f"{(batch + 1) * options.batch:7} games: mean reward {rewards.mean():.3f}", flush=True)


if __name__ == "__main__":
    main()
