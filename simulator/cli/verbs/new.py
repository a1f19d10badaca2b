"""`hordesim new`"""

import secrets
from pathlib import Path
from typing import Annotated, Any

import typer

from simulator.batch.outputs import plan_file, write_file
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
    target: Annotated[
        float | None,
        typer.Option(
            "--target",
            metavar="RATE",
            parser=options.share,
            help="With --random: the win rate wanted, as 0.6 or 60%. Takes minutes.",
        ),
    ] = None,
    heroes: Annotated[
        int | None, typer.Option("--heroes", metavar="N", help="With --target: how many. [default: the game's own]")
    ] = None,
    strategy: options.OneStrategy = None,
    games: Annotated[
        int | None, typer.Option("--games", metavar="N", help="With --target: games that confirm it. [default: 1000]")
    ] = None,
    jobs: options.Jobs = None,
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
    tuning = {"target": target, "heroes": heroes, "strategy": strategy, "games": games, "jobs": jobs}
    tuning = {flag: value for flag, value in tuning.items() if value is not None}
    if tuning and not (random and "target" in tuning):
        raise InputError(f"--{next(iter(tuning))} is for a mission that is dealt with --random and --target")
    game = game or next(iter(GAMES))
    if random:
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        name = f"random-{seed}"
    else:
        name = "my_bot" if kind == "bot" else f"my-{normalize_id(shipped or kind).rpartition('/')[2]}"
    path = file or Path(name)
    path = path if path.suffix or path.is_dir() else path.with_suffix(SUFFIXES[kind])
    if random:
        plan_file(path, "any" if force else "none")  # before any games
        text = _dealt(game, seed or 0, tuning)
    else:
        text = copy_of(kind, shipped) if shipped else starter(kind, game)
    write_file(path, text.encode(), "any" if force else "none")
    if kind == "bot":
        mission = next(iter(game_missions(normalize_id(game)) or game_missions(game_and_packs(normalize_id(game))[0])))
        following = shell_command("run", [mission], {"strategy": f"{path}:MyBot"})
    else:
        following = shell_command("check", [str(path)], {})
    typer.echo(f"Wrote {path}. Next: {following}")


def _dealt(game: str, seed: int, tuning: dict[str, Any]) -> str:
    from simulator.analysis.questions.deals import random_mission
    from simulator.batch.cells.commands import command as shell_command
    from simulator.content.dealing import as_toml
    from simulator.names import normalize_id

    mission = random_mission(game, seed, **tuning)
    if tuning:
        typer.echo(mission["description"])
    flags = {"game": normalize_id(game), "seed": seed} | tuning | {"jobs": None}
    dealt_by = " ".join(shell_command("new", ["mission"], flags).replace("mission", "mission --random", 1).splitlines())
    return f"# Dealt by `{dealt_by}`, and never play-tested.\n{as_toml(mission)}"
