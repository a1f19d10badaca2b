"""A cell of the grid: one mission, variant, bot and line-up, played many times."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from simulator.batch.cells.hashes import short_hash
from simulator.batch.cells.lineups import lineup_text
from simulator.model.scenario import Scenario
from simulator.play import Effect, Strategy, Table
from simulator.play.code.snapshots import Snapshot


@dataclass(frozen=True)
class Flags:
    """What to type to get a cell again. A variant's packs and settings are folded in."""

    mission: str
    strategy: str
    rules: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    pool: str = ""


@dataclass(frozen=True)
class Label:
    """A cell as plain data. Saved runs hold these, so a new field needs a default."""

    game: str
    mission: str
    variant: str
    strategy: str
    hero_count: int
    named_heroes: tuple[str, ...]
    content_hash: str
    stand_ins: tuple[str, ...]  # such as heroes.batman
    flags: Flags
    bot_hash: str = ""
    effect_hashes: tuple[str, ...] = ()

    @property
    def lineup(self) -> str:
        return lineup_text(self.named_heroes, self.hero_count)

    @cached_property
    def id(self) -> str:
        """The `cell` column. Saved rows hold it, so what it hashes must never change."""
        return short_hash(self.mission, self.variant, self.strategy, self.lineup, self.content_hash)


@dataclass(frozen=True)
class Cell:
    label: Label
    scenario: Scenario
    strategy: Strategy
    effects: tuple[Effect, ...] = ()

    def table(self) -> Table:
        """Ready to play or rebuild any game of this cell."""
        return Table(self.scenario, heroes=self.label.named_heroes, strategy=self.strategy, effects=self.effects)

    @property
    def is_shipped(self) -> bool:
        """Whether it is played by a shipped bot alone, so that the version of hordesim fixes all its code."""
        return not self.effects and type(self.strategy).__module__.partition(".")[0] == "strategies"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored_cell, (self.label, self.scenario, Snapshot.of((self.strategy, self.effects)))


def _restored_cell(label: Label, scenario: Scenario, code: Snapshot) -> Cell:
    return Cell(label, scenario, *code.restore())
