"""`hordesim new`"""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from simulator.batch.outputs import write_file
from simulator.cli import options
from simulator.errors import InputError, unknown


def command(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="mission, pack or bot.")],
    file: Annotated[Path | None, typer.Argument(metavar="FILE", parser=options.path, help="Where to write it.")] = None,
    game: Annotated[str, typer.Option("--game", metavar="GAME", help="The game or expansion that it is for.")] = "",
    shipped: Annotated[
        str | None, typer.Option("--from", metavar="ID", help="Copy this shipped mission or pack instead.")
    ] = None,
    random: Annotated[bool, typer.Option("--random", help="Deal a mission at random instead.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The seed for --random. [default: a new one]")] = None,
    force: options.Force = False,
) -> None:
    """Write a starter mission, pack or bot, copy a shipped one, or deal a random mission."""
    from simulator.batch.cells.commands import command as shell_command
    from simulator.content.expansions import game_and_packs
    from simulator.content.finding import game_missions
    from simulator.content.starters import SUFFIXES, copy_of, starter
    from simulator.games.registry import GAMES
    from simulator.names import normalize_id

    if kind not in SUFFIXES:
        raise InputError(unknown("kind of file", kind, SUFFIXES))
    if random and (shipped or kind != "mission"):
        raise InputError("give --random or --from, not both" if shipped else f"--random deals a mission, not a {kind}")
    if seed is not None and not random:
        raise InputError("--seed is for a dealt mission; add --random")
    game = game or next(iter(GAMES))
    if random:
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        text, name = _dealt(game, seed), f"random-{seed}"
    else:
        text = copy_of(kind, shipped) if shipped else starter(kind, game)
        name = "my_bot" if kind == "bot" else f"my-{normalize_id(shipped or kind).rpartition('/')[2]}"
    path = file or Path(name)
    path = path if path.suffix or path.is_dir() else path.with_suffix(SUFFIXES[kind])
    write_file(path, text.encode(), "any" if force else "none")
    if kind == "bot":
        mission = next(iter(game_missions(normalize_id(game)) or game_missions(game_and_packs(normalize_id(game))[0])))
        following = shell_command("run", [mission], {"strategy": f"{path}:MyBot"})
    else:
        following = shell_command("check", [str(path)], {})
    typer.echo(f"Wrote {path}. Next: {following}")


def _dealt(game: str, seed: int) -> str:
    from simulator.content.dealing import as_toml, random_mission
    from simulator.names import normalize_id

    text = as_toml(random_mission(game, seed))
    dealt_by = f"hordesim new mission --random --game {normalize_id(game)} --seed {seed}"
    return f"# Dealt by `{dealt_by}`, and never play-tested.\n{text}"
