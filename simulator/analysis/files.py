"""Writing what an answer leaves on disk."""

import os
from pathlib import Path

import polars as pl
import polars.selectors as cs

from simulator.analysis.answer import Answer
from simulator.content.sheets.files import FORMULA_STARTS
from simulator.errors import InputError, cannot_write
from simulator.names import typed_path


def write_file(path: str | os.PathLike[str], data: bytes, overwrite: bool = True) -> None:
    file = typed_path(path)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb" if overwrite else "xb") as stream:
            stream.write(data)
    except OSError as error:
        raise InputError(cannot_write(file, error)) from error


def write_csv(answer: Answer, folder: Path) -> None:
    """One file for each frame. Text that a spreadsheet would run as a formula gets an apostrophe."""
    for name, frame in answer.frames().items():
        flat = frame.with_columns(cs.list().list.join(", "))
        starts = f"^([{pl.escape_regex(''.join(FORMULA_STARTS))}])"
        guarded = flat.with_columns(cs.string().str.replace(starts, "'${1}"))
        write_file(folder / f"{name}.csv", guarded.write_csv(include_bom=True).encode())
