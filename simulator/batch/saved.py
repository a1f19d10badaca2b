"""Opens saved runs."""

import os
from functools import cache, partial

from simulator.batch.cell import Cell
from simulator.batch.identity import code_hash
from simulator.batch.notes import note
from simulator.batch.results import Results
from simulator.batch.specs import RulesSpec, StrategiesSpec, as_list, is_installed_bot
from simulator.batch.stores import FolderStore, open_for_reading
from simulator.errors import InputError
from simulator.names import typed_path
from simulator.play import Effect, Strategy, is_effect, load_effect, load_strategy
from simulator.play.house_rules import HOUSE_RULES


def load(folder: str | os.PathLike[str], *, strategy: StrategiesSpec = (), rules: RulesSpec = ()) -> Results:
    """Opens a run that `out` saved, with this or any earlier version. Rows are read from disk when they are asked for.

    Opening a run never runs code. To replay the games of your own bots or Python house rules, give them again as
    `strategy` and `rules`.
    """
    store = open_for_reading(typed_path(folder))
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
    return Results(manifest, tables, cache(partial(_saved_cell, store, bots, effects)), cache(store.scenario))


def _saved_cell(store: FolderStore, bots: dict[str, Strategy], effects: dict[str, Effect], position: int) -> Cell:
    label = store.manifest.cells[position]
    if reason := store.manifest.other_engine():
        raise InputError(
            f"this run cannot be replayed: {reason}. Its rows can be read, but only that version can replay them. "
            f"Install it, or play the run afresh:\n  {store.manifest.command}"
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
    return Cell(label, store.scenario(label), bot, tuple(effects[digest] for digest in label.effect_hashes))
