"""Prints tables. Cells are never read as markup, so users' names stay text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

_UNLIMITED = 1000


def print_table(
    columns: Mapping[str, Literal["left", "right"]], rows: Iterable[Sequence[object]], spare: int = 0
) -> None:
    """`columns` gives each heading and its alignment. The last `spare` are left out where a terminal is too narrow."""
    console = Console()
    if not console.is_terminal:
        console.width = _UNLIMITED  # one line to a row, for grep
    texts = [[Text("" if value is None else str(value)) for value in row] for row in rows]
    for count in range(len(columns), len(columns) - spare - 1, -1):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for heading, justify in list(columns.items())[:count]:
            table.add_column(Text(heading), justify=justify, overflow="fold", no_wrap=justify == "right")
        for row in texts:
            table.add_row(*row[:count])
        if console.measure(table, options=console.options.update_width(_UNLIMITED)).maximum <= console.width:
            break
    console.print(table)


def interval_text(low: float, high: float) -> str:
    return f"{low:.1%} to {high:.1%}"
