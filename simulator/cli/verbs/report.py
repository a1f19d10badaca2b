"""`hordesim report`: one page that says it all."""

from pathlib import Path
from typing import Annotated

import typer

import simulator as sim
from simulator.batch.outputs import plan_file
from simulator.cli import answers, options
from simulator.cli.interrupts import resume_hint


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
    """Write one self-contained HTML page about a run, new or saved.

    It has the verdict, the charts, a typical win and loss to replay, and what the figures rest on.
    """
    given = answers.keywords(locals())
    if to is None:
        to = Path("report.html")
        plan_file(to, "ours")
    if variant or settings:  # their comparison tells how often each change came into play
        given["tables"] = ["usage"]
    with resume_hint(out):
        answer = sim.difficulty(missions, **given)
        typer.echo(answer.verdict)  # first, so that a file that cannot be written does not lose it
        sim.write_report(answer, to)
        typer.echo(f"Report: {to}")
