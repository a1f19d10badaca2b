"""`hordesim check`"""

import warnings
from collections import Counter
from typing import Annotated, Any

import typer

from simulator.cli import options


def command(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="Missions or packs, as files or ids; a game or expansion for its own."),
    ],
    rules: options.Rules = None,
    fuzz: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Also play N checked games of each mission; a pack is tried on each shipped one."
        ),
    ] = None,
    heroes: Annotated[str | None, typer.Option(metavar="HEROES", help="The line-up for --fuzz.")] = None,
    strategy: Annotated[
        str | None,
        typer.Option(
            metavar="BOT", help="Steers every other game of --fuzz; the rest are wholly random. [default: tactician]"
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The seed for --fuzz. [default: 0]")] = None,
) -> None:
    """List every problem of a mission or pack, with the likely fix.

    With --fuzz, a broken invariant is printed with the shortest replay found, and the exit status is 1.
    """
    from simulator.batch.cells.specs import packs_among
    from simulator.content import check, find_missions, normalize_id
    from simulator.content.finding import mission_sets
    from simulator.play import is_effect, load_effect

    for_games = {"heroes": heroes, "strategy": strategy, "seed": seed}
    given = {name: value for name, value in for_games.items() if value is not None}
    if given and fuzz is None:
        why = "no games are played, and every number of heroes is checked"
        typer.echo(f"warning: ignoring --{', --'.join(given)}: without --fuzz N, {why}.", err=True)
    for code in filter(is_effect, rules or ()):
        load_effect(code)
    failed = broken = False
    sets = mission_sets()
    for file in (file for name in files for file in (find_missions(name) if normalize_id(name) in sets else [name])):
        problems = check(file, packs=packs_among(rules or ()))
        kinds = ["warning" if problem.severity == "warning" else "error" for problem in problems]
        for kind, problem in zip(kinds, problems, strict=True):
            typer.echo(f"{kind}: {problem}")
        counts = [f"{count} {kind}{'s' * (count > 1)}" for kind, count in sorted(Counter(kinds).items())]
        typer.echo(f"{file}: {', '.join(counts if 'error' in kinds else ['ok', *counts])}")
        failed |= "error" in kinds
        if fuzz is not None and "error" not in kinds:
            broken |= _finds_fault(file, fuzz, rules or [], **{"strategy": "tactician", **given})
    if failed or broken:
        raise typer.Exit(2 if failed else 1)


def _finds_fault(file: Any, games: int, rules: list[str], **keywords: Any) -> bool:
    from simulator.content import ContentWarning, find_missions
    from simulator.content.checking import games_of, is_mission
    from simulator.testing import fuzz

    missions = [file]
    if not is_mission(file):
        missions, rules = [mission for game in games_of([file]) for mission in find_missions(game)], [*rules, file]
    for mission in missions:
        with warnings.catch_warnings(action="ignore", category=ContentWarning):  # they are listed above
            failure = fuzz(mission, games, rules=rules, **keywords)
        if failure:
            typer.echo(f"{mission}: broken: {failure}")
            return True
        typer.echo(f"{mission}: {games:,} checked game{'s' * (games > 1)}, no invariant broken")
    return False
