"""The search for the smallest change that gives a win rate, and the judgement of whether it does."""

from collections.abc import Sequence
from numbers import Real
from typing import Final

import numpy as np
from numpy.typing import NDArray

from simulator.analysis.experiments.changes import changes
from simulator.analysis.experiments.experiment import Runner
from simulator.analysis.experiments.race import Entrant, play_stage
from simulator.analysis.statistics.estimates import Difference, paired
from simulator.analysis.wording.figures import SMALL_DIFFERENCE
from simulator.batch.cells.cell import Cell
from simulator.errors import InputError

NEAR_ENOUGH: Final = 0.02  # with very many games, an interval would exclude any target

# Candidates that are not clearly out play on, to this many times the games that confirm the choice.
_LONGEST: Final = 4
# To bound the cost, a stage may cut the field by half, but not below this many over the multiple of games played.
_FIELD: Final = 8


def checked_target(target: object) -> float:
    if not (isinstance(target, Real) and 0 < float(target) < 1):
        raise InputError(f"the target must be above 0 and below 1, not {target!r}; 0.6 means 60%")
    return float(target)


def search(cells: Sequence[Cell], runner: Runner, games: int, target: float | Entrant) -> list[Entrant]:
    """Gives the choice first, and then the others by how long they lasted. The first cell is the mission as it is.

    A target that is an entrant plays the same seeds as the candidates.
    """
    running = [Entrant(cell) for cell in cells]
    keys = {cell.label.id: len(changes(cells[0].scenario, cell.scenario)) for cell in cells}
    dropped: list[Entrant] = []
    played = max(games // 5, min(games, 20))
    while True:
        play_stage(running, runner, played)
        if isinstance(target, Entrant):
            play_stage([target], runner, played)
        aim = target.won[:played] if isinstance(target, Entrant) else target
        running.sort(key=lambda own: abs((own.won - aim).mean()))
        near = [own for own in running if not _is_further(own, running[0], aim)]
        # More keys are changed only for a result that is clearly nearer. Of equals, `min` takes the nearest.
        choice = min(near, key=lambda own: keys[own.cell.label.id])
        # Small samples mislead, so it takes stronger evidence to drop a candidate for good.
        rivals = [
            own for own in running if own is not choice and not _is_further(own, running[0], aim, len(running) - 1)
        ]
        room = max((len(running) + 1) // 2, _FIELD * games // max(played, games))
        kept = [choice, *rivals[: room - 1]] if played < _LONGEST * games else [choice]
        running, dropped = kept, [own for own in running if own not in kept] + dropped
        if len(running) == 1:
            return running + dropped
        played = min(2 * played, _LONGEST * games)


def status(miss: Difference, others: Sequence[float]) -> str:
    """`miss` is the confirmed win rate less the target, and `others` are the misses of the rest in the search."""
    if abs(miss.difference) <= NEAR_ENOUGH + 1e-9 and max(-miss.low, miss.high) <= SMALL_DIFFERENCE:
        return "on target"
    if miss.sign == 0:
        return "unclear"
    return "between steps" if any(other * miss.sign <= 0 for other in others) else "out of range"


def is_close(miss: Difference) -> bool:
    """Edits are coarser than settings, so they are allowed a wider miss."""
    return abs(miss.difference) <= SMALL_DIFFERENCE + 1e-9 and max(-miss.low, miss.high) <= 2 * SMALL_DIFFERENCE


def _is_further(own: Entrant, nearest: Entrant, aim: float | NDArray[np.int64], comparisons: int = 1) -> bool:
    """Whether it is clearly further from the target, seed by seed."""
    distance, least = (np.sign((won - aim).mean()) * (won - aim) for won in (own.won, nearest.won))
    return paired(distance - least, comparisons).sign > 0
