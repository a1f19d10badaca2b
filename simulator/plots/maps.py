"""Maps of missions and of games in progress."""

from collections.abc import Mapping, Sequence
from typing import Final

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PathCollection
from matplotlib.colors import LinearSegmentedColormap, Normalize, to_hex
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from simulator.analysis.wording.goals import goal_text
from simulator.batch.outputs import reading
from simulator.content import Reference, load_scenario
from simulator.model.scenario import Scenario
from simulator.play import Facts
from simulator.play.reading.places import Places
from simulator.plots.atlas.floor import MARGIN, Floor
from simulator.plots.atlas.pieces import Pieces, Scene
from simulator.plots.atlas.shapes import Drawing, Label, Shape, font_of, width_of
from simulator.plots.atlas.tiles import landmarks, table_plan, tags
from simulator.plots.style import axes, heading, rendered, styled

_CELL_INCHES: Final = 0.9
_MOST_INCHES: Final = 24.0
_SHADES: Final = LinearSegmentedColormap.from_list("shades", colormaps["Purples"]([0.14, 0.45, 0.8]))


@styled
def board(
    subject: Reference | Scenario | Facts,
    ax: Axes | None = None,
    *,
    shade: Mapping[str, float] | None = None,
    shade_label: str = "",
    titled: bool = True,
    tiles: bool = True,
    note: str = "",
) -> Axes:
    """The map of a mission (an id, a file or a mapping), or of a Game or View as it stands.

    `shade` tints zones by a figure for each, such as deaths, and adds a scale. `note` ends the subtitle.
    `tiles` shows how a mission's tiles lie. Cell B3 spans x 1 to 2 and y 2 to 3.
    """
    if isinstance(subject, Facts):
        scenario, position = subject._state.catalog.scenario, Scene.of(subject)
        ending = f": {subject.outcome} ({subject.reason})" if subject.outcome else ""
        subtitle = f"Round {subject.round}, danger level {subject.danger_level.title()}{ending}"
    else:
        with reading():
            scenario = subject if isinstance(subject, Scenario) else load_scenario(subject)
        position, subtitle = Scene.printed(scenario), briefing(scenario)
    floor = Floor(scenario.map)
    pieces = Pieces(scenario, floor, [hero.name for hero in position.heroes])
    figures = pieces.drawing(position)
    key, bottom = pieces.key()
    if tiles and scenario.map.tiles and shade is None and not isinstance(subject, Facts):
        plan, bottom = table_plan(floor, bottom)
        figures, key = [*tags(floor), *landmarks(floor), *figures], key + plan

    width = floor.width
    inches = min(_CELL_INCHES, _MOST_INCHES / max(width, bottom))
    ax = axes(ax, (width + MARGIN) * inches + (0.3 if shade is None else 1.2), (bottom + MARGIN) * inches + 0.9)
    ax.set(xlim=(-MARGIN, width + 0.1), ylim=(bottom, -MARGIN), aspect="equal")
    ax.set_axis_off()
    fills = {} if shade is None else _shaded(ax, scenario, shade, shade_label)
    draw(ax, floor.drawing(fills) + figures + key)
    if titled:
        heading(ax, scenario.name, " ".join(f"{subtitle} {note}".split()))
    return ax


def briefing(scenario: Scenario) -> str:
    goals = "; ".join(goal_text(scenario, goal) for goal in sorted(scenario.goals, key=lambda goal: goal.stage))
    deadline = f", by the end of round {scenario.deadline}" if scenario.deadline else ""
    hidden = " and ".join(scenario.map.hidden_colors)
    secrets = f" Hidden among the objectives: {hidden}." if hidden else ""
    caveat = " The mission is a stand-in." if scenario.source == "stand-in" else ""
    return f"To win: {goals or 'no goal is set'}{deadline}.{secrets}{caveat}"


def as_png(subject: Scenario | Facts) -> bytes:
    return rendered(board(subject), "png")


def as_pixels(game: Facts) -> NDArray[np.uint8]:
    """A frame of a film: RGB, and always the same size."""
    canvas = FigureCanvasAgg(Figure(figsize=(8, 8), dpi=100))
    board(game, canvas.figure.add_axes((0.02, 0.02, 0.96, 0.88)))
    pixels, (width, height) = canvas.print_to_buffer()  # type: ignore[no-untyped-call]
    return np.frombuffer(pixels, np.uint8).reshape(height, width, 4)[:, :, :3].copy()


def _shaded(ax: Axes, scenario: Scenario, shade: Mapping[str, float], title: str) -> dict[str, str]:
    places = Places(scenario.map)
    values = dict.fromkeys(places.names, 0.0)
    for place, value in shade.items():
        values[places.names[places.number(place)]] += value
    low, high = min(0.0, *values.values()), max(values.values())
    scale = ScalarMappable(Normalize(low, high if high > low else low + 1), _SHADES)
    ax.figure.colorbar(scale, ax=ax, label=title, shrink=0.6, aspect=25, pad=0.02).outline.set_visible(False)
    return dict(zip(values, map(to_hex, scale.to_rgba(np.array(list(values.values())))), strict=True))


def draw(ax: Axes, drawing: Drawing) -> None:
    paths, fills, edges, widths = zip(*map(_outline, drawing), strict=True)
    ax.add_collection(_ScaledPaths(paths, fills, edges, widths), autolim=False)


class _ScaledPaths(PathCollection):
    """Line widths are in the map's own units, as its letters are, so it looks the same in Axes of any size."""

    def __init__(
        self, paths: Sequence[Path], fills: Sequence[str], edges: Sequence[str], widths: Sequence[float]
    ) -> None:
        super().__init__(
            paths, facecolors=fills, edgecolors=edges, capstyle="projecting", joinstyle="round", snap=False
        )
        self.widths = widths

    def draw(self, renderer: RendererBase) -> None:
        (left, _), (right, _) = self.get_transform().transform([(0, 0), (1, 0)])
        points = (right - left) / renderer.points_to_pixels(1)
        self.set_linewidth([width * points for width in self.widths])
        super().draw(renderer)


def _outline(part: Shape | Label) -> tuple[Path, str, str, float]:
    if isinstance(part, Label):
        return _letters(part), part.color, "none", 0.0
    closed = len(part.points) > 2
    return Path([*part.points, *part.points[:closed]], closed=closed), part.fill, part.edge, part.width


def _letters(label: Label) -> Path:
    """The font is set at size 10, where the middle of a capital is 3.65 above the baseline."""
    font, width = font_of(label.bold), 10 * width_of(label.text, label.bold)
    place = Affine2D().translate(-width / 2 if label.centered else 0, -3.65).scale(label.size / 10, -label.size / 10)
    return place.translate(label.x, label.y).transform_path(TextPath((0, 0), label.text, prop=font))
