"""`hordesim report`: one page that says it all."""

from pathlib import Path
from typing import Annotated, Any

import typer

import simulator as sim
from simulator.batch.outputs import plan_file
from simulator.batch.storage.layout import MANIFEST
from simulator.cli import answers, options
from simulator.cli.interrupts import resume_hint
from simulator.errors import InputError

_TUNING_TAKES = ("heroes", "strategy", "rules", "set", "pool", "games", "seed", "jobs", "scheduler")


def command(
    missions: answers.MissionsOrRun,
    heroes: options.Heroes = None,
    strategy: options.Strategies = None,
    rules: options.Rules = None,
    variant: options.Variants = None,
    settings: options.Settings = None,
    pool: options.Pool = None,
    games: options.Games = None,
    precision: options.Precision = None,
    plays: options.Plays = None,
    skill_games: options.SkillGames = None,
    target: Annotated[
        float | None,
        typer.Option(
            "--target",
            metavar="RATE",
            parser=options.share,
            help="Also find small edits that give this win rate: 0.6 or 60%.",
        ),
    ] = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    out: options.Out = None,
    scheduler: options.Scheduler = None,
    to: Annotated[
        Path | None,
        typer.Option(
            "--to",
            metavar="FILE",
            parser=options.path,
            callback=answers.planned_report,
            help="An HTML file, or Markdown with PNGs. [default: report.html]",
        ),
    ] = None,
) -> None:
    """Write a page to post about missions, or about a saved run.

    It has the map, the rules and the answer; why games are lost; what to change; two games to replay; and the method.
    """
    given = answers.keywords(locals())
    given.pop("target", None)
    if to is None:
        to = Path("report.html")
        plan_file(to, "ours")
    if variant or settings:  # their comparison tells how often each change came into play
        given["tables"] = ["usage"]
    tuning = [] if target is None else [_tuning(missions, target, given)]
    with resume_hint(out):
        answer = sim.difficulty(missions, **given)
        typer.echo(answer.verdict)  # first, so that a file that cannot be written does not lose it
        sim.write_report([answer, *tuning], to)
        typer.echo(f"Report: {to}")


def _tuning(missions: list[str], target: float, given: dict[str, Any]) -> "sim.Tuning":
    """It comes before the other games, so that what it cannot take is refused at once."""
    from simulator.content.finding import shipped_missions

    if len(missions) > 1 or (missions[0] not in shipped_missions() and Path(missions[0], MANIFEST).is_file()):
        raise InputError("--target needs one mission, and not a saved run")
    shared = {name: given[name] for name in _TUNING_TAKES if name in given}
    answer = sim.tune(missions[0], target=target, **shared)
    typer.echo(answer.verdict)
    return answer
