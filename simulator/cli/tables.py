"""Prints tables. Cells are never read as markup, so users' names stay text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

_UNLIMITED = 1000


def print_table(
    columns: Mapping[str, Literal["left", "right"]], rows: Iterable[Sequence[object]], spare: int = 0
) -> None:
    """`columns` gives each heading and its alignment. The last `spare` are left out where a terminal is too narrow."""
    console = _console()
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


def print_listing(title: str, lines: Iterable[Mapping[str, object]]) -> None:
    """A table of words, headed by the lines' keys. Empty columns are left out, and the first is never folded."""
    rows = list(lines)
    keys = [key for key in (rows[0] if rows else ()) if any(row[key] != "" for row in rows)]
    table = Table(
        *(Column(key, no_wrap=not n, overflow="fold") for n, key in enumerate(keys)), box=None, pad_edge=False
    )
    for row in rows:
        table.add_row(*(str(row[key]) for key in keys))
    console = _console()
    console.print(title, style="bold underline")
    with console.capture() as captured:
        console.print(table)
    typer.echo("".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))


def _console() -> Console:
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = _UNLIMITED  # one line to a row, for grep
    return console
