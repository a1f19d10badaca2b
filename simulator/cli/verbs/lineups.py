"""`hordesim lineups`: which team is best."""

from typing import Annotated

import typer

import simulator as sim
from simulator.cli import answers, options


def command(
    missions: options.Missions,
    heroes: Annotated[
        list[str] | None,
        typer.Option(
            "--heroes",
            metavar="HEROES",
            help="The size of a team (4), or heroes and free seats (ann,+3). "
            "[default: 4, or the mission's own if fewer]",
        ),
    ] = None,
    strategy: options.OneStrategy = None,
    rules: options.Rules = None,
    settings: options.OneValueSettings = None,
    pool: options.Pool = None,
    games: Annotated[
        int | None,
        typer.Option(
            "--games",
            metavar="N",
            help="Games for each finalist on each mission. [default: 1000 in all, but 200 or more on each]",
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(
            "--precision",
            metavar="P",
            parser=options.share,
            help="Play until heroes and finalists are known this well: 0.03 is ±3 points.",
        ),
    ] = None,
    first_games: Annotated[
        int | None,
        typer.Option(
            "--first-games", metavar="N", help="Games for every team in the first stage. [default: a fifth of --games]"
        ),
    ] = None,
    finalists: Annotated[
        int | None, typer.Option("--finalists", metavar="N", help="Teams in the final. [default: 5]")
    ] = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    chart: options.Chart = None,
    csv: answers.Csv = None,
    report: answers.Report = None,
) -> None:
    """Find the best teams, and what each hero adds.

    All teams race in stages, and the finalists are scored on fresh seeds. Several missions are pooled, and
    --chart then draws what each hero adds on each.
    """
    answers.plan_tables(sim.Lineups, csv)
    answer = sim.lineups(missions, **answers.keywords(locals()))
    several = len(answer.missions) > 1
    answers.show(
        answer, lambda: (sim.plots.heroes_by_mission if several else sim.plots.teams)(answer), chart, csv, report
    )
