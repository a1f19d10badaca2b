"""The marks that charts share: a dot with its interval, in rows or along an axis."""

from collections.abc import Callable, Iterable, Sequence
from textwrap import fill
from typing import Any, NamedTuple

import polars as pl
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, PercentFormatter

from simulator.analysis.wording.figures import Row, games_text
from simulator.batch.notes import conditions
from simulator.batch.results import Results
from simulator.plots.style import BAND, GREY, axes, legend, series_look, with_conditions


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
    labels = [fill(place, 52, break_on_hyphens=False) for place in places]
    sharing = {place: [name for name in series if (place, name) in present] for place in places}
    most = max(map(len, sharing.values()), default=1)
    row_height = max(0.16 + 0.13 * most, 0.17 * max((label.count("\n") + 1 for label in labels), default=1))
    letters = sum(max(map(len, "\n".join(texts).split("\n"))) for texts in (labels, series))
    ax = axes(ax, 6.5 + 0.075 * letters, 1.5 + max(row_height * len(places), 0.22 * len(series), 0.6))
    handles = {}
    for number, name in enumerate(series):
        own = [mark for mark in marks if mark.series == name]
        shifts = [dodge(sharing[mark.place].index(name), len(sharing[mark.place]), 0.8) for mark in own]
        rows = [places.index(mark.place) + shift for mark, shift in zip(own, shifts, strict=True)]
        handles[name] = draw_dots(ax, own, rows, series_look(number))
    label_rows(ax, labels)
    if not marks:
        ax.text(0.5, 0.5, if_none, transform=ax.transAxes, ha="center", va="center", backgroundcolor="white")
    if any(series):
        legend(ax, handles)
    return ax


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
    marks = what if isinstance(what, str) else f"{games_text(what)} for each dot, with 95% intervals."
    caveat = "Bots' games, on stand-in figures." if results.stand_ins else "Bots' games, not people's."
    text = f"{setting}. {caveat}\n{marks}" if setting else f"{caveat} {marks}"
    return with_conditions(text, conditions(results.labels))
