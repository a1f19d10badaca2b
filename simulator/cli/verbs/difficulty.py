"""`hordesim difficulty`: how hard a mission is, and how its games go."""

from typing import Annotated

import typer

import simulator as sim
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
    early: Annotated[
        int | None,
        typer.Option("--early", metavar="ROUND", help="An enemy that arrives by then is early. [default: 3]"),
    ] = None,
    chart: options.Chart = None,
    csv: answers.Csv = None,
    report: answers.Report = None,
) -> None:
    """Say how hard missions are, and how games are lost.

    For up to four cells it also shows the goals met, game length, early luck and where heroes die.
    """
    answers.plan_tables(sim.Difficulty, csv)
    with resume_hint(out):
        answer = sim.difficulty(missions, **answers.keywords(locals()))
        answers.show(answer, lambda: sim.plots.win_rates(answer), chart, csv, report)
