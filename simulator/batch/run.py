"""`sim.run`."""

import os
from collections.abc import Iterable

from simulator.batch.cells.grid import Grid
from simulator.batch.cells.limits import MAX_GAMES, checked_count, checked_tables
from simulator.batch.cells.lineups import HeroesSpec
from simulator.batch.cells.specs import MissionsSpec, PoolSpec, RulesSpec, StrategiesSpec
from simulator.batch.cells.variants import SettingsSpec, VariantsSpec
from simulator.batch.notes import note_caveats
from simulator.batch.results import Results
from simulator.batch.waves import play_cells
from simulator.errors import InputError

DEFAULT_GAMES = 1000


def run(
    missions: MissionsSpec,
    *,
    heroes: HeroesSpec | None = None,
    strategy: StrategiesSpec = "tactician",
    rules: RulesSpec = (),
    variant: VariantsSpec = (),
    set: SettingsSpec = (),  # noqa: A002
    pool: PoolSpec = None,
    games: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    out: str | os.PathLike[str] | None = None,
    tables: str | Iterable[str] = (),
    scheduler: str | None = None,
    progress: bool = True,
) -> Results:
    """Plays every mission with every line-up, bot and variant. Where a flag can be repeated, its keyword takes a list.

    Args:
        missions: A shipped id, a file, a mapping in a file's shape, or a game's id for all its missions.
        heroes: `4`, `range(1, 7)`, `"ann,silas"` or `"ann,+3"`. By default, the mission's own count.
        strategy: A bot's name, `"FILE.py:Class"`, or a `Strategy` class or instance.
        rules: A pack, `"FILE.py:Class"`, or an `Effect` class or instance, for every game of the run.
        variant: `{name: rules}`. Each is played beside `baseline`, on the same seeds.
        set: `{key: value}`. Several values make a variant each.
        pool: The pools or heroes that a hero count draws from. By default, the game's base box.
        games: For each cell of the grid; 1,000 by default.
        precision: Instead of `games`: the 95% half-width at which a cell stops, such as 0.02.
        seed: With the version, it fixes every row, whatever the jobs or the machine.
        jobs: Worker processes; by default one for each core. With 1, games are played in this process.
        out: A folder in which games are saved as they finish. The same call resumes the run, or extends it.
        tables: More tables to record: `heroes`, `rounds`, `usage`.
        scheduler: The address of a Dask scheduler, whose workers then play the games.
        progress: Whether to show a progress bar on a terminal, or in a notebook that has ipywidgets.

    Raises:
        InputError: Something given is wrong, or `out` cannot be used.
        PlayError: A bot or house rule raised.
    """
    games = games_for(games, precision)
    tables = checked_tables(tables)
    grid = Grid(missions, heroes=heroes, strategy=strategy, rules=rules, variant=variant, set=set, pool=pool)
    cells = grid.cells()
    note_caveats([cell.label for cell in cells])
    return play_cells(
        cells,
        None if games is None else range(games),
        precision=precision,
        seed=seed,
        tables=tables,
        jobs=jobs,
        scheduler=scheduler,
        out=out,
        progress=progress,
        command=grid.command("run", games=games, precision=precision, seed=seed, tables=",".join(tables)),
    )


def games_for(games: int | None, precision: float | None) -> int | None:
    """The games for each cell, or None when the precision decides."""
    if precision is None:
        return checked_count("games", DEFAULT_GAMES if games is None else games, 1, MAX_GAMES)
    if games is not None:
        raise InputError("give games or precision, not both")
    return None
