"""Remakes the report on each game: `make reports`."""

import argparse
import shutil
from pathlib import Path

import polars as pl

import simulator as sim

HERE = Path(__file__).parent
SEED = 1

# Each game's title, and its usual number of heroes.
GAMES = {"black-plague": ("Zombicide: Black Plague", 6), "wulfsburg": ("Wulfsburg", 6), "dceased": ("DCeased", 4)}


def remake(game: str, games: int, jobs: int | None, folder: Path) -> None:
    title, usual = GAMES[game]
    played = {"games": games, "seed": SEED, "jobs": jobs}
    difficulty = sim.difficulty(game, heroes=range(1, 7), **played)
    # A win rate near a half has most room to move, so it is the hardest test of the rulings.
    # Luck helped to pick it, so it is played on a new seed.
    closest = difficulty.only(hero_count=usual).win_rates.sort((pl.col("win_rate") - 0.5).abs(), maintain_order=True)
    sensitivity = sim.sensitivity(closest["mission"][0], heroes=usual, **played | {"seed": SEED + 1})
    shutil.rmtree(folder / game, ignore_errors=True)
    sim.write_report([difficulty, sensitivity], folder / f"{game}.md", title=title)
    print(f"{title}\n{difficulty}\n{sensitivity}\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each cell (default: 60)")
    parser.add_argument("--jobs", type=int, help="worker processes (default: one for each core)")
    parser.add_argument("--only", choices=GAMES, action="append", help="repeatable (default: all)")
    options = parser.parse_args()
    for name in options.only or GAMES:
        remake(name, options.games, options.jobs, HERE)
