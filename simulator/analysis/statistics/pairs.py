"""Each variant of a run against its baseline, seed by seed."""

from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from simulator.analysis.sources import by_seed, wins_by_seed
from simulator.analysis.statistics.estimates import paired, pairing_gain
from simulator.analysis.wording.figures import difference_words
from simulator.batch.cells.cell import Label
from simulator.batch.cells.variants import BASELINE
from simulator.batch.intervals import wilson
from simulator.batch.results import CELL_COLUMNS, Results
from simulator.errors import InputError
from simulator.play.columns import GAME_COLUMNS


class Pair(NamedTuple):
    """The arrays have one entry for each seed that both cells have played."""

    baseline: Label
    variant: Label
    baseline_won: NDArray[np.int64]
    won: NDArray[np.int64]
    diverged: NDArray[np.bool_]  # the two games' rows differ in anything

    @property
    def keys(self) -> dict[str, object]:
        return {name: getattr(self.variant, name) for name in CELL_COLUMNS}


def pairs_of(results: Results) -> list[Pair]:
    won, stories = wins_by_seed(results), by_seed(results, pl.struct(*GAME_COLUMNS).hash())
    played = [label for label in results.labels if label.id in won]
    baselines = {_family(label): label for label in played if label.variant == BASELINE}
    pairs = []
    for label in played:
        if label.variant != BASELINE and (base := baselines.get(_family(label))):
            both = slice(min(len(won[base.id]), len(won[label.id])))
            diverged = stories[base.id][both] != stories[label.id][both]
            pairs.append(Pair(base, label, won[base.id][both], won[label.id][both], diverged))
    if not pairs:
        raise InputError("this run has no games of a variant to set against its baseline")
    return pairs


def differences(pairs: list[Pair]) -> pl.DataFrame:
    """The intervals of the differences are widened, so that all hold at once."""
    rows = []
    for pair in pairs:
        difference = paired(pair.won - pair.baseline_won, len(pairs))
        rows.append(
            {
                **pair.keys,
                "games": len(pair.won),
                **share_of("baseline_rate", "baseline_", pair.baseline_won),
                **share_of("win_rate", "win_rate_", pair.won),
                **difference._asdict(),
                "verdict": difference_words(difference.low, difference.high),
                "gained": int((pair.won > pair.baseline_won).sum()),
                "lost": int((pair.won < pair.baseline_won).sum()),
                "pairing_gain": pairing_gain(pair.won, pair.baseline_won),
                **share_of("diverged", "diverged_", pair.diverged),
            }
        )
    return pl.DataFrame(rows)


def share_of(name: str, prefix: str, happened: NDArray[np.int64] | NDArray[np.bool_]) -> dict[str, float]:
    low, high = wilson(int(happened.sum()), len(happened))
    return {name: float(happened.mean()), f"{prefix}low": low, f"{prefix}high": high}


def _family(label: Label) -> tuple[str, str, str]:
    return label.mission, label.strategy, label.lineup
