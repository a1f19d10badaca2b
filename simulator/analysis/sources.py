"""Where the games behind an answer come from: a new run, a finished one or a saved one."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, Final

import numpy as np
import polars as pl
from numpy.typing import NDArray

from simulator.batch.cells.specs import MissionsSpec, as_list
from simulator.batch.load import load
from simulator.batch.results import Results
from simulator.batch.run import run
from simulator.content.finding import mission_sets, shipped_missions
from simulator.errors import InputError
from simulator.names import typed_path

Source = MissionsSpec | Results

WON: Final = pl.col("outcome") == "win"


def finished_run(source: Source, keywords: Mapping[str, Any]) -> Results | None:
    """None if `source` names missions that have yet to be played."""
    given = as_list(source)
    if len(given) != 1 or not (isinstance(given[0], Results) or _is_folder(given[0])):
        return None
    own_code = {name: keywords[name] for name in ("strategy", "rules") if name in keywords}
    allowed = {"jobs", "progress", *(() if isinstance(given[0], Results) else own_code)}
    if strays := [name for name in keywords if name not in allowed]:
        raise InputError(f"these games have been played already, so {strays[0]} cannot be changed")
    results = given[0] if isinstance(given[0], Results) else load(given[0], **own_code)
    if len(results) == 0:
        raise InputError("this run has no games yet")
    return results


def results_of(source: Source, tables: Sequence[str], keywords: Mapping[str, Any]) -> Results:
    finished = finished_run(source, keywords)
    if finished is not None:
        return finished
    more = {**keywords, "tables": [*tables, *as_list(keywords.get("tables"))]}
    return run(as_list(source), **more)


def by_seed(results: Results, value: pl.Expr) -> dict[str, NDArray[np.generic]]:
    """For each cell that has games, a value for each in order of index, up to the first that is missing."""
    rows = results.scan().select("cell", "index", value=value).collect().sort("index")
    unbroken = rows.filter(pl.col("index") - rows["index"].min() == pl.int_range(pl.len()).over("cell"))
    return {own["cell"][0]: own["value"].to_numpy() for own in unbroken.partition_by("cell")}


def wins_by_seed(results: Results) -> dict[str, NDArray[np.int64]]:
    return {cell: won.astype(np.int64) for cell, won in by_seed(results, WON).items()}


def _is_folder(given: object) -> bool:
    """As with files, a shipped id wins over a folder of that name, which can be given as ./NAME."""
    if isinstance(given, str) and (given in mission_sets() or given in shipped_missions()):
        return False
    return isinstance(given, str | os.PathLike) and os.path.isdir(typed_path(given))  # noqa: PTH112
