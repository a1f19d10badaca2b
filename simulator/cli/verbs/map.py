"""`hordesim map`"""

from pathlib import Path
from typing import Annotated

import typer

import simulator as sim
from simulator.batch.outputs import plan_file
from simulator.cli import options
from simulator.errors import InputError


def command(
    missions: options.Missions,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out",
            metavar="FILE | DIR",
            parser=options.path,
            help="A .png, .svg or .pdf file, or a folder. [default: MISSION.png]",
        ),
    ] = None,
    heroes: Annotated[
        str | None, typer.Option("--heroes", metavar="N", help="For a map that depends on the number of heroes.")
    ] = None,
    rules: options.Packs = None,
    settings: options.OneValueSettings = None,
) -> None:
    """Draw a mission's map."""
    from simulator.content import find_missions

    found = [mission for name in missions for mission in find_missions(name)]
    file = out if out and out.suffix and not out.is_dir() else None
    if options.planned_picture(file) and len(found) > 1:
        raise InputError(f"{len(found)} maps do not fit in {out}; give --out a folder")
    drawn = [sim.mission(name, heroes=heroes, rules=rules or (), set=settings) for name in dict.fromkeys(found)]
    paths = [file or (out or Path()) / f"{mission.id}.png" for mission in drawn]
    for path in [] if file else paths:
        plan_file(path, "ours")
    for mission, path in zip(drawn, paths, strict=True):
        sim.plots.save(mission.plot(), path)
        typer.echo(f"Wrote {path}.")
