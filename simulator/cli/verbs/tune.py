"""`hordesim tune`: a change that gives a win rate."""

from pathlib import Path
from typing import Annotated

import typer

import simulator as sim
from simulator.batch.outputs import plan_file
from simulator.cli import answers, options


def command(
    mission: options.Mission,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            "--vary",
            metavar="KEY=VALUES",
            help="Values to try: 1,2,4 or 0..5 or, in steps, 0..20:5. Repeatable. [default: an author's edits]",
        ),
    ] = None,
    target: Annotated[
        float | None,
        typer.Option("--target", metavar="RATE", parser=options.share, help="The win rate wanted: 0.6 or 60%."),
    ] = None,
    like: Annotated[
        int | None,
        typer.Option("--like", metavar="HEROES", help="Instead of a target, match the odds of this many heroes."),
    ] = None,
    heroes: options.Heroes = None,
    strategy: options.OneStrategy = None,
    rules: options.Rules = None,
    settings: options.OneValueSettings = None,
    pool: options.Pool = None,
    games: Annotated[
        int | None, typer.Option("--games", metavar="N", help="Games that confirm each choice. [default: 1000]")
    ] = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    write: Annotated[
        Path | None,
        typer.Option(
            "--write",
            metavar="FILE",
            parser=options.path,
            help="Save the result. Further options go beside it, as FILE-option-2 and so on.",
        ),
    ] = None,
    force: options.Force = False,
    chart: options.Chart = None,
    csv: answers.Csv = None,
    report: answers.Report = None,
) -> None:
    """Find what to change to get a target win rate.

    With no --vary, it tries edits to the spawn tokens, doors, objectives, starting gear and XP, and the deadline, and
    offers the three smallest that reach the target. That takes up to ten times --games.

    Each number of heroes is tuned apart, and each choice is confirmed on fresh seeds.
    """
    if write and vary:
        plan_file(write, "any" if force else "none")
    elif write:
        sim.Suggestions.plan_files(write, force)
    answers.plan_tables(sim.Tuning if vary else sim.Suggestions, csv)
    answer = sim.tune(mission, **answers.keywords(locals()))
    edited = isinstance(answer, sim.Suggestions)
    files = answer.save(write, overwrite=force) if write else []  # before anything else can fail
    answers.show(
        answer,
        lambda: sim.plots.edits(answer) if isinstance(answer, sim.Suggestions) else sim.plots.tuning(answer),
        chart,
        csv,
        report,
    )
    if write is None:
        typer.echo(f"Add --write FILE to save {'each option as a mission' if edited else 'these settings'}.")
        return
    from simulator.batch.cells.commands import command as shell_command

    if not (answer.is_pack or edited):
        typer.echo("A pack cannot change these keys of the mission, so the file is a mission that extends it.")
    missions, packs = ([mission], [*(rules or ()), write]) if answer.is_pack else ([str(write)], rules)
    play = shell_command("run", missions, {"heroes": heroes, "strategy": strategy, "rules": packs, "pool": pool})
    typer.echo(f"Saved in {', '.join(map(str, files))}. To play {'the first' if files[1:] else 'it'}:\n  {play}")
