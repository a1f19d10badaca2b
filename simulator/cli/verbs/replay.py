"""`hordesim replay`"""

import traceback
from pathlib import Path
from typing import Annotated, Any

import typer

import simulator as sim
from simulator.batch.storage.layout import MANIFEST
from simulator.cli import options
from simulator.errors import InputError, PlayError


def command(
    source: Annotated[
        str, typer.Argument(metavar="MISSION | DIR", help="A shipped mission's id, a file, or a saved run's folder.")
    ],
    heroes: options.OneLineup = None,
    strategy: options.OneStrategy = None,
    seed: Annotated[int | None, typer.Option("--seed", metavar="S", help="The run's seed. [default: 0]")] = None,
    index: Annotated[int | None, typer.Option("--index", metavar="I", help="The game's index. [default: 0]")] = None,
    rules: options.Rules = None,
    settings: options.OneValueSettings = None,
    pool: options.Pool = None,
    row: Annotated[
        int | None, typer.Option("--row", metavar="N", help="A saved run's row, from 0. [default: the first]")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", metavar="FILE", parser=options.path, help="Write a page to step through (.html), or the log."
        ),
    ] = None,
) -> None:
    """Play one game again, as a log or a page with a map."""
    given: dict[str, Any] = {"heroes": heroes, "seed": seed, "index": index, "set": settings, "pool": pool}
    given = {key: value for key, value in given.items() if value is not None}
    if row is not None or _means_saved_run(source, chooses_game=bool(given)):
        if given:
            raise InputError(f"a saved run's game is chosen with --row, so leave out --{', --'.join(given)}")
        game = sim.replay(sim.load(source, strategy=strategy or (), rules=rules or ()), row)
    else:
        game = sim.replay(source, strategy=strategy or "tactician", rules=rules or (), **given)
    if out:
        game.save(out)
        typer.echo(f"{game.log.splitlines()[-1]}\nWrote {out}.")
    else:
        typer.echo(game.log)
    if game.error is not None:
        raise PlayError(f"a bot or house rule raised\n\n{''.join(traceback.format_exception(game.error))}")


def _means_saved_run(source: str, chooses_game: bool) -> bool:
    """A run is often saved under its mission's id, and the replay commands of that mission must still work."""
    from simulator.content.finding import shipped_missions

    return (Path(source) / MANIFEST).is_file() and not (chooses_game and source in shipped_missions())
