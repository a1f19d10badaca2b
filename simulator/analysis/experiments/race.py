"""Playing many cells in stages, so as to find the best without playing them all to the end."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

import numpy as np
import polars as pl
from numpy.typing import NDArray

from simulator.analysis.experiments.experiment import Runner
from simulator.analysis.sources import by_seed, wins_by_seed
from simulator.analysis.statistics.estimates import with_share
from simulator.batch.cells.cell import Cell

# A race plays games from this index on. Its winners are then scored from index 0, on seeds that did not pick them,
# and so on the very games that `run` plays.
FIRST_INDEX: Final = 500_000_000
MOST_GAMES: Final = 1_000_000


@dataclass(eq=False)
class Entrant:
    cell: Cell
    won: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, dtype=np.int64))  # by seed
    goals_met: int = 0
    stages: int = 0

    @property
    def win_rate(self) -> float:
        return float(self.won.mean())


def play_stage(entrants: Sequence[Entrant], runner: Runner, total: int) -> None:
    """Brings entrants that have the same games up to this many."""
    start = len(entrants[0].won)
    if start >= total:
        return
    results = runner.play([entrant.cell for entrant in entrants], range(FIRST_INDEX + start, FIRST_INDEX + total))
    won = wins_by_seed(results)
    goals = by_seed(results, pl.col("goal_rounds").list.drop_nulls().list.len())
    for entrant in entrants:
        entrant.won = np.append(entrant.won, won[entrant.cell.label.id])
        entrant.goals_met += int(goals[entrant.cell.label.id].sum())
        entrant.stages += 1


def standings(entrants: Sequence[Entrant]) -> pl.DataFrame:
    """Luck decides who lasts and who stops, so the intervals hold at once for every entrant after every stage."""
    counts = [{"stages": own.stages, "games": len(own.won), "wins": int(own.won.sum())} for own in entrants]
    return with_share(pl.DataFrame(counts), "wins", "win_rate", sum(own.stages for own in entrants))
