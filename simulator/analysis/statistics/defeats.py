"""Why games are lost: frames by `cell`. Sums are lazy, so a saved run need not fit in memory."""

from collections.abc import Mapping
from typing import Final

import polars as pl

from simulator.analysis.sources import WON
from simulator.analysis.statistics import summaries
from simulator.analysis.statistics.estimates import unpaired, with_share
from simulator.analysis.wording.endings import BY_HEROES, fatal_reasons
from simulator.model.scenario import Scenario

# A flag is raised only when a whole interval lies past its mark.
EARLY_SHARE: Final = 1 / 3  # of the losses, for a mission that is decided early
DECISIVE_SWING: Final = 0.2  # of win rate, for a draw that decides it

_SPLIT: Final = {"games_with": int, "wins_with": int, "games_without": int, "wins_without": int}


def endings(games: pl.LazyFrame, scenarios: Mapping[str, Scenario]) -> pl.DataFrame:
    """The `count` of games not won, by reason, cause and killer. A death counts only if it is why the game was lost."""
    counts = summaries.totals_by(
        games.filter(~WON), ["cell", "outcome", "reason", "death_cause", "killer"], count=pl.len()
    )
    fatal = [reason in fatal_reasons(scenarios[cell]) for cell, reason in counts.select("cell", "reason").iter_rows()]
    counts = counts.with_columns(cause=pl.when(pl.Series(fatal, dtype=pl.Boolean)).then("death_cause"))
    counts = counts.with_columns(killer=pl.when(~pl.col("cause").is_in(BY_HEROES)).then("killer"))
    return counts.group_by("cell", "outcome", "reason", "cause", "killer").agg(pl.sum("count"))


def shares_of_losses(counts: pl.DataFrame, by: list[str]) -> pl.DataFrame:
    """Sums `endings` within each cell, commonest first. `lost` is all the cell's games that were not won."""
    sums = counts.group_by("cell", *by).agg(pl.sum("count")).with_columns(games=pl.sum("count").over("cell"))
    shares = with_share(sums, "count", comparisons=pl.len().over("cell")).rename({"games": "lost"})
    return shares.sort("count", *by, descending=[True] + [False] * len(by), nulls_last=True)


def openings(games: pl.LazyFrame, scenarios: Mapping[str, Scenario], early: int) -> pl.DataFrame:
    """A loss is early if it was over by that round, or if it came of deaths and the first was by then."""
    fatal = [f"{cell} {reason}" for cell, scenario in scenarios.items() for reason in fatal_reasons(scenario)]
    by_deaths = pl.concat_str("cell", "reason", separator=" ").is_in(fatal)
    death = (pl.col("first_death_round") <= early).fill_null(value=False)
    sums = summaries.totals_by(
        games,
        ["cell"],
        played=pl.len(),
        games=(~WON).sum(),
        count=(~WON & ((pl.col("rounds") <= early) | (death & by_deaths))).sum(),
        long_wins=(WON & (pl.col("rounds") > 2 * early)).sum(),
    ).filter(pl.col("games") > 0)
    # Most losses of a mission that is won in a few rounds are early, and that is no fault.
    long = 2 * pl.col("long_wins") >= pl.col("played") - pl.col("games")
    frame = with_share(sums, "count").with_columns(decided_early=long & (pl.col("low") > EARLY_SHARE))
    return frame.drop("long_wins").rename({"games": "lost", "played": "games"})


def draws(games: pl.LazyFrame, scenarios: Mapping[str, Scenario], early: int) -> pl.DataFrame:
    """Win rates with and without each early `arrival`, and each color of the first `objective` turned over."""
    arrivals = summaries.luck(games, scenarios, early).select("cell", *_SPLIT, draw=pl.lit("arrival"), subject="enemy")
    splits = pl.concat([arrivals, _first_objectives(games).select(arrivals.columns)])
    counts = splits.select("wins_with", "games_with", "wins_without", "games_without", pl.len().over("cell"))
    schema = dict.fromkeys(["difference", "low", "high"], float)
    frame = splits.select("cell", "draw", "subject", *_SPLIT).with_columns(
        pl.DataFrame([unpaired(*row) for row in counts.iter_rows()], schema=schema, orient="row")
    )
    frame = frame.with_columns(
        win_rate_with=pl.col("wins_with") / pl.col("games_with"),
        win_rate_without=pl.col("wins_without") / pl.col("games_without"),
        decisive=(pl.col("low") > DECISIVE_SWING) | (pl.col("high") < -DECISIVE_SWING),
    )
    surest = pl.max_horizontal(pl.col("low"), -pl.col("high"))
    return frame.sort(-surest, "draw", "subject")


def _first_objectives(games: pl.LazyFrame) -> pl.DataFrame:
    """Among the games that turned one over. Red is left out, as it is only the other side of the hidden colors."""
    colors = summaries.totals_by(
        games.drop_nulls("first_turned"), ["cell", "first_turned"], games_with=pl.len(), wins_with=WON.sum()
    )
    return colors.with_columns(
        games_without=pl.sum("games_with").over("cell") - pl.col("games_with"),
        wins_without=pl.sum("wins_with").over("cell") - pl.col("wins_with"),
        draw=pl.lit("objective"),
        subject="first_turned",
    ).filter(pl.col("subject") != "red", pl.min_horizontal("games_with", "games_without") >= summaries.LEAST_GAMES)
