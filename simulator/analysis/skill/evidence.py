"""Gathers the games that place an answer's missions on the scale, and those of a log's quests."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import Any, Final

import polars as pl

from simulator.analysis.experiments.experiment import renamed
from simulator.analysis.skill.levels import BOTS, LevelGames, by_setup, level_rows, play_levels, setup_of
from simulator.analysis.skill.log import Log
from simulator.analysis.skill.reference import reference
from simulator.batch.cells.cell import Cell, Label
from simulator.batch.load import load
from simulator.batch.notes import note
from simulator.batch.results import Results
from simulator.batch.storage.layout import MANIFEST
from simulator.errors import InputError
from simulator.play import Strategy

SUBFOLDER: Final = "skill-levels"  # of a saved run; it is a run too

# By default each level plays this share of the run's own games, which adds less than they cost.
_SHARE: Final = 0.1
_MOST_BY_DEFAULT: Final = 100  # the shipped quests are known no better
_ENOUGH_FOR_A_LOG: Final = 20  # then a log's own luck is by far the larger doubt


@dataclass(frozen=True)
class Evidence:
    played: Mapping[str, LevelGames] = field(default_factory=dict)  # by set-up
    log: Log | None = None
    asked_games: int | None = None  # at each level, if the user said

    def games(self, setup: str) -> LevelGames | None:
        return reference().games.get(setup) or self.played.get(setup)


def gather(
    results: Results, games: int | None, log: Log | None, *, fresh: bool, folder: Path | None, where: Mapping[str, Any]
) -> Evidence:
    """Plays `games` at each level of whatever the reference lacks.

    A `fresh` run is saved with them, if it has a `folder`. For a finished run they are read from there, and more are
    played only on request. `where` has the keywords `jobs`, `scheduler` and `progress`.
    """
    where = {"seed": results.seed, "command": results.command, **where}
    played = {} if fresh or folder is None else _saved(folder / SUBFOLDER)
    wanted = games if games is not None else _usual_games(results, log) if fresh or log else 0
    lacking: dict[str, Label] = {}
    for label in results.labels:
        setup = setup_of(label)
        if setup not in reference().games and (played[setup].seeds if setup in played else 0) < wanted:
            lacking.setdefault(setup, label)
    out = folder / SUBFOLDER if fresh and folder else None
    played |= _play([_cell(results, label) for label in lacking.values()], wanted, out=out, **where)
    if log:
        # A cell's id leaves out its Python rules, in which alone two of these may differ.
        logged = [renamed(cell, setup) for setup, cell in log.cells.items() if setup not in reference().games | played]
        played |= _play(logged, games or _ENOUGH_FOR_A_LOG, **where)
    return Evidence(played, log, games)


def _usual_games(results: Results, log: Log | None) -> int:
    most: int = results.scan().group_by("cell").len().select(pl.max("len")).collect(engine="streaming").item()
    return max(min(ceil(most * _SHARE), _MOST_BY_DEFAULT), _ENOUGH_FOR_A_LOG if log else 1)


def _play(cells: Sequence[Cell], games: int, **where: Any) -> dict[str, LevelGames]:
    return by_setup(level_rows(play_levels(cells, games, **where))) if cells else {}


def _cell(results: Results, label: Label) -> Cell:
    """Needs neither the bot nor the version that played a saved run, unless it has house rules in Python."""
    return results.cell(label.id) if label.effect_hashes else Cell(label, results.scenario(label), Strategy())


def _saved(folder: Path) -> dict[str, LevelGames]:
    if not os.path.isfile(folder / MANIFEST):  # noqa: PTH113
        return {}
    saved = load(folder)
    if reason := saved.manifest.other_engine():
        note(f"{folder} is not used, as its bots are not those of this scale of difficulty: {reason}.")
        return {}
    if not {label.strategy for label in saved.labels} <= set(BOTS):
        raise InputError(f"{folder} holds another run than the games at each level of skill; move it away")
    return by_setup(level_rows(saved))
