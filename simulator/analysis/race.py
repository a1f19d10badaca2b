"""Finding the best of many cells without playing them all to the end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

import numpy as np
import polars as pl
from numpy.typing import NDArray

from simulator.analysis.experiment import Runner
from simulator.analysis.sources import by_seed, wins_by_seed
from simulator.batch.cell import Cell

# A race plays games from this index on. Its winners are then scored from index 0, on seeds that did not pick them,
# and so on the very games that `run` plays.
FIRST_INDEX: Final = 500_000_000
MOST_GAMES: Final = 1_000_000


@dataclass
class Entrant:
    cell: Cell
    won: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, dtype=np.int64))  # by seed
    goals_met: int = 0
    stages: int = 0

    @property
    def win_rate(self) -> float:
        return float(self.won.mean())

    @property
    def counts(self) -> dict[str, int]:
        return {"stages": self.stages, "games": len(self.won), "wins": int(self.won.sum())}


def race(
    cells: Sequence[Cell],
    runner: Runner,
    first: int,
    most: int,
    keep: int,
    merit: Callable[[Entrant], tuple[float, ...]],
) -> list[Entrant]:
    """Each stage drops the worse half and doubles the games of the rest, by at most `most`, until `keep` are left.

    Returns all the entrants: those that lasted longest first, and then by merit.
    """
    running = [Entrant(cell) for cell in cells]
    dropped: list[Entrant] = []
    played = 0
    while played == 0 or len(running) > keep:
        games = min(played, most) or first
        start = FIRST_INDEX + played
        results = runner.play([entrant.cell for entrant in running], range(start, start + games))
        won = wins_by_seed(results)
        goals = by_seed(results, pl.col("goal_rounds").list.drop_nulls().list.len())
        for entrant in running:
            entrant.won = np.append(entrant.won, won[entrant.cell.label.id])
            entrant.goals_met += int(goals[entrant.cell.label.id].sum())
            entrant.stages += 1
        played += games
        running.sort(key=merit, reverse=True)
        cut = max(keep, (len(running) + 1) // 2)
        running, dropped = running[:cut], running[cut:] + dropped
    return running + dropped
