"""What to call the cells of a run in tables, charts and sentences."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Final

import polars as pl

from simulator.analysis.wording.figures import Columns, Row, counted
from simulator.analysis.wording.settings import setting_words
from simulator.batch.cells.cell import Label
from simulator.batch.cells.variants import BASELINE
from simulator.batch.results import CELL_COLUMNS, Results

# The columns that people tell cells apart by. A line-up implies its hero count.
NAMED_COLUMNS: Final = ("mission", "lineup", "variant", "strategy")
_HEADINGS: Final = {"lineup": "heroes", "strategy": "bot"}


class Names:
    """Names the rows of any frame that has some of a run's cell columns."""

    def __init__(self, results: Results) -> None:
        firsts = {label.mission: label for label in reversed(results.labels)}
        self.scenarios = {mission: results.scenario(label) for mission, label in firsts.items()}
        self._heroes = {hero.id: hero.name for scenario in self.scenarios.values() for hero in scenario.characters}
        titles = [scenario.name for scenario in self.scenarios.values()]
        self._titles = {key: own.name if titles.count(own.name) == 1 else key for key, own in self.scenarios.items()}
        self._settings = {text: label.mission for label in results.labels for text in label.flags.settings}

    def worded(self, text: str) -> str:
        """With the run's typed settings in words, such as `objective XP set to 10`."""
        if "=" not in text or not self._settings:
            return text
        one = "|".join(map(re.escape, sorted(self._settings, key=len, reverse=True)))

        def words(found: re.Match[str]) -> str:
            return " and ".join(
                setting_words(self.scenarios[self._settings[it]], it) for it in re.findall(one, found[0])
            )

        return re.sub(rf"(?<![^\s(])(?:{one})(?: (?:{one}))*(?!\w)", words, text)

    def part(self, row: Row, column: str) -> str:
        value: str = row[column]
        if column == "mission":
            return self._titles[value]
        if column == "lineup":
            seats = [self._heroes.get(seat) or re.sub(r"^\+(\d+)$", r"\1 more", seat) for seat in value.split(",")]
            return counted(int(value), "hero") if value.isdecimal() else " + ".join(seats)
        return self.worded(value) if column == "variant" else value

    def of(self, row: Row, columns: Iterable[str]) -> str:
        """Such as `Famine, 4 heroes, novice`."""
        return ", ".join(self.part(row, column) for column in columns)

    def columns(self, columns: Iterable[str]) -> Columns:
        """For a table."""
        return {_HEADINGS.get(name, name): partial(self._cell_text, name) for name in columns}

    def _cell_text(self, column: str, row: Row) -> str:
        return str(row[column]) if column in ("lineup", "variant") else self.part(row, column)

    def shared(self, frame: pl.DataFrame) -> str:
        """What all the rows have in common."""
        columns = [name for name in NAMED_COLUMNS if name in frame.columns and frame[name].n_unique() == 1]
        telling = [name for name in columns if name != "variant" or frame[name][0] != BASELINE]
        parts = [self.part(frame.row(0, named=True), name) for name in telling]
        if "strategy" in telling:
            parts[-1] = f"{'played' if len(parts) > 1 else 'Played'} by {parts[-1]}"
        return ", ".join(parts)


def varying(frame: pl.DataFrame, columns: Sequence[str] = NAMED_COLUMNS) -> list[str]:
    """The columns that tell these rows' cells apart."""
    return [name for name in columns if name in frame.columns and frame[name].n_unique() > 1]


def cell_keys(labels: Iterable[Label]) -> pl.DataFrame:
    """A row for each cell, in order: its id as `cell`, and the columns that tell it apart."""
    return pl.DataFrame(
        [{"cell": label.id, **{name: getattr(label, name) for name in CELL_COLUMNS}} for label in labels]
    )
