"""A tuning as a file: a pack where one can hold it, or else a mission that extends the original."""

import os
import warnings
from collections.abc import Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np

from simulator import content
from simulator.analysis.experiments.changes import changes
from simulator.analysis.experiments.editing.drafting import EVERY_COUNT
from simulator.analysis.experiments.experiment import settings_of
from simulator.batch.cells.cell import Cell
from simulator.batch.cells.specs import RulesSpec, as_list
from simulator.content import limits
from simulator.content.finding import shipped_missions
from simulator.content.layers import setting_tree
from simulator.content.schema.pack import FORMAT
from simulator.content.tree import Findings
from simulator.errors import InputError
from simulator.names import typed_path
from simulator.play import is_effect

Tables = dict[str, Any]


def pack_of(cells: Sequence[Cell]) -> Tables:
    """The settings of these cells, which differ in their number of heroes."""
    scenario = cells[0].scenario
    header = {"format": FORMAT, "name": f"{scenario.name}, tuned", "game": scenario.game}
    tables = {str(cell.label.hero_count): _tables(settings_of(cell)) for cell in cells}
    if len(cells) == 1:
        return header | tables[str(scenario.hero_count)]
    cases = {count: own for count, own in tables.items() if own}
    return header | ({"by_heroes": cases} if cases else {})


def works_as_pack(pack: Tables, mission: content.Reference, rules: RulesSpec, cells: Sequence[Cell]) -> bool:
    """A pack cannot hold a mission's own keys, such as its deadline, and the mission overrules it."""
    packs = [*(rule for rule in as_list(rules) if not is_effect(rule)), pack]
    with warnings.catch_warnings(action="ignore"):
        for cell in cells:
            count, pool = cell.label.hero_count, cell.label.flags.pool or None
            try:
                if changes(content.load_scenario(mission, hero_count=count, packs=packs, pool=pool), cell.scenario):
                    return False
            except InputError:
                return False
    return True


def as_mission(pack: Tables, mission: content.Reference, folder: Path) -> Tables:
    """For a file in `folder`."""
    if isinstance(mission, Mapping):
        whole = _as_toml({"format": FORMAT, **mission})
        for key in whole:
            if content.normalize_id(key) == "extends":
                whole[key] = [_seen_from(folder, parent) for parent in as_list(mission[key])]
        # There is no file to extend. A case for every number of heroes lies over the rest in the same way.
        edits = {key: value for key, value in pack.items() if key not in ("format", "name", "game")}
        return _merged(whole, edits if "by_heroes" in edits else {"by_heroes": {"1+": edits}})
    return pack | {"extends": _seen_from(folder, mission)}


def edited(base: Cell, ending: str, layers: Mapping[str, Tables], mission: content.Reference, folder: Path) -> Tables:
    """A mission with the settings of `base`, and over them the edits for each of some numbers of heroes."""
    settings, scenario = _tables(settings_of(base)), base.scenario
    name = f"{scenario.name[: limits.NAME_LENGTH - len(ending) - 2]}, {ending}"
    whole: Tables = {"format": FORMAT, "name": name, "game": scenario.game}
    if isinstance(mission, Mapping):
        whole = as_mission(whole | settings, mission, folder)
    else:
        whole |= {"extends": _seen_from(folder, mission), **settings}
    for counts, edits in layers.items():
        if (
            counts == EVERY_COUNT
            and not isinstance(mission, Mapping)
            and whole.keys().isdisjoint([*edits, "by_heroes"])
        ):
            whole |= edits
        elif edits:
            # A later case lies over an earlier one, but needs a spelling of its own.
            cases = whole.setdefault("by_heroes", {})
            spellings = (
                [counts, *(f"1-{most}" for most in range(99, 999))]
                if counts == EVERY_COUNT
                else [counts, f"{counts}-{counts}", f"0{counts}"]
            )
            cases[next(spelling for spelling in spellings if spelling not in cases)] = edits
    return whole


def _seen_from(folder: Path, mission: str | os.PathLike[str]) -> str:
    """`extends` is relative to the file that holds it, and a shipped id wins over a file of the same name."""
    if isinstance(mission, str) and content.normalize_id(mission) in shipped_missions():
        return mission
    path = Path(os.path.relpath(typed_path(mission), folder.resolve())).as_posix()
    return f"./{path}" if content.normalize_id(path) in shipped_missions() else path


def _as_toml(value: Any) -> Any:
    """A mapping may hold what a file cannot: paths, numpy's numbers, keys that are not text, and None for no value."""
    if isinstance(value, Mapping):
        return {str(key): _as_toml(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple | range | np.ndarray):
        return [_as_toml(item) for item in value]
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return value.item() if isinstance(value, np.generic) else value


def _tables(settings: Mapping[str, str]) -> Tables:
    trees = [setting_tree(key, _value(text), Findings()).plain() for key, text in settings.items()]
    return reduce(_merged, trees, {})


def _value(text: str) -> object:
    return int(text) if text.removeprefix("-").isdecimal() else {"true": True, "false": False}.get(text, text)


def _merged(base: Tables, over: Tables) -> Tables:
    both = [key for key in over if isinstance(base.get(key), dict) and isinstance(over[key], dict)]
    return base | over | {key: _merged(base[key], over[key]) for key in both}
