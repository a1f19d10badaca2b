"""One side of a tile, in its four turns."""

from collections.abc import Iterator
from typing import Final

from matplotlib.axes import Axes

from simulator.batch.outputs import reading
from simulator.content.loading import Packs, load_tiles
from simulator.content.tiles.layout import alone, read_tile
from simulator.content.tiles.sides import SIZE, TURNS, Side
from simulator.errors import InputError
from simulator.names import cell_name
from simulator.plots.atlas.floor import DOORWAY, MARGIN, ROOM, WALL_WIDTH, Floor, rampart
from simulator.plots.atlas.shapes import Drawing, Label, Point, Shape, label, moved
from simulator.plots.atlas.tiles import LANDMARK, landmarks
from simulator.plots.maps import draw
from simulator.plots.style import INK, axes, heading, styled

_PITCH: Final = SIZE + 0.9
_SOURCES: Final = {"model-read": "Model-read from a scan.", "fan": "From a fan.", "stand-in": "A stand-in."}


@styled
def tile(name: str | Side, ax: Axes | None = None, *, rules: Packs = ()) -> Axes:
    """A side such as `2R` in its four turns, each with its landmark. `rules` are packs that define tiles."""
    side = name if isinstance(name, Side) else _find(name, rules)
    drawing: Drawing = []
    for place, turn in enumerate(TURNS):
        drawing += moved(_turned(side.turned((turn - side.turn) % 360)), place * _PITCH, 0)
    ax = axes(ax, 12, 4.2)
    ax.set(xlim=(-MARGIN, 4 * _PITCH - 0.7), ylim=(SIZE + 0.85, -MARGIN), aspect="equal")
    ax.set_axis_off()
    draw(ax, drawing)
    gaps = "Turns are clockwise. A gap in the border is a doorway; no door is printed."
    tower = "Notched lines are ramparts." if side.tower else ""
    heading(ax, f"Tile {side.id}", " ".join(filter(None, [gaps, tower, _SOURCES.get(side.table.source)])))
    return ax


def _find(name: str, packs: Packs) -> Side:
    with reading():
        sides = load_tiles(packs)
    try:
        return read_tile(name, sides)
    except ValueError as error:
        raise InputError(str(error)) from None


def _turned(side: Side) -> Drawing:
    floor = Floor(alone(side))
    drawing = [*floor.drawing(), *_border(side), *landmarks(floor)]
    drawing.append(label(SIZE / 2, SIZE + 0.33, f"{side.id}@{side.turn}", 0.24, bold=True))
    if side.table.landmark:
        where = f" at {cell_name(*side.landmark_at)}" if side.landmark_at else ""
        drawing += LANDMARK.at(0.12, SIZE + 0.68, 0.11) if where else []
        drawing.append(label(0.3, SIZE + 0.68, side.table.landmark + where, 0.17, centered=False))
    return drawing


def _border(side: Side) -> Iterator[Shape | Label]:
    """A map shows nothing on its edge, where a tile has doorways and ramparts."""
    for edge, key in side.edges.items():
        if edge <= side.words.keys():
            continue
        outdoors = any(side.words.get(point, "").startswith(".") for point in edge)
        if key == "openings":
            yield Shape(_between(edge, DOORWAY - WALL_WIDTH), edge=ROOM, width=WALL_WIDTH * 1.2)
        elif key == "ramparts" and outdoors:
            yield from rampart(*_between(edge, 1))
        else:
            yield Shape(_between(edge, 1), edge=INK, width=WALL_WIDTH)


def _between(edge: frozenset[tuple[int, int]], length: float) -> tuple[Point, Point]:
    """The middle part of the line between two cells."""
    (x, y), (u, v) = sorted(edge)
    middle, along = ((x + u + 1) / 2, (y + v + 1) / 2), ((v - y) * length / 2, (u - x) * length / 2)
    return (middle[0] - along[0], middle[1] - along[1]), (middle[0] + along[0], middle[1] + along[1])
