"""Opens saved runs."""

import os
from typing import Any

from simulator.batch.cells.cell import Cell, Label
from simulator.batch.cells.hashes import code_hash
from simulator.batch.cells.specs import RulesSpec, StrategiesSpec, as_list, is_installed_bot
from simulator.batch.notes import note
from simulator.batch.results import Results
from simulator.batch.storage.folders import open_for_reading, run_folder
from simulator.batch.storage.stores import FolderStore
from simulator.errors import InputError
from simulator.model.scenario import Scenario
from simulator.play import Effect, Strategy, is_effect, load_effect, load_strategy
from simulator.play.code.snapshots import Snapshot
from simulator.play.house.shipped import HOUSE_RULES


def load(folder: str | os.PathLike[str], *, strategy: StrategiesSpec = (), rules: RulesSpec = ()) -> Results:
    """Opens a run that `out` saved, with this or any earlier version. Rows are read from disk when they are asked for.

    Opening a run never runs code. To replay the games of your own bots or Python house rules, give them again as
    `strategy` and `rules`.
    """
    store = open_for_reading(run_folder(folder))
    manifest, spans = store.manifest, store.spans()
    played, wanted = sum(span.games for span in spans), sum(manifest.games.values())
    if played < wanted:
        resume = (
            "only the version that played it can resume it" if manifest.other_engine() else "its command resumes it"
        )
        note(f"{folder} is unfinished, with {played:,} of {wanted:,} games; {resume}.")
    bots = {code_hash(bot): bot for bot in map(load_strategy, as_list(strategy))}
    code = [*HOUSE_RULES, *filter(is_effect, as_list(rules))]
    effects = {code_hash(effect): effect for effect in map(load_effect, code)}
    tables = {name: store.scan(name, spans) for name in ("games", *manifest.tables)}
    cells = _SavedCells(store, bots, effects)
    return Results(manifest, tables, cells.cell, cells.scenario)


class _SavedCells:
    """Rebuilds each cell when it is first asked for."""

    def __init__(self, store: FolderStore, bots: dict[str, Strategy], effects: dict[str, Effect]) -> None:
        self._store = store
        self._code = bots, effects
        self._cells: dict[int, Cell] = {}
        self._scenarios: dict[str, Scenario] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_code": Snapshot.of(self._code)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _code=state["_code"].restore())

    def scenario(self, label: Label) -> Scenario:
        if label.content_hash not in self._scenarios:
            self._scenarios[label.content_hash] = self._store.scenario(label)
        return self._scenarios[label.content_hash]

    def cell(self, position: int) -> Cell:
        if position not in self._cells:
            self._cells[position] = self._rebuild(self._store.manifest.cells[position])
        return self._cells[position]

    def _rebuild(self, label: Label) -> Cell:
        bots, effects = self._code
        if reason := self._store.manifest.other_engine():
            raise InputError(
                f"this run cannot be replayed: {reason}. Its rows can be read, but only that version can replay "
                f"them. Install it, or play the run afresh:\n  {self._store.manifest.command}"
            )
        if any(digest not in effects for digest in label.effect_hashes):
            named = ", ".join(filter(is_effect, label.flags.rules))
            raise InputError(f"replaying needs the run's Python house rules, unchanged: give {named} as `rules`")
        if label.bot_hash in bots:
            bot = bots[label.bot_hash]
        elif is_installed_bot(label.flags.strategy):
            bot = load_strategy(label.flags.strategy)
        else:
            raise InputError(f"replaying needs the run's own bot, unchanged: give {label.flags.strategy} as `strategy`")
        return Cell(label, self.scenario(label), bot, tuple(effects[digest] for digest in label.effect_hashes))
