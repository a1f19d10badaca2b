"""`hordesim sensitivity`: how far a win rate rests on disputed rulings and stand-ins."""

from typing import Annotated

import typer

import simulator as sim
from simulator.cli import answers, options
from simulator.cli.interrupts import resume_hint


def command(
    mission: options.Mission,
    heroes: Annotated[
        list[str] | None,
        typer.Option(
            "--heroes", metavar="HEROES", help="A count (4), names (ann,silas) or both. [default: the mission's own]"
        ),
    ] = None,
    strategy: options.OneStrategy = None,
    rules: options.Rules = None,
    settings: options.OneValueSettings = None,
    pool: options.Pool = None,
    games: options.Games = None,
    precision: options.Precision = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    out: options.Out = None,
    scheduler: options.Scheduler = None,
    chart: options.Chart = None,
    csv: answers.Csv = None,
    report: answers.Report = None,
) -> None:
    """Say how far a win rate rests on our rulings and stand-ins.

    Each disputed ruling is read the other way, and each group of invented figures is moved a step down and up.
    What the mission, --rules or --set decides is left alone.
    """
    answers.plan_tables(sim.Sensitivity, csv)
    with resume_hint(out):
        answer = sim.sensitivity(mission, **answers.keywords(locals()))
        answers.show(answer, lambda: sim.plots.tornado(answer), chart, csv, report)
