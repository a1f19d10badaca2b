"""The cells that an answer builds for itself, and how they are played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from simulator.batch.cells.cell import Cell
from simulator.batch.cells.grid import Grid
from simulator.batch.cells.lineups import HeroesSpec
from simulator.batch.cells.specs import MissionsSpec, PoolSpec, RulesSpec, StrategiesSpec
from simulator.batch.cells.variants import SettingsSpec, key_path, setting_texts
from simulator.batch.results import Results
from simulator.batch.waves import play_cells
from simulator.errors import InputError


@dataclass(frozen=True)
class Experiment:
    """What to play, in the keywords of `run`."""

    missions: MissionsSpec
    heroes: HeroesSpec | None
    strategy: StrategiesSpec
    rules: RulesSpec
    set: SettingsSpec
    pool: PoolSpec

    def grid(self, **changed: Any) -> Grid:
        return Grid(**(vars(self) | changed))

    def only_cell(self, verb: str, **changed: Any) -> Cell:
        cells = self.grid(**changed).cells()
        if len(cells) > 1:
            raise InputError(
                f"{verb} takes one mission, line-up and bot, and one value for each setting; "
                f"these make {len(cells)} cells"
            )
        return cells[0]

    def variant_of(self, base: Cell, name: str, settings: Mapping[str, str]) -> Cell:
        """The cell with some more settings, as they would be typed."""
        replaced = {key_path(key) for key in settings}
        kept = {key: value for key, value in settings_of(base).items() if key_path(key) not in replaced}
        texts = setting_texts(kept | dict(settings))
        return renamed(self.grid(heroes=[[base.label.lineup]], set=texts).cells()[0], name)


@dataclass(frozen=True)
class Runner:
    """Where to play it, and with what luck."""

    seed: int
    jobs: int | None
    scheduler: str | None
    progress: bool
    command: str

    def play(self, cells: Sequence[Cell], games: range | Sequence[range] | None, **more: Any) -> Results:
        return play_cells(cells, games, **vars(self), **more)


def settings_of(cell: Cell) -> dict[str, str]:
    return {key: value for key, _, value in (text.partition("=") for text in cell.label.flags.settings)}


def renamed(cell: Cell, variant: str) -> Cell:
    return replace(cell, label=replace(cell.label, variant=variant))
