"""`hordesim check`"""

from collections import Counter
from typing import Annotated

import typer

from simulator.cli import options


def command(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="Missions or packs, as files or ids; a game's id for its own."),
    ],
    rules: options.Packs = None,
) -> None:
    """List every problem of a mission or pack, with the likely fix."""
    from simulator.content import GAMES, check, find_missions, normalize_id

    failed = False
    for file in (file for name in files for file in (find_missions(name) if normalize_id(name) in GAMES else [name])):
        problems = check(file, packs=rules or ())
        kinds = ["warning" if problem.severity == "warning" else "error" for problem in problems]
        for kind, problem in zip(kinds, problems, strict=True):
            typer.echo(f"{kind}: {problem}")
        counts = [f"{count} {kind}{'s' * (count > 1)}" for kind, count in sorted(Counter(kinds).items())]
        typer.echo(f"{file}: {', '.join(counts if 'error' in kinds else ['ok', *counts])}")
        failed |= "error" in kinds
    if failed:
        raise typer.Exit(2)
