"""Why do we lose? A part of the answer to "How hard is it?"."""

from collections.abc import Callable, Sequence
from functools import cached_property

import polars as pl

from simulator.analysis.answer import TextTable
from simulator.analysis.statistics import defeats
from simulator.analysis.statistics.estimates import ABOVE_ZERO, BELOW_ZERO
from simulator.analysis.wording.cell_names import Names, cell_keys, varying
from simulator.analysis.wording.endings import ending_text
from simulator.analysis.wording.figures import (
    Columns,
    Row,
    counted,
    listed,
    percent,
    points_figures,
    points_range,
    share_figures,
    share_words,
)
from simulator.analysis.wording.printed import enemies_text
from simulator.batch.cells.cell import Label
from simulator.batch.results import CELL_COLUMNS, Results
from simulator.model.scenario import Scenario


class Defeats:
    """The frames and sentences that a Difficulty gives on its lost games. A timeout counts as lost."""

    def __init__(self, results: Results, labels: Sequence[Label], early: int) -> None:
        self._early = early
        self._names = Names(results)
        self._keys = cell_keys(labels)
        self._scenarios = {label.id: results.scenario(label) for label in labels}
        self._games = results.scan().filter(pl.col("cell").is_in(list(self._scenarios)))

    @cached_property
    def causes(self) -> pl.DataFrame:
        shares = defeats.shares_of_losses(self._endings, ["outcome", "reason", "cause"])
        return self._keyed(shares, lambda scenario, row: ending_text(scenario, row["reason"], row["cause"]))

    @cached_property
    def killers(self) -> pl.DataFrame:
        shares = defeats.shares_of_losses(self._endings, ["killer"]).drop_nulls("killer")
        return self._keyed(shares, lambda scenario, row: enemies_text(scenario, row["killer"]))

    @cached_property
    def openings(self) -> pl.DataFrame:
        return self._keyed(defeats.openings(self._games, self._scenarios, self._early))

    @cached_property
    def draws(self) -> pl.DataFrame:
        return self._keyed(defeats.draws(self._games, self._scenarios, self._early), self._draw_text)

    def main_cause(self) -> str:
        """Of a single cell: one sentence, or none if no game was lost."""
        if self.causes.is_empty():
            return ""
        return _ranked("commonest", self.causes.row(0, named=True))

    def details(self) -> list[str]:
        """Of a single cell: the main killer, the flags, and the draws that clearly matter."""
        killers = self.killers.head(1).iter_rows(named=True)
        found = [f"The fatal blow comes most often from {row['text']}, in {_of_losses(row)}." for row in killers]
        found += self.flags()
        for row in self.draws.filter(ABOVE_ZERO | BELOW_ZERO, ~pl.col("decisive")).head(2).iter_rows(named=True):
            found.append(f"When {_swing(row)}.")
        return found

    def flags(self) -> list[str]:
        """A sentence if games are decided early, and another if by one draw."""
        early = self.openings.filter("decided_early")
        drawn = self.draws.filter("decisive").unique(CELL_COLUMNS, keep="first", maintain_order=True)
        start = f"the first {counted(self._early, 'round').removeprefix('1 ')}"
        if len(self._keys) == 1:
            return [
                *(f"It is often decided in {start}, where {_of_losses(row)} go wrong." for row in early.to_dicts()),
                *(f"One draw can decide it: when {_swing(row)}." for row in drawn.to_dicts()),
            ]
        apart = varying(self._keys)
        named = {
            f"Often decided in {start}": [self._names.of(row, apart) for row in early.to_dicts()],
            "Often decided by one draw": [f"{self._names.of(row, apart)} ({row['text']})" for row in drawn.to_dicts()],
        }
        return [f"{flag}: {listed(cells, separator='; ')}." for flag, cells in named.items() if cells]

    def findings(self) -> list[str]:
        """For a verdict."""
        if len(self._keys) > 1:
            return self.flags()
        return [*map(_ranked, ["commonest", "next commonest"], self.causes.iter_rows(named=True)), *self.details()]

    def tables(self) -> list[TextTable]:
        cell = self._names.columns(varying(self._keys))
        share: Columns = {"share of losses": lambda row: share_figures(row, "share")}
        draws: Columns = {
            "when": lambda row: row["text"],
            "games": lambda row: row["games_with"],
            "win rate": lambda row: percent(row["win_rate_with"]),
            "otherwise": lambda row: percent(row["win_rate_without"]),
            "difference": points_figures,
        }
        return [
            TextTable.of("Why games are lost", self.causes, {**cell, "ending": lambda row: row["text"], **share}),
            TextTable.of("The fatal blow", self.killers, {**cell, "from": lambda row: row["text"], **share}),
            TextTable.of("Luck of the draw", self.draws, {**cell, **draws}),
        ]

    @cached_property
    def _endings(self) -> pl.DataFrame:
        return defeats.endings(self._games, self._scenarios)

    def _draw_text(self, scenario: Scenario, row: Row) -> str:
        if row["draw"] == "objective":
            return f"the first objective turned over is {row['subject']}"
        return f"{enemies_text(scenario, row['subject'], 1)} arrives by round {self._early}"

    def _keyed(self, frame: pl.DataFrame, text: Callable[[Scenario, Row], str] | None = None) -> pl.DataFrame:
        if text:
            texts = [text(self._scenarios[row["cell"]], row) for row in frame.iter_rows(named=True)]
            frame = frame.with_columns(text=pl.Series(texts, dtype=pl.String))
        return self._keys.join(frame, on="cell", maintain_order="left_right").drop("cell")


def _ranked(rank: str, cause: Row) -> str:
    if cause["outcome"] == "timeout":
        share = share_words({**cause, "games": cause["lost"]}, "share")
        return f"Of the games that are not won, a safety cap stops {share}: {cause['text']}."
    return f"The {rank} way to lose is that {cause['text']}, in {_of_losses(cause)}."


def _of_losses(row: Row) -> str:
    return share_words({**row, "games": row["lost"]}, "share", "loss")


def _swing(row: Row) -> str:
    return (
        f"{row['text']}, the win rate is {points_range(row['low'], row['high'])} "
        f"{'lower' if row['high'] < 0 else 'higher'}: {percent(row['win_rate_with'])} of {row['games_with']:,} games, "
        f"against {percent(row['win_rate_without'])} of {row['games_without']:,}"
    )
