"""`hordesim import`"""

from pathlib import Path
from typing import Annotated

import typer

from simulator.batch.outputs import write_file
from simulator.cli import options


def command(
    sheets: Annotated[
        list[Path],
        typer.Argument(metavar="SHEET", parser=options.path, help=".xlsx or .csv files, or folders of them."),
    ],
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="FILE", parser=options.path, help="Where to write the pack. [default: print it]"),
    ] = None,
    game: Annotated[
        str, typer.Option("--game", metavar="GAME", help="The game, if the ids do not tell.", show_default=False)
    ] = "",
    replace: Annotated[bool, typer.Option("--replace", help="Take out the cards that a sheet leaves out.")] = False,
    force: options.Force = False,
) -> None:
    """Turn an edited spreadsheet into a pack of what it changes."""
    import tomli_w

    from simulator.batch.cells.commands import quoted
    from simulator.content.schema.pack import ITEM_TABLES
    from simulator.content.sheets.importing import import_sheets

    pack = import_sheets(sheets, game=game, replace=replace)
    if out is None:
        typer.echo(tomli_w.dumps(pack).encode(), nl=False)  # TOML is UTF-8, whatever the terminal is
        return
    write_file(out, tomli_w.dumps(pack).encode(), "any" if force else "none")
    items = [entry for table in ITEM_TABLES for entry in pack.get(table, {}).items()]
    new = [key for key, item in items if "new" in item]
    typer.echo(
        f"Wrote {out}: {len(items) - len(new)} changed and {len(new)} new. Use it with --rules {quoted(str(out))}"
    )
    if new:
        typer.echo(f"New: {', '.join(new)}")
    if pack.get("pools"):
        typer.echo(f"Pools: {', '.join(pack['pools'])}")
