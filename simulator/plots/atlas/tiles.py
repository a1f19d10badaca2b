"""What a table is set up from: where each tile lies, its id and turn, and its landmark."""

from collections.abc import Iterator
from typing import Final

from simulator.content.tiles.sides import SIZE
from simulator.model.value import NONE
from simulator.names import cell_name
from simulator.plots.atlas.floor import Floor
from simulator.plots.atlas.shapes import Chip, Drawing, Label, Shape, box, label, width_of
from simulator.plots.style import BLUE, FAINT, GREY, YELLOW

LANDMARK: Final = Chip("star", YELLOW, tip="landmark")
_TAG: Final = 0.125
_ROW: Final = 0.52


def landmarks(floor: Floor) -> Iterator[Shape | Label]:
    for tile in floor.plan.tiles:
        if tile.landmark_cell != NONE:
            y, x = divmod(tile.landmark_cell, floor.plan.width)
            yield from LANDMARK._replace(tip=tile.landmark).at(x + 0.85, y + 0.16, 0.1)


def tags(floor: Floor) -> Iterator[Shape | Label]:
    """Each tile's id and turn, in its middle cell, and a mark at each of its corners."""
    plan = floor.plan
    for tile in plan.tiles:
        y, x = divmod(tile.corner, plan.width)
        text = f"{tile.id}@{tile.turn}"
        size = min(_TAG, 0.8 / width_of(text, True))
        width = size * width_of(text, True) + 0.08
        middle = plan.cells[tile.corner + plan.width + 1]
        level = y + (1.84 if middle != NONE and floor.word(middle) and middle not in plan.starts + plan.exits else 1.16)
        yield Shape(box(x + (SIZE - width) / 2, level - 0.085, width, 0.17), BLUE)
        yield label(x + SIZE / 2, level, text, size, "white", bold=True)
        for corner in box(x, y, SIZE, SIZE):
            yield Shape(box(corner[0] - 0.055, corner[1] - 0.055, 0.11, 0.11), BLUE, "white", 0.015)


def table_plan(floor: Floor, top: float) -> tuple[Drawing, float]:
    """The tiles in their rows, each with the cell in which its landmark ends up; and the y at which they end."""
    plan = floor.plan
    drawing: Drawing = []
    for tile in plan.tiles:
        row, x = divmod(tile.corner, plan.width)
        y = top + 0.15 + row // SIZE * _ROW
        drawing.append(Shape(box(x, y, SIZE, _ROW), edge=FAINT, width=0.02))
        drawing.append(label(x + 0.1, y + 0.17, f"{tile.id}@{tile.turn}", 0.145, BLUE, bold=True, centered=False))
        words = tile.landmark
        if tile.landmark_cell != NONE:
            words += f" at {cell_name(tile.landmark_cell % plan.width, tile.landmark_cell // plan.width)}"
            drawing += LANDMARK.at(x + 0.17, y + 0.38, 0.08)
        if tile.landmark:
            size = min(0.145, (SIZE - 0.4) / width_of(words))
            drawing.append(label(x + 0.3, y + 0.38, words, size, GREY, centered=False))
    return drawing, top + 0.2 + plan.height // SIZE * _ROW
