"""`hordesim export`"""

from pathlib import Path
from typing import Annotated

import typer

from simulator.cli import options


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="black-plague or dceased.")],
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A .xlsx file, a .csv file, or a folder for CSV files.")],
    table: Annotated[
        str, typer.Option("--table", metavar="TABLE", help="Only this table, such as heroes.", show_default=False)
    ] = "",
    rules: options.Packs = None,
    force: options.Force = False,
) -> None:
    """Write a game's heroes and cards as a spreadsheet to edit."""
    from simulator.content.sheets.exporting import export_sheets

    for file in export_sheets(game, path, packs=rules or (), table=table, overwrite=force):
        typer.echo(f"Wrote {file}")
