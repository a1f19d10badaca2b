"""What to call the cells of a run in tables, charts and sentences."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

import polars as pl

from simulator.analysis.words import counted
from simulator.batch.results import Results
from simulator.batch.variants import BASELINE

Row = Mapping[str, Any]

# The columns that people tell cells apart by. A line-up implies its hero count.
NAMED_COLUMNS: Final = ("mission", "lineup", "variant", "strategy")


class Names:
    """Names the rows of any frame that has some of a run's cell columns."""

    def __init__(self, results: Results) -> None:
        firsts = {label.mission: label for label in reversed(results.labels)}
        self.scenarios = {mission: results.scenario(label) for mission, label in firsts.items()}
        titles = [scenario.name for scenario in self.scenarios.values()]
        self._titles = {key: own.name if titles.count(own.name) == 1 else key for key, own in self.scenarios.items()}

    def part(self, row: Row, column: str) -> str:
        value: str = row[column]
        if column == "mission":
            return self._titles[value]
        if column == "lineup":
            return counted(int(value), "hero", "heroes") if value.isdecimal() else value.replace(",", ", ")
        return value

    def of(self, row: Row, columns: Iterable[str]) -> str:
        """Such as `Famine, 4 heroes, novice`."""
        return ", ".join(self.part(row, column) for column in columns)

    def shared(self, frame: pl.DataFrame) -> str:
        """What all the rows have in common."""
        columns = [name for name in NAMED_COLUMNS if name in frame.columns and frame[name].n_unique() == 1]
        telling = [name for name in columns if name != "variant" or frame[name][0] != BASELINE]
        return self.of(frame.row(0, named=True), telling) if telling else ""


def varying(frame: pl.DataFrame, columns: Sequence[str] = NAMED_COLUMNS) -> list[str]:
    """The columns that tell these rows' cells apart."""
    return [name for name in columns if name in frame.columns and frame[name].n_unique() > 1]
