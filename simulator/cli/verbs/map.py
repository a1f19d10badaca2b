"""`hordesim map`"""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import simulator as sim
from simulator.batch.outputs import plan_file
from simulator.cli import options
from simulator.errors import InputError
from simulator.names import normalize_id

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from simulator.content.tiles.sides import Side


def command(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="MISSION | TILE",
            help="A shipped mission's id, a file, a game's id for all its missions, a tile such as 2R, or `tiles`.",
        ),
    ],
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
    """Draw a mission's map, or a side of a tile in its four turns."""
    from simulator.batch.cells.specs import packs_among
    from simulator.content import find_missions
    from simulator.content.loading import load_tiles

    known = load_tiles(packs_among(rules or ()))
    named = {name: _sides(name, known) for name in names}
    sides = {side.id: side for own in named.values() for side in own}
    found = dict.fromkeys(mission for name in names if not named[name] for mission in find_missions(name))
    file = out if out and out.suffix and not out.is_dir() else None
    if options.planned_picture(file) and len(found) + len(sides) > 1:
        raise InputError(f"{len(found) + len(sides)} maps do not fit in {out}; give --out a folder")
    if not found and (heroes or settings):
        raise InputError("--heroes and --set change a mission, and only tiles are named; a pack changes a tile")
    missions = [sim.mission(name, heroes=heroes, rules=rules or (), set=settings) for name in found]
    pictures: list[tuple[str, Callable[[], Axes]]] = [(mission.id, mission.plot) for mission in missions]
    pictures += [(name, partial(sim.plots.tile, side)) for name, side in sides.items()]
    paths = [file or (out or Path()) / f"{name}.png" for name, _ in pictures]
    for path in [] if file else paths:
        plan_file(path, "ours")
    for (_, plot), path in zip(pictures, paths, strict=True):
        sim.plots.save(plot(), path)
        typer.echo(f"Wrote {path}.")


def _sides(name: str, known: "dict[str, Side]") -> "list[Side]":
    """Those that a name stands for: one, both of a tile's, or all. A mission of the same name wins."""
    from simulator.content.finding import shipped_missions
    from simulator.content.tiles.layout import read_tile

    word = normalize_id(name).partition("@")[0]
    if word in shipped_missions() or os.path.isfile(name):  # noqa: PTH113 (Path's raises on a name that is too long)
        return []
    sides = [side for side in known.values() if word in ("tiles", side.id.lower(), side.tile.lower())]
    if sides or not re.fullmatch(r"[rv]\d+|\d+[rv]", word):
        return sides
    try:
        return [read_tile(name, known)]
    except ValueError as error:
        raise InputError(str(error)) from None
