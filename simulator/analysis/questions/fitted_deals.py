"""Dealing a mission of a given difficulty."""

from collections.abc import Sequence
from typing import Final

from simulator.analysis.experiments.editing.drafting import Drafts
from simulator.analysis.experiments.editing.edit import Tables, tables_of
from simulator.analysis.experiments.experiment import Experiment, Runner
from simulator.analysis.experiments.race import MOST_GAMES, Entrant, play_stage
from simulator.analysis.experiments.tuning_search import checked_target, is_close
from simulator.analysis.statistics.estimates import Difference
from simulator.analysis.wording.figures import counted, percent, share_words
from simulator.batch.cells.cell import Cell
from simulator.batch.cells.limits import checked_count
from simulator.batch.cells.specs import StrategySpec
from simulator.batch.notes import note, note_stand_ins
from simulator.batch.run import DEFAULT_GAMES
from simulator.content.dealing import random_mission
from simulator.content.loading import merge_mission
from simulator.content.tree import Findings

_DEALS: Final = 16
# As shares of the games that confirm the mission.
_FIRST_GAMES: Final = 0.03  # of each deal; they double as the deals are halved
_SEARCH_GAMES: Final = 3


def fitted_deal(
    game: str,
    seed: int,
    target: float,
    *,
    heroes: int | None = None,
    strategy: StrategySpec = "tactician",
    games: int = DEFAULT_GAMES,
    jobs: int | None = None,
    progress: bool = True,
) -> Tables:
    target, games = checked_target(target), checked_count("games", games, 1, MOST_GAMES)
    first = random_mission(game, seed)
    own: Tables = {"name": f"{first['name']} at {percent(target)}"}
    own |= {} if heroes is None else {"hero_count": checked_count("heroes", heroes, 1, 99)}
    deals = [random_mission(game, _DEALS * int(seed) + n) | own for n in range(_DEALS)]
    experiments = [Experiment(deal, None, strategy, (), (), None) for deal in deals]
    cells = [experiment.only_cell("new") for experiment in experiments]
    note_stand_ins([cells[0].label])
    runner = Runner(0, jobs, None, progress, "")
    place = _nearest(cells, runner, target, max(round(_FIRST_GAMES * games), 1))
    found = Drafts(experiments[place], cells[place]).search(runner, target, _SEARCH_GAMES * games, 1)
    (draft,) = found.offers
    mission = _edited(deals[place], tables_of(draft))

    confirmed = runner.play(Experiment(mission, None, strategy, (), (), None).grid().cells(), range(games))
    rate = confirmed.win_rates().row(0, named=True)
    figures = f"with {counted(rate['hero_count'], 'hero')}, the {rate['strategy']} bot won {share_words(rate)}"
    if not is_close(Difference(*(rate[name] - target for name in ("win_rate", "low", "high")))):
        note(f"this mission may be off its target of {percent(target)}: {figures}. Try another seed, or more games.")
    return mission | {"description": f"{mission['description']} W{figures[1:]}."}


def _nearest(cells: Sequence[Cell], runner: Runner, target: float, games: int) -> int:
    running = [Entrant(cell) for cell in cells]
    while len(running) > 1:
        play_stage(running, runner, games)
        running = sorted(running, key=lambda own: abs(own.win_rate - target))[: len(running) // 2]
        games *= 2
    return cells.index(running[0].cell)


def _edited(deal: Tables, edits: Tables) -> Tables:
    """The edits are worked into the map, as there is no earlier file to extend."""
    merged = merge_mission(deal | {"by_heroes": {"1+": edits}}, None, (), {}, Findings())
    return deal | edits | {"map": merged.tree.value["map"].plain()}
