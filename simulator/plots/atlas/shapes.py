"""The two things that a map is drawn with."""

import warnings
from functools import lru_cache
from math import cos, pi, sin
from typing import Final, NamedTuple

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from simulator.plots.style import INK

Point = tuple[float, float]


class Shape(NamedTuple):
    """A polygon, or with two points, a line."""

    points: tuple[Point, ...]
    fill: str = "none"
    edge: str = "none"
    width: float = 0.0
    tip: str = ""


class Label(NamedTuple):
    """`y` is the middle of a capital letter."""

    x: float
    y: float
    text: str
    size: float
    color: str = INK
    bold: bool = False
    centered: bool = True


Drawing = list[Shape | Label]


def font_of(bold: bool) -> FontProperties:
    return FontProperties(weight="bold" if bold else "normal", size=10)


@lru_cache(maxsize=1024)
def width_of(text: str, bold: bool = False) -> float:
    """At size 1. A letter that the font lacks is reported when it is drawn, which a browser may do better."""
    with warnings.catch_warnings(action="ignore"):
        return float(text_to_path.get_text_width_height_descent(text, font_of(bold), ismath=False)[0]) / 10


def _regular(sides: int, radius: float, turn: float = 0.0) -> tuple[Point, ...]:
    angles = [2 * pi * (corner + turn) / sides for corner in range(sides)]
    return tuple((radius * sin(angle), -radius * cos(angle)) for angle in angles)


_OUTLINES: Final = {
    "circle": _regular(28, 1.0),
    "square": _regular(4, 1.26, 0.5),
    "diamond": _regular(4, 1.1),
    "pentagon": _regular(5, 1.05),
    "hexagon": _regular(6, 1.0),
    "triangle": ((0.0, -1.0), (1.05, 0.75), (-1.05, 0.75)),
    "card": ((-0.62, -0.88), (0.62, -0.88), (0.62, 0.88), (-0.62, 0.88)),
    "hatch": ((-0.95, -0.62), (0.95, -0.62), (0.95, 0.62), (-0.95, 0.62)),
    "star": tuple(
        (x * (0.45 if n % 2 else 1), y * (0.45 if n % 2 else 1)) for n, (x, y) in enumerate(_regular(10, 1.2))
    ),
    "burst": tuple(
        (x * (0.72 if n % 2 else 1), y * (0.72 if n % 2 else 1)) for n, (x, y) in enumerate(_regular(16, 1))
    ),
}


class Chip(NamedTuple):
    """A piece. Shape and letters tell pieces apart, so nothing rests on colour alone."""

    outline: str
    fill: str
    text: str = ""
    tip: str = ""
    edge: str = INK
    ring: bool = False

    def at(self, x: float, y: float, radius: float) -> Drawing:
        room = {"circle": 1.5, "square": 1.55, "hatch": 1.4}.get(self.outline, 1.0)
        size = radius * min(1.05 if room > 1.4 else 0.92, room / width_of(self.text or "x", True))
        drawing: Drawing = [self._shape(x, y, radius * 1.2, "white", INK, radius * 0.12)] if self.ring else []
        drawing.append(self._shape(x, y, radius, self.fill, self.edge, radius * (0.06 if self.edge == INK else 0.16)))
        if self.text:
            low = 0.16 * radius if self.outline == "triangle" else 0.0
            drawing.append(label(x, y + low, self.text, size, ink_on(self.fill), bold=True))
        return drawing

    def _shape(self, x: float, y: float, radius: float, fill: str, edge: str, width: float) -> Shape:
        points = tuple((round(x + radius * dx, 3), round(y + radius * dy, 3)) for dx, dy in _OUTLINES[self.outline])
        return Shape(points, fill, edge, round(width, 3), self.tip)


def label(
    x: float, y: float, text: str, size: float, color: str = INK, bold: bool = False, centered: bool = True
) -> Label:
    return Label(round(x, 3), round(y, 3), text, round(size, 3), color, bold, centered)


def box(x: float, y: float, width: float, height: float) -> tuple[Point, ...]:
    corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
    return tuple((round(x, 3), round(y, 3)) for x, y in corners)


def moved(drawing: Drawing, right: float, down: float) -> Drawing:
    return [
        part._replace(x=part.x + right, y=part.y + down)
        if isinstance(part, Label)
        else part._replace(points=tuple((x + right, y + down) for x, y in part.points))
        for part in drawing
    ]


def ink_on(fill: str) -> str:
    if not fill.startswith("#"):
        return INK
    red, green, blue = bytes.fromhex(fill[1:7])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 145 else "white"
