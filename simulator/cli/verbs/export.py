"""`hordesim export`"""

import warnings
from pathlib import Path
from typing import Annotated

import typer

from simulator.batch.outputs import check_file
from simulator.cli import options


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="black-plague, dceased or an expansion.")],
    path: Annotated[
        Path,
        typer.Argument(
            metavar="PATH", parser=options.path, help="A .xlsx file, a .csv file, or a folder for CSV files."
        ),
    ],
    table: Annotated[
        str, typer.Option("--table", metavar="TABLE", help="Only this table, such as heroes.", show_default=False)
    ] = "",
    rules: options.Packs = None,
    force: options.Force = False,
) -> None:
    """Write a game's heroes and cards as a spreadsheet to edit."""
    from simulator.content import load_box
    from simulator.content.schema.pack import ITEM_TABLES
    from simulator.content.sheets.exporting import export_sheets

    with warnings.catch_warnings(action="ignore"):
        load_box(game, rules or ())  # so that its packs are known as inputs
    for file in [path] if path.suffix else [path / f"{name}.csv" for name in ITEM_TABLES]:
        check_file(file)
    for file in export_sheets(game, path, packs=rules or (), table=table, overwrite=force):
        typer.echo(f"Wrote {file}")
