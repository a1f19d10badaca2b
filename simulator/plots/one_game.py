"""The chance to win over one game."""

from typing import Protocol

import polars as pl
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from simulator.plots.marks import as_shares
from simulator.plots.style import BLUE, GREEN, VERMILION, axes, heading, styled


class Replayed(Protocol):
    """A `Replay`, which is made in a layer above."""

    @property
    def chances(self) -> pl.DataFrame: ...

    @property
    def turning_points(self) -> pl.DataFrame: ...


@styled
def chances(replay: Replayed, ax: Axes | None = None) -> Axes:
    """The chance to win after each round of a replay, with its turning points numbered."""
    ax = axes(ax, height=2.6)
    ax.plot(replay.chances["round"].to_list(), replay.chances["chance"].to_list(), color=BLUE, clip_on=False)
    for number, point in enumerate(replay.turning_points.iter_rows(named=True), 1):
        color = GREEN if point["after"] > point["before"] else VERMILION
        end = point["round"], point["after"]
        ax.plot([end[0] - 1, end[0]], [point["before"], end[1]], color=color, linewidth=2.5, clip_on=False)
        ax.plot(*end, "o", color=color, markersize=13, clip_on=False, zorder=3)
        ax.text(*end, str(number), color="white", fontsize=9, weight="bold", ha="center", va="center_baseline")
    as_shares(ax.yaxis, "")
    ax.set(xlim=(0, None), xlabel="Rounds played")
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.grid(axis="y")
    heading(ax, "The chance to win", "As the tactician bot judges it, were it to play on.")
    return ax
