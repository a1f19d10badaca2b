"""One game of a run, on its own."""

from typing import Any

from simulator.batch.cells.cell import Cell
from simulator.batch.cells.grid import Grid
from simulator.batch.cells.limits import MAX_GAMES, checked_count, checked_seed
from simulator.batch.cells.lineups import HeroesSpec
from simulator.batch.cells.specs import PoolSpec, RulesSpec, StrategySpec
from simulator.batch.cells.variants import SettingsSpec
from simulator.content import Reference
from simulator.errors import InputError
from simulator.play import Game


def new_game(
    mission: Reference,
    *,
    heroes: HeroesSpec | None = None,
    strategy: StrategySpec = "tactician",
    rules: RulesSpec = (),
    set: SettingsSpec = (),  # noqa: A002
    pool: PoolSpec = None,
    seed: int = 0,
    index: int = 0,
) -> Game:
    """The game that `run` would play at this seed and index, set up and waiting for its first action.

    You choose the actions, and `strategy` answers the lesser choices.
    """
    cell = one_cell(mission, heroes=heroes, strategy=strategy, rules=rules, set=set, pool=pool)
    return cell.table().new_game(checked_seed(seed), checked_count("index", index, 0, MAX_GAMES))


def one_cell(mission: Reference, **keywords: Any) -> Cell:
    """Takes the keywords of `Grid`, and refuses any that make several cells."""
    cells = Grid(mission, **keywords).cells()
    if len(cells) > 1:
        raise InputError(
            f"one game needs one mission, line-up, strategy and value for each setting; these make {len(cells)} cells"
        )
    return cells[0]
