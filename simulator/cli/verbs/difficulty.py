"""`hordesim difficulty`: how hard a mission is, and how its games go."""

from typing import Annotated, Literal

import typer

import simulator as sim
from simulator.cli import answers, options
from simulator.cli.interrupts import resume_hint
from simulator.errors import InputError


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
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    out: options.Out = None,
    scheduler: options.Scheduler = None,
    early: Annotated[
        int | None,
        typer.Option("--early", metavar="ROUND", help="An enemy that arrives by then is early. [default: 3]"),
    ] = None,
    chart: options.Chart = None,
    chart_of: Annotated[
        Literal["win-rates", "plays-like", "your-table", "minutes"] | None,
        typer.Option("--chart-of", help="What --chart draws. [default: win-rates, or with --plays your-table]"),
    ] = None,
    csv: answers.Csv = None,
    report: answers.Report = None,
) -> None:
    """Say how hard missions are, what they play like, how long they take, and how games are lost.

    For up to four set-ups it also shows the goals met, game length, early luck and where heroes die.
    """
    given = answers.keywords(locals())
    given.pop("chart_of", None)
    if chart_of and not chart:
        raise InputError("--chart-of needs --chart FILE, to draw in")
    if chart_of == "your-table" and not plays:
        raise InputError("--chart-of your-table needs --plays LOG")
    drawn = (chart_of or ("your-table" if plays else "win-rates")).replace("-", "_")
    answers.plan_tables(sim.Difficulty, csv)
    with resume_hint(out):
        answer = sim.difficulty(missions, **given)
        answers.show(answer, lambda: getattr(sim.plots, drawn)(answer), chart, csv, report)
