"""Remakes the report on each box, and prints the README's figures: `make reports`.

Games are saved as they finish, so the same command resumes, and once all are played it only draws the pages again.
After a change to the engine or the bots, delete the folder of runs.
"""

import argparse
import shutil
import sys
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

import simulator as sim

HERE = Path(__file__).parent
SEED = 1
GAMES = 1070  # good to 3 points either way at any win rate
OTHER_COUNTS = 100 / GAMES  # the share of those games for each other number of heroes


class Box(NamedTuple):
    title: str
    heroes: int
    # A step in a stand-in moves a win rate far enough to show in few games. A ruling seldom does.
    has_stand_ins: bool = False


BOXES = {
    "black-plague": Box("Zombicide: Black Plague", 6),
    "wulfsburg": Box("Wulfsburg", 6),
    "dceased": Box("DCeased", 4, has_stand_ins=True),
}


def remake(name: str, games: int, jobs: int | None, folder: Path, runs: Path) -> None:
    box = BOXES[name]

    def played(part: str, share: float = 1, seed: int = SEED) -> dict[str, Any]:
        return {"games": max(round(share * games), 1), "seed": seed, "jobs": jobs, "out": runs / f"{name}-{part}"}

    printed = sim.difficulty(name, **played("printed"))
    counts = [count for count in range(1, 7) if count != box.heroes]
    answers: list[Any] = [printed, sim.difficulty(name, heroes=counts, skill_games=0, **played("counts", OTHER_COUNTS))]
    if box.has_stand_ins:
        # A win rate near a half has most room to move. Luck helped to pick it, so it is played on a new seed.
        closest = printed.win_rates.sort((pl.col("win_rate") - 0.5).abs(), maintain_order=True)["mission"][0]
        answers.append(sim.sensitivity(closest, **played("doubts", seed=SEED + 1)))
    shutil.rmtree(folder / name, ignore_errors=True)
    sim.write_report(answers, folder / f"{name}.md", title=box.title)
    page = (folder / f"{name}.md").read_text("utf-8")
    print(box.title, *[line for line in page.partition("\n## ")[0].splitlines() if line.startswith(">")], sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help=f"at a mission's own hero count (default: {GAMES})")
    parser.add_argument("--jobs", type=int, help="worker processes (default: one for each core)")
    parser.add_argument("--only", choices=BOXES, action="append", help="repeatable (default: all)")
    parser.add_argument("--runs", type=Path, default=HERE.parent / "runs/reports", help="default: runs/reports")
    options = parser.parse_args()
    try:
        for box_name in options.only or BOXES:
            remake(box_name, options.games, options.jobs, HERE, options.runs)
    except sim.InputError as error:
        sys.exit(str(error))
