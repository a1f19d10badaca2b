"""How games go: the charts of a Difficulty. Narrow a large one first, with `only`."""

from collections.abc import Callable
from math import sqrt
from typing import Final

import polars as pl
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.wording.cell_names import varying
from simulator.analysis.wording.endings import reason_text
from simulator.analysis.wording.figures import Row, games_text, share_words
from simulator.analysis.wording.printed import capitalized, spaced
from simulator.batch.results import CELL_COLUMNS
from simulator.errors import InputError
from simulator.model.value import LEVELS
from simulator.plots.atlas.floor import Floor
from simulator.plots.atlas.shapes import Chip, Drawing
from simulator.plots.maps import board, draw
from simulator.plots.marks import Mark, as_shares, basis, draw_bars, draw_rows, marks_of
from simulator.plots.style import LOST, WIDTH, WON, axes, heading, legend, series_look, styled

_MEANS: Final = "Means over the games still going; bands are 95% intervals."
_DEATHS: Final = "#6A1B9A"  # no piece has this colour


@styled
def losses(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """The share of all games that is lost for each reason."""

    def name(row: Row) -> str:
        return capitalized(reason_text(answer.names.scenarios[row["mission"]], row["reason"]))

    ax = _shares(answer, ax, _marks(answer, answer.losses, "share", name), LOST, "No game was lost.")
    as_shares(ax.xaxis, "Share of all games")
    return headed(ax, answer, "Why games are not won")


@styled
def goals(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """The share of games that meet each goal, and for a single cell the median round in which they do."""

    def name(row: Row) -> str:
        when = len(answer.win_rates) == 1 and row["median_round"]
        return f"{row['goal'] + 1}. {capitalized(row['text'])}" + (f" (about round {when:.0f})" if when else "")

    ax = _shares(answer, ax, _marks(answer, answer.goals, "share", name, by_cell=False), WON)
    as_shares(ax.xaxis, "Share of games that meet the goal")
    return headed(ax, answer, "How far games get")


@styled
def lengths(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """For a single cell, the round in which games end. For several, the median and middle 80% of wins and losses."""
    if len(answer.scenarios) == 1:
        ax = _endings_by_round(answer, ax)
        what = f"{games_text(answer.win_rates['games'])}."
    else:
        frame = answer.lengths.with_columns(low="p10", high="p90")
        ax = draw_rows(ax, _marks(answer, frame, "median", lambda row: row["outcome"]))
        what = f"Medians, on lines that hold the middle 80% of games; from {games_text(answer.win_rates['games'])}."
    ax.set(xlim=(0, None), xlabel="Round")
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    return headed(ax, answer, "When games end", what)


@styled
def horde(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """The mean number of enemies on the board in each round."""
    ax = _by_round(answer, ax, "enemies")
    ax.set_ylim(0, None)
    return headed(ax, answer, "Enemies on the board", _MEANS)


@styled
def danger(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """The mean danger level in each round."""
    ax = _by_round(answer, ax, "danger_level")
    ax.set_yticks(range(len(LEVELS)), [level.title() for level in LEVELS])
    ax.set_ylim(-0.1, len(LEVELS) - 0.9)
    return headed(ax, answer, "Danger level", _MEANS)


@styled
def deaths(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """The map, with a disc for the share of games in which a hero dies in each zone. It takes a single cell."""
    if len(answer.scenarios) > 1:
        raise InputError(f"a map of deaths shows one cell, not {len(answer.scenarios)}; pick it with only(...)")
    (scenario,) = answer.scenarios.values()
    floor = Floor(scenario.map)
    ax = axes(ax, height=1.2 + WIDTH * (floor.height + 1.2) / (floor.width + 0.6))
    board(scenario, ax, titled=False, tiles=False).set_anchor("NW")
    shares = dict(answer.deaths.select("zone", "share").iter_rows())
    if not shares:
        return headed(ax, answer, "Where heroes die", "No hero died.")
    discs: Drawing = []
    for rank, (zone, share) in enumerate(shares.items()):
        # By area, in the corner of the cell, where it leaves the floor and the pieces in view.
        (x, y), radius = floor.cells(zone)[0], 0.25 * sqrt(share / max(shares.values()))
        figure = f"{share:.0%}" if radius > 0.15 and share >= 0.005 and rank < 10 else ""
        discs += Chip("circle", _DEATHS, figure, edge="white").at(x + 0.97 - radius, y + 0.03 + radius, radius)
    draw(ax, discs)
    top = answer.deaths.row(0, named=True)
    worst = f"Most often {spaced(top['zone'])}: {share_words(top, 'share')}."
    return headed(ax, answer, "Where heroes die", f"A disc is the share of games with a death in its zone. {worst}")


@styled
def luck(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """The win rate with and without an early arrival of each enemy."""
    marks = []
    for row in answer.luck.iter_rows(named=True):
        cell = answer.names.of(row, varying(answer.win_rates))
        name = f"{answer.enemy_text(row)} ({row['games_with']:,} with, {row['games_without']:,} without)"
        for side in ("without", "with"):
            figures = row[f"win_rate_{side}"], row[f"{side}_low"], row[f"{side}_high"]
            marks.append(Mark(f"{cell}: {name}" if cell else name, side, *figures))
    ax = draw_rows(ax, marks, "Too few games fall on each side.")
    as_shares(ax.xaxis, "Win rate")
    what = f"Games that outlast round {answer.early}, by what had arrived by then; 95% intervals."
    return headed(ax, answer, "Early luck", what)


def _shares(answer: Difficulty, ax: Axes | None, marks: list[Mark], color: str, if_none: str = "") -> Axes:
    return draw_bars(ax, marks, color, if_none) if len(answer.win_rates) == 1 else draw_rows(ax, marks, if_none)


def _endings_by_round(answer: Difficulty, ax: Axes | None) -> Axes:
    ax = axes(ax, height=3.1)
    games = answer.results.scan().filter(pl.col("cell").is_in(list(answer.scenarios)))
    counts = games.group_by("rounds").agg(Won=pl.sum("won"), Lost=(~pl.col("won")).sum()).collect().sort("rounds")
    rounds, won, lost = counts.to_numpy().T
    bars = {"Won": ax.bar(rounds, won, color=WON), "Lost": ax.bar(rounds, lost, bottom=won, color=LOST)}
    ax.set_ylabel("Games")
    ax.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    ax.grid(axis="y")
    legend(ax, bars)
    return ax


def _marks(
    answer: Difficulty, frame: pl.DataFrame, value: str, name: Callable[[Row], str], by_cell: bool = True
) -> list[Mark]:
    """With several cells, either they are the rows and the names are series, or the other way about."""
    apart = varying(answer.win_rates)
    if by_cell and apart:
        return marks_of(frame, value, lambda row: answer.names.of(row, apart), name)
    missions, others = [key for key in apart if key == "mission"], [key for key in apart if key != "mission"]

    def place(row: Row) -> str:
        return ": ".join(filter(None, [answer.names.of(row, missions), name(row)]))

    return marks_of(frame, value, place, lambda row: answer.names.of(row, others))


def _by_round(answer: Difficulty, ax: Axes | None, value: str) -> Axes:
    """A line ends when under a tenth of its games are left, or under five, as those are no longer typical."""
    ax = axes(ax, height=3.2)
    played = pl.col("games").max().over(CELL_COLUMNS)
    enough = (pl.col("games") * 10 >= played) & (pl.col("games") >= played.clip(upper_bound=5))
    handles = {}
    for number, own in enumerate(answer.rounds.filter(enough).partition_by(CELL_COLUMNS)):
        look = series_look(number, 3)
        rounds, means, lows, highs = own.select("round", value, f"{value}_low", f"{value}_high").to_numpy().T
        ax.fill_between(rounds, lows, highs, color=look["color"], alpha=0.18, linewidth=0)
        handles[answer.names.of(own.row(0, named=True), varying(answer.win_rates))] = ax.plot(rounds, means, **look)[0]
    ax.set_xlabel("Round")
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.grid(axis="y")
    if len(handles) > 1:
        legend(ax, handles)
    return ax


def headed(ax: Axes, answer: Difficulty, title: str, what: str = "") -> Axes:
    heading(ax, title, basis(answer.names.shared(answer.win_rates), what or answer.win_rates["games"], answer.results))
    return ax
