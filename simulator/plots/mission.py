"""A mission as an object that draws itself in a notebook."""

from collections.abc import Mapping
from typing import Any

from matplotlib.axes import Axes

from simulator.batch.cells.cell import Cell
from simulator.batch.cells.specs import RulesSpec
from simulator.batch.notes import conditions, conditions_sentence
from simulator.batch.one_game import one_cell
from simulator.content import Reference
from simulator.plots.maps import board, briefing
from simulator.plots.style import rendered


class Mission:
    """Comes from `sim.mission`."""

    def __init__(self, cell: Cell) -> None:
        self._scenario = scenario = cell.scenario
        self._note = conditions_sentence(conditions([cell.label]))
        self.id = scenario.id
        self.name = scenario.name
        self.game = scenario.game
        self.hero_count = scenario.hero_count

    def plot(self, ax: Axes | None = None) -> Axes:
        return board(self._scenario, ax, note=self._note)

    def __repr__(self) -> str:
        return f"{self.name} ({self.game}). {briefing(self._scenario)} {self._note}".strip()

    def _repr_png_(self) -> bytes:
        return rendered(self.plot(), "png")


def mission(
    name: Reference,
    *,
    heroes: int | str | None = None,
    rules: RulesSpec = (),
    set: Mapping[str, Any] | list[str] | None = None,  # noqa: A002
) -> Mission:
    """A shipped mission, a file or a mapping, as it is set up for these heroes and rules."""
    return Mission(one_cell(name, heroes=heroes, strategy="idle", rules=rules, set=set or ()))
