"""What a run tells its user in passing. Notes go to the `simulator` logger, which prints to stderr by default."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from simulator.batch.cell import Label
from simulator.play import COMPILED


def note(text: str) -> None:
    logging.getLogger("simulator").warning("note: %s", text)


def stand_ins_by_table(labels: Sequence[Label]) -> dict[str, tuple[str, ...]]:
    tables = defaultdict(list)
    for entry in dict.fromkeys(entry for label in labels for entry in label.stand_ins):
        table, _, name = entry.partition(".")
        tables[table].append(name)
    return {table: tuple(names) for table, names in tables.items()}


def note_stand_ins(labels: Sequence[Label]) -> None:
    if tables := stand_ins_by_table(labels):
        counts = ", ".join(f"{table.replace('_', ' ')} {len(names)}" for table, names in tables.items())
        note(f"this run uses stand-ins, not printed figures ({counts}); `hordesim list` shows each source.")


@cache
def note_once_if_slow() -> None:
    if COMPILED:
        return
    if (Path(__file__).parents[2] / "pyproject.toml").exists():
        why = "it was imported from a source checkout. Use `pip install .`, and start Python in another folder"
    else:
        why = "it was installed without a working C compiler. Install one and Python's headers, then reinstall"
    note(f"hordesim is running interpreted, which is slow, because {why}.")
