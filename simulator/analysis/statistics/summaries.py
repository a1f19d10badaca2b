"""How games go: the frames of a Difficulty, by `cell`. Sums are lazy, so a saved run need not fit in memory."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

import polars as pl

from simulator.analysis.sources import WON
from simulator.analysis.statistics.estimates import mean_and_error, unpaired, with_mean_interval, with_share
from simulator.analysis.wording.goals import goal_text
from simulator.model.scenario import Scenario
from simulator.model.value import LEVELS

# A split by luck is shown only with this many games on each side.
LEAST_GAMES: Final = 10

_LUCK_COLUMNS: Final = {
    "cell": str,
    "enemy": str,
    "games_with": int,
    "wins_with": int,
    "games_without": int,
    "wins_without": int,
    "difference": float,
    "low": float,
    "high": float,
}


def totals(games: pl.LazyFrame) -> pl.DataFrame:
    return totals_by(
        games,
        ["cell"],
        games=pl.len(),
        wins=WON.sum(),
        timeouts=(pl.col("outcome") == "timeout").sum(),
        flawless=(WON & (pl.col("deaths") == 0)).sum(),
    )


def losses(games: pl.LazyFrame, sizes: pl.DataFrame) -> pl.DataFrame:
    counts = totals_by(games.filter(~WON), ["cell", "outcome", "reason"], count=pl.len())
    return _commonest_first(counts.join(sizes, on="cell"), "reason")


def goals(games: pl.LazyFrame, sizes: pl.DataFrame, scenarios: Mapping[str, Scenario]) -> pl.DataFrame:
    wording = pl.DataFrame(
        [(cell, n, goal_text(own, goal)) for cell, own in scenarios.items() for n, goal in enumerate(own.goals)],
        schema={"cell": str, "goal": int, "text": str},
        orient="row",
    )
    each = games.select("cell", "goal_rounds", goal=pl.int_ranges(pl.col("goal_rounds").list.len()))
    when = pl.col("goal_rounds")
    met = totals_by(each.explode("goal_rounds", "goal"), ["cell", "goal"], met=when.count(), median_round=when.median())
    stops = totals_by(games.filter(~WON).rename({"stopped_at": "goal"}), ["cell", "goal"], stops=pl.len())
    frame = wording.join(met, on=["cell", "goal"]).join(stops, on=["cell", "goal"], how="left").join(sizes, on="cell")
    frame = frame.select("cell", "goal", "text", "games", "met", "median_round", pl.col("stops").fill_null(0))
    return with_share(frame, "met").sort("goal")


def lengths(games: pl.LazyFrame) -> pl.DataFrame:
    rounds = pl.col("rounds")
    spread = {"p10": rounds.quantile(0.1), "median": rounds.median(), "p90": rounds.quantile(0.9)}
    frame = totals_by(games, ["cell", "outcome"], games=pl.len(), **spread, **mean_and_error("rounds", "mean"))
    return with_mean_interval(frame, "mean").sort(~WON, "outcome")


def rounds(table: pl.LazyFrame) -> pl.DataFrame:
    means = mean_and_error("enemies", "enemies") | mean_and_error("danger_level", "danger_level")
    frame = with_mean_interval(totals_by(table, ["cell", "round"], games=pl.len(), **means), "enemies", "enemies_")
    return with_mean_interval(frame, "danger_level", "danger_level_", most=len(LEVELS) - 1).sort("round")


def deaths(heroes: pl.LazyFrame, sizes: pl.DataFrame) -> pl.DataFrame:
    """The share is of games, since the deaths of one game are not independent."""
    dead = heroes.drop_nulls("death_zone").rename({"death_zone": "zone"})
    counts = totals_by(dead, ["cell", "zone"], deaths=pl.len(), count=pl.col("index").n_unique())
    return _commonest_first(counts.join(sizes, on="cell"), "zone")


def luck(games: pl.LazyFrame, scenarios: Mapping[str, Scenario], early: int) -> pl.DataFrame:
    """Only games that outlast the early rounds count: one that ended sooner had less time for anything to arrive."""
    lasting = games.filter(pl.col("rounds") > early)
    arrivals = lasting.select("cell", "index", "outcome", "arrival_rounds", enemy="arrivals")
    arrivals = arrivals.explode("enemy", "arrival_rounds").filter(pl.col("arrival_rounds") <= early)
    bosses = sorted({enemy.id for scenario in scenarios.values() for enemy in scenario.enemies if enemy.boss})
    any_boss = (
        arrivals.filter(pl.col("enemy").is_in(bosses)).unique(["cell", "index"]).with_columns(enemy=pl.lit("boss"))
    )
    unlucky = totals_by(pl.concat([arrivals, any_boss]), ["cell", "enemy"], games_with=pl.len(), wins_with=WON.sum())
    splits = unlucky.join(totals_by(lasting, ["cell"], games=pl.len(), wins=WON.sum()), on="cell").filter(
        pl.col("games_with").is_between(LEAST_GAMES, pl.col("games") - LEAST_GAMES)
    )
    tried = Counter(splits["cell"])
    rows = []
    for cell, enemy, games_with, wins_with, played, wins in splits.iter_rows():
        games_without, wins_without = played - games_with, wins - wins_with
        difference = unpaired(wins_with, games_with, wins_without, games_without, tried[cell])
        rows.append((cell, enemy, games_with, wins_with, games_without, wins_without, *difference))
    frame = pl.DataFrame(rows, schema=_LUCK_COLUMNS, orient="row")
    for side in ("with", "without"):
        rates = with_share(frame.select(games=f"games_{side}", wins=f"wins_{side}"), "wins")
        frame = frame.hstack(
            rates.select(**{f"win_rate_{side}": "share", f"{side}_low": "low", f"{side}_high": "high"})
        )
    return frame.sort("difference", "enemy")


def _commonest_first(counts: pl.DataFrame, name: str) -> pl.DataFrame:
    shares = with_share(counts, "count", comparisons=pl.len().over("cell"))
    return shares.sort("count", name, descending=[True, False])


def totals_by(rows: pl.LazyFrame, by: list[str], **figures: pl.Expr) -> pl.DataFrame:
    return rows.group_by(by).agg(**figures).collect(engine="streaming").cast({pl.UInt32: pl.Int64})
