"""Plays missions at each level of skill."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final

import numpy as np
import polars as pl
from numpy.typing import NDArray

from simulator.analysis.statistics.durations import Length
from simulator.analysis.statistics.skill import Wins
from simulator.batch.cells.cell import Cell, Label
from simulator.batch.cells.hashes import code_hash, short_hash
from simulator.batch.results import Results
from simulator.batch.waves import play_cells
from simulator.play import load_strategy

# Changing these changes every difficulty, so the reference must be remade. Games cost far more above 2.
SKILLS: Final = (0, 0.5, 1, 2, 2.2)
MOST_SKILL: Final = 3
BOTS: Final = tuple(f"player:skill={skill}" for skill in SKILLS)


@dataclass(frozen=True)
class LevelGames:
    """One set-up's games. The arrays are by level and seed."""

    game: str
    hero_count: int
    zones: int
    outcomes: NDArray[np.str_]
    rounds: NDArray[np.int64]

    @property
    def won(self) -> Wins:
        return np.asarray(self.outcomes == "win")

    @property
    def seeds(self) -> int:
        return int(self.outcomes.shape[1])

    def turns(self, outcome: str) -> NDArray[np.int64]:
        """Of the games that end this way. The weakest bots wander, so theirs count only if there are no others."""
        ended = self.outcomes == outcome
        purposeful = ended & (np.array(SKILLS) >= 1)[:, None]
        return np.asarray(self.rounds[purposeful if purposeful.any() else ended] * self.hero_count)

    def length(self, outcome: str) -> Length | None:
        turns = self.turns(outcome)
        return Length.of(turns, self.zones) if len(turns) else None


def setup_of(label: Label) -> str:
    """An id for all that is played, whichever bot plays it."""
    return short_hash(label.content_hash, label.named_heroes, label.effect_hashes)


def play_levels(cells: Iterable[Cell], games: int, **where: Any) -> Results:
    """The cells' own bots are not used. `where` has keywords of `play_cells`."""
    bots = {name: load_strategy(name) for name in BOTS}
    hashes = {name: code_hash(bot) for name, bot in bots.items()}

    def seated(cell: Cell, name: str) -> Cell:
        flags = replace(cell.label.flags, strategy=name)
        label = replace(cell.label, strategy=name, bot_hash=hashes[name], flags=flags)
        return replace(cell, label=label, strategy=bots[name])

    return play_cells([seated(cell, name) for cell in cells for name in BOTS], range(games), **where)


def level_rows(results: Results, more: Sequence[str] = ()) -> pl.DataFrame:
    """A row for each game of `play_levels`, with all that `by_setup` reads."""
    cells = pl.DataFrame(
        {
            "cell": label.id,
            "setup": setup_of(label),
            "zones": len(results.scenario(label).map.zones),
            "skill": float(SKILLS[BOTS.index(label.strategy)]),
        }
        for label in results.labels
    )
    rows = results.scan().select("cell", "game", "hero_count", "index", "outcome", "rounds", *more).collect()
    return cells.join(rows, on="cell", maintain_order="left_right").drop("cell")


def by_setup(rows: pl.DataFrame) -> dict[str, LevelGames]:
    """Only seeds that every level has played count, or an unfinished run would favour the quicker levels."""
    whole = rows.filter(pl.len().over("setup", "index") == len(SKILLS))
    found = {}
    for own in whole.partition_by("setup"):
        ordered = own.sort("skill", "index")
        outcomes, rounds = (np.reshape(ordered[name].to_list(), (len(SKILLS), -1)) for name in ("outcome", "rounds"))
        found[own["setup"][0]] = LevelGames(own["game"][0], own["hero_count"][0], own["zones"][0], outcomes, rounds)
    return found
