"""Maps with what has been changed ringed and numbered."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Final

from matplotlib.axes import Axes

from simulator.analysis.experiments.versions import Alteration, alterations
from simulator.analysis.questions.comparison import Comparison
from simulator.analysis.questions.suggestions import Suggestions
from simulator.analysis.wording.figures import counted, listed, percent
from simulator.analysis.wording.printed import capitalized
from simulator.model.scenario import Scenario
from simulator.names import parse_cell
from simulator.plots.atlas.floor import MARGIN, Floor
from simulator.plots.atlas.pieces import Pieces, Scene
from simulator.plots.atlas.shapes import Chip, Drawing, Label, Point, Shape, box, label, moved, width_of
from simulator.plots.maps import draw
from simulator.plots.marks import basis
from simulator.plots.style import INK, axes, heading, styled

_MARK: Final = "#C2008A"  # no piece has this colour
_CELL_INCHES: Final = 0.7
_MOST_INCHES: Final = 24.0
_INSET: Final = 0.11
_RING: Final = 0.05
_LINE: Final = 0.36
_LETTERS: Final = 0.22
_MOST_LISTED: Final = 30


@styled
def versions(answer: Comparison, ax: Axes | None = None) -> Axes:
    """A row for each later version or variant: its map beside the first, and what differs."""
    rows: Drawing = []
    width = height = 0.0
    for name, (before, after) in answer.scenarios.items():
        own = answer.differences.filter(variant=name)
        rates = [f": {percent(own[key][0])} won" if len(own) == 1 else "" for key in ("baseline_rate", "win_rate")]
        titles = answer.first_name + rates[0], name + rates[1]
        row, (across, down) = _side_by_side(before, after, titles)
        rows += moved(row, 0, height)
        width, height = max(width, across), height + down + 0.3
    first = answer.differences.row(0, named=True)
    what = f"{first['variant']}: {first['verdict']}." if len(answer.differences) == 1 else ""
    setting = answer.names.shared(answer.differences.drop("mission", "variant"))
    return _framed(ax, rows, (width, height), "What differs", basis(setting, what, answer.results).strip())


@styled
def edits(answer: Suggestions, ax: Axes | None = None, option: int | None = None) -> Axes:
    """The map under each option, or under one, with its edits. A ring round nothing shows what was taken away."""
    drawing: Drawing = []
    width = height = 0.0
    numbers = range(1, answer.options + 1) if option is None else [option]
    for own in zip(*map(answer.scenarios, numbers), strict=True):  # a row for each number of heroes
        left = bottom = 0.0
        for number, (before, after, row) in zip(numbers, own, strict=True):
            found = alterations(before, after)
            board, (across, down) = _marked(after, [(*it.after, *it.before) for it in found], apart=True)
            key, more = _listing(found, across)
            title = f"Option {number}: {percent(row['win_rate'])} won with {counted(row['hero_count'], 'hero')}"
            drawing += moved([_title(title, across), *board, *moved(key, 0, down)], left, height + 1.0)
            left, bottom = left + across + 2 * MARGIN, max(bottom, down + more + 1.0)
        width, height = max(width, left - 2 * MARGIN), height + bottom
    title = f"What to change for {percent(answer.choices['target'][0])}"
    rates = listed(dict.fromkeys(map(percent, answer.baseline["win_rate"])))
    return _framed(
        ax, drawing, (width, height), title, basis(answer.setting, f"As it is: {rates} won.", answer.results)
    )


def _title(text: str, width: float) -> Label:
    return label(0, -0.65, text, min(0.3, width / width_of(text, True)), bold=True, centered=False)


def _side_by_side(before: Scenario, after: Scenario, titles: Sequence[str]) -> tuple[Drawing, Point]:
    found = alterations(before, after)
    drawing: Drawing = []
    left = bottom = 0.0
    for scenario, title, side in zip((before, after), titles, ("before", "after"), strict=True):
        board, (width, height) = _marked(scenario, [getattr(own, side) for own in found])
        drawing += moved([_title(title, width), *board], left, 1.0)
        left, bottom = left + width + 2 * MARGIN, max(bottom, height + 1.0)
    width = left - 2 * MARGIN
    key, height = _listing(found, width)
    return drawing + moved(key, 0, bottom), (width, bottom + height)


def _marked(scenario: Scenario, places: Sequence[Sequence[str]], apart: bool = False) -> tuple[Drawing, Point]:
    """The map and its key, with each group of places ringed under its number: together, or each `apart`."""
    floor = Floor(scenario.map)
    pieces = Pieces(scenario, floor)
    figures = pieces.drawing(Scene.printed(scenario))
    key, bottom = pieces.key()
    rings: Drawing = []
    badges: dict[Point, int] = {}
    for number, own in enumerate(places[:_MOST_LISTED], 1):
        rings = [*_outline(floor, own), *rings]
        for place in dict.fromkeys(own) if apart else own[:1]:
            x, y = corner = next(_outline(floor, [place])).points[0]
            rings += _badge(number, x + 0.04 + 0.32 * badges.get(corner, 0), y + 0.04)
            badges[corner] = badges.get(corner, 0) + 1
    return floor.drawing() + figures + key + rings, (floor.width, bottom)


def _outline(floor: Floor, places: Sequence[str]) -> Iterator[Shape]:
    """Round an edge, a vault, or some cells taken together."""
    cells = [cell for place in places if (cell := parse_cell(place))]
    for place in places:
        ends = [cell for name in place.split("-") if (cell := parse_cell(name))]
        if not ends:
            yield Shape(box(*floor.cells(place)[0], 2, 1), edge=_MARK, width=_RING)
        elif len(ends) == 2:
            (x, y), (u, v) = ends
            width, height = (0.5, 0.8) if y == v else (0.8, 0.5)
            yield Shape(box((x + u + 1 - width) / 2, (y + v + 1 - height) / 2, width, height), edge=_MARK, width=_RING)
    for x, y in cells:
        # The ring lies inside the cells, so as not to hide their walls.
        outer = [(x + across, y + down) not in cells for across, down in [(0, -1), (1, 0), (0, 1), (-1, 0)]]
        top, right, bottom, left = (_INSET * side for side in outer)
        corners = box(x + left, y + top, 1 - left - right, 1 - top - bottom)
        for side in range(4):
            if outer[side]:
                yield Shape((corners[side], corners[(side + 1) % 4]), edge=_MARK, width=_RING)


def _badge(number: int, x: float, y: float) -> Drawing:
    return Chip("circle", _MARK, str(number), edge="#FFFFFF").at(x, y, 0.17)


def _listing(found: Sequence[Alteration], width: float) -> tuple[Drawing, float]:
    drawing: Drawing = []
    y = 0.3
    for number, own in enumerate(found[:_MOST_LISTED], 1):
        drawing += _badge(number, 0.17, y)
        for line in wrap(capitalized(own.text), int((width - 0.5) / _LETTERS / 0.58)):
            drawing.append(label(0.5, y, line, _LETTERS, INK, centered=False))
            y += _LINE
        y += 0.04
    if not found or len(found) > _MOST_LISTED:
        rest = f"And {len(found) - _MOST_LISTED} more." if found else "Nothing differs."
        drawing.append(label(0, y, rest, _LETTERS, centered=False))
        y += _LINE
    return drawing, y


def _framed(ax: Axes | None, drawing: Drawing, size: Point, title: str, subtitle: str) -> Axes:
    width, height = size
    inches = min(_CELL_INCHES, _MOST_INCHES / max(size))
    ax = axes(ax, (width + MARGIN) * inches + 0.3, height * inches + 0.9)
    ax.set(xlim=(-MARGIN, width + 0.1), ylim=(height, 0), aspect="equal")
    ax.set_axis_off()
    draw(ax, drawing)
    heading(ax, title, subtitle)
    return ax
