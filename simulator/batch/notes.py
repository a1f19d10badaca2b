"""What a run tells its user in passing. Notes go to the `simulator` logger, which prints to stderr by default."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from simulator.batch.cells.cell import Label
from simulator.batch.cells.specs import rule_text
from simulator.play import COMPILED


def note(text: str) -> None:
    logging.getLogger("simulator").warning("note: %s", text)


def stand_ins_by_table(labels: Sequence[Label]) -> dict[str, tuple[str, ...]]:
    tables = defaultdict(list)
    for entry in dict.fromkeys(entry for label in labels for entry in label.stand_ins):
        table, _, name = entry.partition(".")
        tables[table].append(name)
    return {table: tuple(names) for table, names in tables.items()}


def stand_in_counts(tables: Mapping[str, Sequence[str]]) -> str:
    return ", ".join(f"{table.replace('_', ' ')} {len(names)}" for table, names in tables.items())


def note_stand_ins(labels: Sequence[Label]) -> None:
    if counts := stand_in_counts(stand_ins_by_table(labels)):
        note(f"this run uses stand-ins, not printed figures ({counts}); `hordesim list` shows each source.")


def conditions(labels: Sequence[Label]) -> str:
    """The packs, Python rules, settings and pool that all these cells share, and that no variant's name shows."""
    each = [
        [text for text in (*own.flags.rules, *own.flags.settings) if f" {text} " not in f" {own.variant} "]
        for own in labels
    ]
    texts = [text for text in dict.fromkeys(each[0]) if all(text in others for others in each)]
    texts = ["a pack given in Python" if text == rule_text({}) else text for text in texts]
    return ", ".join(texts + [f"heroes from {pool}" for pool in [labels[0].flags.pool] if pool])


def conditions_sentence(text: str) -> str:
    return f"With {text} throughout." if text else ""


@cache
def note_once_if_slow() -> None:
    if COMPILED:
        return
    if (Path(__file__).parents[2] / "pyproject.toml").exists():
        why = "it was imported from a source checkout. Use `pip install .`, and start Python in another folder"
    else:
        why = "it was installed without a working C compiler. Install one and Python's headers, then reinstall"
    note(f"hordesim is running interpreted, which is slow, because {why}.")
