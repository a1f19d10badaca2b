"""`hordesim odds`: exact chances of one attack."""

from typing import Annotated

import typer

import simulator as sim
from simulator.cli import answers, options


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="black-plague or dceased.")],
    zone: Annotated[str, typer.Argument(metavar="ZONE", help='Its enemies, such as "3 walkers, 1 runner".')],
    hero: Annotated[
        list[str] | None, typer.Option("--hero", metavar="HERO", help="Repeatable. [default: a hero with no skills]")
    ] = None,
    weapon: Annotated[
        list[str] | None,
        typer.Option(
            "--weapon",
            metavar="CARD[,CARD]",
            help="A weapon and what is held with it, or `own`. Repeatable. [default: all]",
        ),
    ] = None,
    level: Annotated[
        str | None,
        typer.Option("--level", metavar="LEVEL", help="The hero has its skills and those below. [default: blue]"),
    ] = None,
    skills: Annotated[
        list[str] | None,
        typer.Option("--skill", metavar="SKILL", help="A skill to choose, add or pay for. Repeatable."),
    ] = None,
    power: Annotated[int | None, typer.Option("--power", metavar="N", help="Power spent on extra dice.")] = None,
    distance: Annotated[
        int | None, typer.Option("--distance", metavar="ZONES", help="[default: as near as each weapon allows]")
    ] = None,
    rules: options.Rules = None,
    settings: options.OneValueSettings = None,
    rolls: Annotated[
        int | None, typer.Option("--rolls", metavar="N", help="Check against this many attacks in the engine.")
    ] = None,
    seed: options.Seed = 0,
    chart: options.Chart = None,
    csv: answers.Csv = None,
) -> None:
    """Give the exact chances of each number of kills in one attack.

    Targets and re-rolls are chosen as the shipped bots choose by default.
    """
    answers.plan_tables(sim.Odds, csv)
    answer = sim.odds(**answers.keywords(locals()))
    answers.show(answer, lambda: sim.plots.kills(answer), chart, csv)
