"""The marks that charts share: a dot with its interval, in rows or along an axis."""

from collections.abc import Callable, Iterable, Sequence
from textwrap import fill
from typing import Any, NamedTuple

import polars as pl
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, PercentFormatter

from simulator.analysis.wording.cell_names import Names
from simulator.analysis.wording.figures import Row, games_text, percent
from simulator.batch.notes import conditions
from simulator.batch.results import Results
from simulator.plots.style import BAND, GREY, INK, axes, legend, series_look, with_conditions


class Mark(NamedTuple):
    place: str  # its row or column
    series: str
    value: float
    low: float
    high: float


def marks_of(
    frame: pl.DataFrame, value: str, place: Callable[[Row], str], series: Callable[[Row], str] = lambda _: ""
) -> list[Mark]:
    return [Mark(place(row), series(row), row[value], row["low"], row["high"]) for row in frame.iter_rows(named=True)]


def draw_rows(ax: Axes | None, marks: Sequence[Mark], if_none: str = "") -> Axes:
    """One labelled row for each place, from the top, with the series side by side within it."""
    places = list(dict.fromkeys(mark.place for mark in marks))
    series = list(dict.fromkeys(mark.series for mark in marks))
    present = {mark[:2] for mark in marks}
    sharing = {place: [name for name in series if (place, name) in present] for place in places}
    ax, room = rows_axes(places, max(map(len, sharing.values()), default=1), ax)
    handles = {}
    for number, name in enumerate(series):
        own = [mark for mark in marks if mark.series == name]
        shifts = [dodge(sharing[mark.place].index(name), len(sharing[mark.place]), room) for mark in own]
        rows = [places.index(mark.place) + shift for mark, shift in zip(own, shifts, strict=True)]
        handles[name] = draw_dots(ax, own, rows, series_look(number))
    if not marks:
        say_none(ax, if_none)
    if any(series):
        legend(ax, handles)
    return ax


def draw_bars(ax: Axes | None, marks: Sequence[Mark], color: str, if_none: str = "") -> Axes:
    """A bar for each share, with its interval, and its figure in its label."""
    ax, room = rows_axes([f"{mark.place}: {percent(mark.value)}" for mark in marks], 1, ax)
    rows = range(len(marks))
    ax.barh(rows, [mark.value for mark in marks], 0.9 * room, color=color)
    ax.hlines(rows, [mark.low for mark in marks], [mark.high for mark in marks], color=INK, linewidth=1, zorder=3)
    if not marks:
        say_none(ax, if_none)
    return ax


def say_none(ax: Axes, text: str) -> None:
    ax.text(0.5, 0.5, text, transform=ax.transAxes, ha="center", va="center", backgroundcolor="white")


def rows_axes(labels: Sequence[str], marks_per_row: int, ax: Axes | None = None) -> tuple[Axes, float]:
    """Axes with a row at y = 0, 1, ... from the top; and the height in y that a row's marks may take.

    In a new figure each label stands above its row, so that every chart has the same edges, and fits a phone.
    """
    if ax is not None:
        label_rows(axes(ax), [fill(label, 52, break_on_hyphens=False) for label in labels])
        return ax, 0.8
    labels = [fill(label, 72, break_on_hyphens=False) for label in labels]
    marks = 0.05 + 0.11 * marks_per_row
    pitch = marks + 0.1 + 0.16 * max((label.count("\n") + 1 for label in labels), default=1)
    ax, room = axes(None, height=1.25 + pitch * max(len(labels), 1)), marks / pitch
    for row in range(len(labels)):
        ax.axhspan(row - room / 2, row + room / 2, color=BAND, zorder=0, linewidth=0)
    ticks = [row - room / 2 - 0.02 / pitch for row in range(len(labels))]
    ax.set_yticks(ticks, labels, ha="left", va="bottom", fontsize=9.5, bbox={"color": "white", "pad": 0})
    ax.set(ylim=(max(len(labels), 1) - 1 + room / 2 + 0.06 / pitch, room / 2 - 1))
    ax.tick_params(axis="y", length=0, pad=0)
    ax.yaxis.set_zorder(2.5)  # so that no upright line runs through a label
    ax.spines["left"].set_visible(False)
    ax.grid(axis="x")
    return ax, room


def label_rows(ax: Axes, labels: Sequence[str]) -> None:
    """Row 0 is at the top."""
    for row in range(1, len(labels), 2):
        ax.axhspan(row - 0.5, row + 0.5, color=BAND, zorder=0, linewidth=0)
    ax.set_yticks(range(len(labels)), labels, parse_math=False)  # a caller's Axes may have ticks from before our style
    ax.set_ylim(max(len(labels), 1) - 0.5, -0.5)
    ax.tick_params(axis="y", length=0, pad=7)
    ax.spines["left"].set_visible(False)
    ax.grid(axis="x")


def draw_dots(ax: Axes, marks: Sequence[Mark], at: Sequence[float], look: dict[str, Any], upright: bool = False) -> Any:
    """Returns a handle for the legend."""
    lows, highs, values = [mark.low for mark in marks], [mark.high for mark in marks], [mark.value for mark in marks]
    (ax.vlines if upright else ax.hlines)(at, lows, highs, color=look["color"])
    x, y = (at, values) if upright else (values, at)
    return ax.plot(x, y, linestyle="none", clip_on=False, zorder=3, **look)[0]


def dodge(number: int, count: int, room: float) -> float:
    """The offset of one of several series that share this much room."""
    return (number - (count - 1) / 2) * room / count


def as_shares(axis: Axis, label: str) -> None:
    """From 0% to 100%, so that small differences look small."""
    axis.axes.set(**{f"{axis.axis_name}lim": (0, 1)})  # type: ignore[attr-defined]
    axis.set_major_formatter(PercentFormatter(1, decimals=0))
    axis.set_label_text(label)


def as_points(ax: Axes, label: str) -> None:
    """Differences in win rate along x, with zero in the middle."""
    reach = max(*map(abs, ax.get_xlim()), 0.02)
    ax.set_xlim(-reach, reach)
    ax.axvline(0, color=GREY, linewidth=1, zorder=2)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{round(100 * value, 6):+g}" if value else "0"))
    ax.set_xlabel(label)


def basis(setting: str, what: str | Iterable[int], results: Results) -> str:
    """A subtitle: who played what, then what the marks are or the games behind each."""
    marks = what if isinstance(what, str) else f"{games_text(what)} for each mark, with 95% intervals."
    caveat = "Bots' games, on stand-in figures." if results.stand_ins else "Bots' games, not people's."
    text = f"{setting}. {caveat}\n{marks}" if setting else f"{caveat} {marks}"
    return with_conditions(text, Names(results).worded(conditions(results.labels)))
