"""An answer's frames as a folder of CSV files."""

from pathlib import Path

import polars as pl
import polars.selectors as cs

from simulator.analysis.answer import Answer
from simulator.batch.notes import stand_in_counts
from simulator.batch.outputs import plan_folder, write_folder
from simulator.content.sheets.files import FORMULA_STARTS


def plan_csv(kind: type[Answer], folder: Path) -> None:
    plan_folder(folder, [f"{name}.csv" for name in kind.FRAMES])


def write_csv(answer: Answer, folder: Path) -> None:
    """Each table ends with what it rests on, since it may be passed on alone."""
    basis = {"conditions": answer.conditions or "none", "stand_ins": stand_in_counts(answer.stand_ins) or "none"}
    columns = [pl.lit(text).alias(name) for name, text in basis.items()]
    write_folder(folder, {f"{name}.csv": _csv(frame.with_columns(columns)) for name, frame in answer.frames().items()})


def _csv(frame: pl.DataFrame) -> bytes:
    """Text that a spreadsheet would run as a formula gets an apostrophe."""
    flat = frame.with_columns(cs.list().list.join(", "))
    starts = f"^([{pl.escape_regex(''.join(FORMULA_STARTS))}])"
    return flat.with_columns(cs.string().str.replace(starts, "'${1}")).write_csv(include_bom=True).encode()
