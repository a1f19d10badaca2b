"""The part of a Difficulty that no one bot gives: what it plays like, how long it takes, and a table's own chance."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final

import polars as pl

from simulator.analysis.answer import AnswerFromGames, TextTable
from simulator.analysis.skill import sentences
from simulator.analysis.skill.evidence import Evidence
from simulator.analysis.skill.findings import Findings, has_printed_times
from simulator.analysis.skill.levels import setup_of
from simulator.analysis.wording.cell_names import cell_keys, varying
from simulator.analysis.wording.figures import Columns, Row, share_figures
from simulator.batch.cells.cell import Label
from simulator.batch.cells.commands import quoted
from simulator.batch.results import CELL_COLUMNS, Results

SKILL_FRAMES: Final = ("plays_like", "skill_rates", "printed", "minutes", "your_table", "your_skill", "your_games")
SETUP_COLUMNS: Final = ("mission", "lineup", "variant")  # those of a cell, less its bot


class SkillAnswer(AnswerFromGames):
    """None of these frames depends on the run's bot. One that does not apply is empty."""

    def __init__(self, results: Results, labels: Sequence[Label], evidence: Evidence) -> None:
        super().__init__(results)
        self._labels = labels
        self._evidence = evidence

    @cached_property
    def plays_like(self) -> pl.DataFrame:
        """`difficulty` from 0 to 100; the next `easier` and `harder` shipped missions, and those that clearly are."""
        return self._by_cell(self._figures.plays_like())

    @cached_property
    def skill_rates(self) -> pl.DataFrame:
        """The `win_rate` at each level of `skill`."""
        return self._by_cell(self._figures.skill_rates())

    @cached_property
    def printed(self) -> pl.DataFrame:
        """The shipped missions that these are placed among: `label`, `difficulty`, `printed_minutes` and `minutes`."""
        return self._figures.printed()

    @cached_property
    def minutes(self) -> pl.DataFrame:
        """For each `outcome`: the typical `minutes` at a table, and `p10` to `p90` for one game."""
        return self._by_cell(self._figures.minutes())

    @cached_property
    def your_table(self) -> pl.DataFrame:
        """The logged table's `win_rate`, and how often it has `played` and `won` just this."""
        return self._by_cell(self._figures.your_table())

    @cached_property
    def your_skill(self) -> pl.DataFrame:
        """One row: the log's `games` and `wins`, the table's `skill`, and its `pace` in the `timed` games."""
        return self._figures.your_skill()

    @cached_property
    def your_games(self) -> pl.DataFrame:
        """For each logged quest: `games`, `wins`, the wins `expected` at the table's skill, and median `minutes`."""
        return self._figures.your_games()

    # For the layers above; not public. A sentence is empty unless there is just one set-up.

    @property
    def plays_like_sentence(self) -> str:
        return "".join(sentences.plays_like(row, self._figures.peers) for row in self._lone(self.plays_like))

    @property
    def your_table_sentence(self) -> str:
        return "".join(map(sentences.your_chance, self._lone(self.your_table)))

    @property
    def minutes_sentence(self) -> str:
        yours = bool(self.your_skill["timed"].sum())
        return sentences.minutes({row["outcome"]: row for row in self._lone(self.minutes)}, yours)

    @property
    def skill_notes(self) -> list[str]:
        """The method, and how far to trust it."""
        return [sentences.scale_note()] * bool(self._figures.games) + self._caveats()

    @property
    def skill_flags(self) -> str:
        """What the run's command lacks to give this answer again. Each flag starts with a space."""
        log = self._evidence.log
        flags = {"plays": log.file if log else None, "skill-games": self._evidence.asked_games}
        return "".join(f" --{flag} {quoted(str(value))}" for flag, value in flags.items() if value is not None)

    def each_setup(self, frame: pl.DataFrame) -> pl.DataFrame:
        """Without the rows that repeat for other bots."""
        return frame.filter(pl.col("strategy") == pl.col("strategy").first().over(SETUP_COLUMNS))

    def setup_name(self, row: Row) -> str:
        return self.names.of(row, ["mission", *varying(self.plays_like, SETUP_COLUMNS[1:])])

    def shipped_as(self, row: Row) -> str:
        """The id of the shipped mission that this row's set-up is, unchanged; or empty."""
        label = next(own for own in self._labels if all(getattr(own, key) == row[key] for key in CELL_COLUMNS))
        return next((quest.mission for quest in self._figures.peers if quest.setup == setup_of(label)), "")

    def skill_tables(self) -> list[TextTable]:
        placed, keys = self.each_setup(self.plays_like), list(CELL_COLUMNS)
        chances = self.your_table.select(*keys, chance=pl.struct("win_rate", "low", "high"))
        times = self.minutes.filter(outcome="win").select(*keys, time=pl.struct("minutes", "p10", "p90"))
        for more in (chances, times):
            placed = placed.join(more, on=keys, how="left", maintain_order="left")
        places: Columns = {
            **self.names.columns(["mission", "lineup", *varying(placed, ["variant"])]),
            "difficulty": lambda row: f"{row['difficulty']:.0f} ({row['low']:.0f} to {row['high']:.0f})",
            "next easier": lambda row: row["easier"],
            "next harder": lambda row: row["harder"],
            "minutes to win": lambda row: row["time"] and _minutes_figures(row["time"]),
            **({"your chance": lambda row: sentences.chance_figures(row["chance"])} if len(chances) else {}),
        }
        levels: Columns = {
            "skill": lambda row: f"{row['skill']:g}",
            "games": lambda row: row["games"],
            "win rate": share_figures,
        }
        logged: Columns = {
            "quest": lambda row: row["quest"] + f", with {row['packs']}" * bool(row["packs"]),
            "heroes": lambda row: row["hero_count"],
            "games": lambda row: row["games"],
            "wins": lambda row: row["wins"],
            "wins expected at your skill": lambda row: row["expected"],
        }
        if len(placed) == 1:
            first = TextTable.of("Win rates by skill", self.each_setup(self.skill_rates), levels)
        else:
            first = TextTable.of("Difficulty from 0 to 100, and the minutes of four wins in five", placed, places)
        return [first, TextTable.of("Your log", self.your_games, logged)]

    def _skill_findings(self) -> list[str]:
        found = [self.plays_like_sentence]
        found += [sentences.clear_bounds(row, self._figures.peers) for row in self._lone(self.plays_like)]
        found += [self.minutes_sentence, *map(sentences.your_skill, self.your_skill.iter_rows(named=True))]
        if len(self._figures.scenarios) > 1:
            found = self._extremes_of_scale() + found + self._extremes_of_chance()
        return [text for text in (*found, self.your_table_sentence, *self._caveats()) if text]

    def _extremes_of_scale(self) -> list[str]:
        ends = self._ends(self.plays_like, "difficulty")
        parts = [f"{row['difficulty']:.0f} ({self.setup_name(row)})" for row in ends]
        return [f"Over all levels of skill, difficulty runs from {' to '.join(parts)}, out of 100."] if ends else []

    def _extremes_of_chance(self) -> list[str]:
        ends = self._ends(self.your_table, "win_rate")
        parts = [f"{sentences.chance_figures(row)} for {self.setup_name(row)}" for row in ends]
        return [f"Your table's chance to win runs from {' to '.join(parts)}."] if ends else []

    def _caveats(self) -> list[str]:
        figures, log = self._figures, self._evidence.log
        games = list(dict.fromkeys(own.game for own in figures.games.values()))
        notes = [sentences.labels_note(figures.peers)]
        if len(self.minutes):
            unprinted = [game for game in games if not has_printed_times(game)]
            notes.append(sentences.minutes_note(unprinted, next(self.your_skill.iter_rows(named=True), None)))
        if log:
            lacking = [game for game in games if figures.log_lacks(game)]
            notes += [*sentences.log_notes(log, lacking, self.conditions), sentences.NOT_CHECKED]
        if len(figures.games) < len(figures.scenarios) and self._evidence.asked_games != 0:
            notes.append(sentences.NOT_PLACED)
        return list(filter(None, notes))

    @cached_property
    def _figures(self) -> Findings:
        return Findings(self._evidence, {setup_of(label): self.results.scenario(label) for label in self._labels})

    def _by_cell(self, frame: pl.DataFrame) -> pl.DataFrame:
        keys = cell_keys(self._labels).with_columns(setup=pl.Series(map(setup_of, self._labels)))
        return keys.join(frame, on="setup", maintain_order="left_right").drop("cell", "setup")

    def _lone(self, frame: pl.DataFrame) -> list[Row]:
        first = {key: getattr(self._labels[0], key) for key in CELL_COLUMNS}
        return [*frame.filter(**first).iter_rows(named=True)] if len(self._figures.scenarios) == 1 else []

    def _ends(self, frame: pl.DataFrame, column: str) -> list[Row]:
        ordered = frame.sort(column, maintain_order=True)
        return [ordered.row(n, named=True) for n in (0, -1)] if frame[column].n_unique() > 1 else []


def _minutes_figures(row: Row) -> str:
    return "{} ({} to {})".format(*(sentences.round_minutes(row[name]) for name in ("minutes", "p10", "p90")))
