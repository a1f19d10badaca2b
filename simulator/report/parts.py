"""The parts of a report, in no particular format."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from matplotlib.axes import Axes

from simulator.analysis.answer import TextTable


class Chart(NamedTuple):
    name: str  # of its file
    draw: Callable[[], Axes]

    @property
    def is_map(self) -> bool:
        """A map still reads when it is small, and a wide chart does not."""
        return self.name.startswith(("map", "deaths", "edits", "versions"))

    @classmethod
    def of(cls, plot: Callable[..., Axes], subject: object, **keywords: Any) -> "Chart":
        return cls(plot.__name__.strip("_").replace("_", "-"), partial(plot, subject, **keywords))


class Bullets(NamedTuple):
    title: str
    items: Sequence[str]
    numbered: bool = False


@dataclass(frozen=True)
class Section:
    """Its parts are shown in the order of these fields."""

    title: str
    answer: Sequence[str] = ()  # sentences that stand out
    note: str = ""  # in small print
    paragraphs: Sequence[str] = ()
    charts: Sequence[Chart] = ()
    lists: Sequence[Bullets] = ()  # beside the charts
    page: str = ""  # a whole HTML page to embed
    commands: Sequence[str] = ()
    tables: Sequence[TextTable] = ()
    minor: bool = False  # a part of the section before it

    def __bool__(self) -> bool:
        return any([self.answer, self.paragraphs, self.charts, self.lists, self.commands, self.tables])
