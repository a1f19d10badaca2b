"""Prints tables. Cells are never read as markup, so users' names stay text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text


def print_table(columns: Mapping[str, Literal["left", "right"]], rows: Iterable[Sequence[object]]) -> None:
    """`columns` gives each heading and its alignment."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading, justify in columns.items():
        table.add_column(Text(heading), justify=justify, overflow="fold", no_wrap=justify == "right")
    for row in rows:
        table.add_row(*[Text("" if value is None else str(value)) for value in row])
    console = Console()
    if not console.is_terminal:
        console.width = 1000  # one line to a row, for grep
    console.print(table)


def interval_text(low: float, high: float) -> str:
    return f"{low:.1%} to {high:.1%}"
