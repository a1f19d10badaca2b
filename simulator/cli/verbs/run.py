"""`hordesim run`: plays a grid of games and prints the win rates."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

import simulator as sim
from simulator.cli import options
from simulator.cli.interrupts import resume_hint

if TYPE_CHECKING:
    from simulator.batch.results import Results


def command(
    missions: options.Missions,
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
    tables: Annotated[
        list[str] | None,
        typer.Option("--tables", metavar="NAME[,NAME]", help="More tables for --out: heroes, rounds, usage."),
    ] = None,
    scheduler: options.Scheduler = None,
    chart: options.Chart = None,
) -> None:
    """Play many games and print win rates with 95% intervals.

    Every mission, line-up, bot and variant makes a cell, which plays 1,000 games unless told otherwise.
    """
    if tables and not out:
        raise sim.InputError("--tables needs --out, the folder to save them in")
    with resume_hint(out):
        results = sim.run(
            missions,
            heroes=options.lineups(heroes),
            strategy=strategy or "tactician",
            rules=rules or (),
            variant=variant or (),
            set=settings or (),
            pool=pool,
            games=games,
            precision=precision,
            seed=seed,
            jobs=jobs,
            out=out,
            tables=tables or (),
            scheduler=scheduler,
        )
    print_win_rates(results)
    if out:
        typer.echo(f"Saved in {out}.")
    if chart:
        sim.plots.save(sim.plots.win_rates(results), chart)
        typer.echo(f"Chart: {chart}")


def print_win_rates(results: "Results") -> None:
    from simulator.analysis.wording.figures import decimals_for
    from simulator.batch.notes import conditions, conditions_sentence
    from simulator.cli.tables import print_table

    summary = results.summary()
    varying = [name for name in ("variant", "strategy") if summary[name].n_unique() > 1]
    columns: dict[str, Literal["left", "right"]] = dict.fromkeys(["mission", *varying, "heroes"], "left")
    columns |= dict.fromkeys(["games", "win rate", "95% interval", "timeouts", "rounds"], "right")
    columns["most losses"] = "left"
    rows = [
        [
            *[row[name] for name in ("mission", *varying, "lineup")],
            f"{row['games']:,}",
            f"{row['win_rate']:.{(decimals := decimals_for(row['low'], row['high'], 1))}%}",
            f"{row['low']:.{decimals}%} to {row['high']:.{decimals}%}",
            f"{row['timeouts']:,}",
            f"{row['mean_rounds']:.1f}",
            row["top_loss"],
        ]
        for row in summary.iter_rows(named=True)
    ]
    print_table(columns, rows, spare=2)
    bots = ", ".join(summary["strategy"].unique(maintain_order=True))
    typer.echo(f"\n{len(results):,} game{'s' * (len(results) > 1)} played by {bots}, with seed {results.seed}.")
    if sentence := conditions_sentence(conditions(results.labels)):
        typer.echo(sentence)
    if timeouts := summary["timeouts"].sum():
        typer.echo(f"{timeouts:,} timed out: a safety cap stopped them, and they count as not won.")
