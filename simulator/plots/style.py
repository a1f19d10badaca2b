"""The one look of every picture. It holds only while we draw, so a user's own matplotlib settings are left alone."""

import io
import os
import warnings
from collections.abc import Callable
from functools import wraps
from math import ceil
from textwrap import fill, wrap
from typing import Any, Final, ParamSpec, TypeVar

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from matplotlib.transforms import ScaledTranslation

from simulator.batch.notes import conditions_sentence
from simulator.batch.outputs import sealed, write_file
from simulator.errors import InputError
from simulator.names import typed_path

# Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness.
BLUE: Final = "#0072B2"
VERMILION: Final = "#D55E00"
GREEN: Final = "#009E73"
ORANGE: Final = "#E69F00"
PURPLE: Final = "#CC79A7"
SKY: Final = "#56B4E9"
YELLOW: Final = "#F0E442"

WON: Final = SKY
LOST: Final = ORANGE

INK: Final = "#222222"
GREY: Final = "#6B6B6B"
FAINT: Final = "#E2E2E2"
BAND: Final = "#F5F5F5"

WIDTH: Final = 5.6  # inches; at this, the letters can still be read on a phone

_OURS: Final = "hordesim"  # marks a figure that we made, and so may resize
_LETTERS_AN_INCH: Final = 15.0  # at 9 points

_COLORS: Final = (BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY, INK)
_MARKERS: Final = "osD^vPX<"

_SETTINGS: Final[dict[Any, Any]] = {
    "text.parse_math": False,  # a $ in a user's name is a dollar sign
    "text.usetex": False,
    "font.size": 10,
    "text.color": INK,
    "figure.facecolor": "white",
    "axes.facecolor": "white",
    "axes.edgecolor": GREY,
    "axes.labelcolor": INK,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 12,
    "axes.titleweight": "bold",
    "grid.color": FAINT,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "legend.frameon": False,
    "legend.fontsize": 9,
    "lines.linewidth": 1.4,
    "savefig.dpi": 130,
    "svg.fonttype": "none",  # the viewer's fonts have the scripts that matplotlib's lacks
    "svg.hashsalt": "hordesim",  # the same picture gives the same file
}
_NO_DATE: Final[dict[str, dict[str, None]]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}

Arguments = ParamSpec("Arguments")
Drawn = TypeVar("Drawn")


def styled(draw: Callable[Arguments, Drawn]) -> Callable[Arguments, Drawn]:
    """Decorates a function that draws."""

    @wraps(draw)
    def in_style(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Drawn:
        # Not rc_context: it would also undo what a notebook sets up at its first figure, and hide all later ones.
        before = {key: plt.rcParams[key] for key in _SETTINGS}
        plt.rcParams.update(_SETTINGS)
        try:
            return draw(*args, **kwargs)
        finally:
            plt.rcParams.update(before)

    return in_style


def axes(ax: Axes | None, width: float = WIDTH, height: float = 4.0) -> Axes:
    """The caller's Axes, or new ones in a figure of this many inches."""
    if ax is None:
        ax = plt.figure(figsize=(width, height), layout="constrained", gid=_OURS).add_subplot()
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def series_look(number: int, size: float = 5) -> dict[str, Any]:
    """Each series has a marker as well as a colour of its own."""
    return {"color": _COLORS[number % len(_COLORS)], "marker": _MARKERS[number % len(_MARKERS)], "markersize": size}


def heading(ax: Axes, title: str, subtitle: str) -> None:
    """The subtitle says what the marks rest on."""
    letters = _letters_across(ax)
    lines = [part for line in subtitle.splitlines() for part in wrap(line, letters, break_on_hyphens=False)]
    _make_taller(ax, 0.17 * (len(lines) - len(subtitle.splitlines())))
    subtitle = "\n".join(lines)
    left = -_overhang(ax)  # every chart's heading starts at its edge
    text = ax.set_title(title, pad=10 + 12 * len(lines), parse_math=False)
    text.set_transform(text.get_transform() + ScaledTranslation(left, 0, ax.figure.dpi_scale_trans))
    note = ax.annotate(
        subtitle, (0, 1), (72 * left, 7), xycoords="axes fraction", textcoords="offset points", va="bottom"
    )
    note.set(color=GREY, fontsize=9)


def with_conditions(subtitle: str, conditions: str) -> str:
    """Adds the packs and settings, since a picture is often seen without the command that made it."""
    return "\n".join(filter(None, [subtitle, conditions_sentence(conditions)]))


def legend(ax: Axes, entries: dict[str, Any]) -> None:
    """Where it hides nothing: under a narrow figure of ours, and otherwise beside the plot."""
    figure = ax.figure.figure
    if figure.get_gid() != _OURS or figure.get_figwidth() > WIDTH:
        ax.legend(entries.values(), entries.keys(), loc="upper left", bbox_to_anchor=(1, 1))
        return
    letters = _letters_across(ax)
    names = [fill(name, letters - 8) for name in entries]
    columns = max(1, letters // (8 + max(map(len, entries), default=0)))
    _make_taller(ax, 0.1 + 0.21 * ceil(len(names) / columns))
    below = ax.transAxes + ScaledTranslation(-_overhang(ax), -0.5, figure.dpi_scale_trans)
    place: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (0, 0), "bbox_transform": below, "borderaxespad": 0}
    ax.legend(entries.values(), names, ncols=columns, handlelength=1.2, borderpad=0, **place)


def _letters_across(ax: Axes) -> int:
    """Of small print."""
    figure = ax.figure.figure
    if figure.get_gid() != _OURS:
        return 90
    return max(int(_LETTERS_AN_INCH * (figure.get_figwidth() - 0.4)), 40)


def _overhang(ax: Axes) -> float:
    """The inches by which the y axis stands out to the left, in a figure of ours."""
    figure = ax.figure.figure
    with warnings.catch_warnings(action="ignore"):  # a letter that the font lacks is reported when it is drawn
        box = ax.yaxis.get_tightbbox() if figure.get_gid() == _OURS and ax.axison else None
    return max(ax.bbox.x0 - box.x0, 0) / figure.dpi if box else 0.0


def _make_taller(ax: Axes, inches: float) -> None:
    figure = ax.figure.figure
    if figure.get_gid() == _OURS:
        figure.set_figheight(figure.get_figheight() + inches)


@styled
def rendered(ax: Axes, kind: str) -> bytes:
    """The whole figure as `png`, `svg` or `pdf`. The figure is closed."""
    figure = ax.figure.figure
    assert isinstance(figure, Figure)
    data = io.BytesIO()
    figure.savefig(data, format=kind, bbox_inches="tight", metadata=_NO_DATE.get(kind))
    plt.close(figure)
    return data.getvalue()


def save(ax: Axes, path: str | os.PathLike[str]) -> None:
    """Writes the figure that holds these Axes as PNG, SVG or PDF, by the file's ending, and closes it."""
    kind = typed_path(path).suffix[1:].lower() or "png"
    if kind not in FigureCanvasBase.get_supported_filetypes():
        raise InputError(f"cannot draw {path}: a picture's name ends in .png, .svg or .pdf")
    picture = rendered(ax, kind)
    write_file(path, sealed(picture) if kind == "png" else picture)
