"""What all answers share: dataframes, a verdict in words, and tables to show."""

import re
from abc import ABC, abstractmethod
from functools import cached_property
from html import escape
from typing import ClassVar, NamedTuple

import polars as pl

from simulator.analysis.wording.cell_names import Names
from simulator.analysis.wording.figures import Columns, Row, share_words
from simulator.batch.cells.variants import BASELINE
from simulator.batch.notes import conditions, conditions_sentence, hero_count_sentence
from simulator.batch.results import Results

_FIGURE = re.compile(r"[-+]?[\d,.]+([%x+ ].*)?|")


class TextTable(NamedTuple):
    """A frame as people read it, the same in a terminal, a notebook and a report."""

    title: str
    headings: list[str]
    rows: list[list[str]]

    @classmethod
    def of(cls, title: str, frame: pl.DataFrame, columns: Columns) -> "TextTable":
        values = [[cell(row) for cell in columns.values()] for row in frame.iter_rows(named=True)]
        return cls(title, list(columns), [[_text(value) for value in row] for row in values])

    @property
    def figures(self) -> list[bool]:
        """For each column, whether it holds numbers, which are aligned right."""
        return [all(_FIGURE.fullmatch(row[n]) for row in self.rows) for n in range(len(self.headings))]

    def html(self) -> str:
        sides = [f' style="text-align:{"right" if figure else "left"}"' for figure in self.figures]

        def line(tag: str, cells: list[str]) -> str:
            inner = "".join(f"<{tag}{side}>{escape(cell)}</{tag}>" for side, cell in zip(sides, cells, strict=True))
            return f"<tr>{inner}</tr>\n"

        body = "".join(line("td", row) for row in self.rows)
        head = line("th", self.headings)
        return f"<table><caption>{escape(self.title)}</caption>\n<thead>{head}</thead><tbody>{body}</tbody></table>"


class Answer(ABC):
    """Printing one gives its `verdict`. A notebook shows its tables as well."""

    FRAMES: ClassVar[tuple[str, ...]]  # the attributes that are dataframes

    @property
    def verdict(self) -> str:
        """The answer in words, one finding to a line."""
        return "\n".join(filter(None, [*self._findings(), conditions_sentence(self.conditions), self._last_words()]))

    def __repr__(self) -> str:
        return self.verdict

    def _repr_html_(self) -> str:
        parts = [f"<p>{escape(finding)}</p>" for finding in self.verdict.splitlines()]
        parts += [table.html() for table in self.text_tables() if table.rows]
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'

    @abstractmethod
    def _findings(self) -> list[str]: ...

    def _last_words(self) -> str:
        return ""

    # For the layers above; not public.

    def frames(self) -> dict[str, pl.DataFrame]:
        return {name: getattr(self, name) for name in self.FRAMES}

    @abstractmethod
    def text_tables(self) -> list[TextTable]: ...

    @property
    @abstractmethod
    def conditions(self) -> str:
        """The packs and settings behind every figure."""

    @property
    @abstractmethod
    def stand_ins(self) -> dict[str, tuple[str, ...]]:
        """The ids of the invented content behind the figures, by table."""


class AnswerFromGames(Answer):
    NEEDS: ClassVar[dict[str, str]] = {}  # the frames that read one of a run's optional tables, and which

    def __init__(self, results: Results) -> None:
        self.results = results
        """The games that it rests on."""

    @cached_property
    def names(self) -> Names:
        return Names(self.results)

    def frames(self) -> dict[str, pl.DataFrame]:
        """A run made by `run` may lack the tables that some need."""
        lacking = [frame for frame, table in self.NEEDS.items() if table not in self.results.tables]
        return {name: getattr(self, name) for name in self.FRAMES if name not in lacking}

    @property
    def conditions(self) -> str:
        return conditions(self.results.labels)

    @property
    def stand_ins(self) -> dict[str, tuple[str, ...]]:
        return self.results.stand_ins

    def _last_words(self) -> str:
        return hero_count_sentence(self.results.labels)

    def _headline(self, rate: Row) -> str:
        """One cell's win rate."""
        columns = ["mission", "lineup"] if rate["variant"] == BASELINE else ["mission", "lineup", "variant"]
        return f"{self.names.of(rate, columns)}: {rate['strategy']} wins {share_words(rate)}."


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.1f}"
    return "" if value is None else f"{value:,}" if isinstance(value, int) else str(value)
