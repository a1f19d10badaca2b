"""The names of the files in a saved run's folder."""

import os
import re
from pathlib import Path

from simulator.batch.cells.limits import OPTIONAL_TABLES
from simulator.batch.cells.span import Span

MANIFEST = "run.json"
SCENARIOS = "scenarios"
LOCK = ".hordesim-lock"
PARTIAL = ".hordesim-partial"
SUBFOLDERS = ("games", *OPTIONAL_TABLES, SCENARIOS)

_CHUNK_NAME = re.compile(r"([0-9]{5})-([0-9]{9})-([0-9]{9})\.parquet")


def chunk_name(span: Span) -> str:
    return f"{span.cell:05}-{span.start:09}-{span.stop:09}.parquet"


def spans_in(table_folder: Path) -> set[Span]:
    matches = [_CHUNK_NAME.fullmatch(path.name) for path in table_folder.glob("*.parquet")]
    return {Span(*map(int, match.groups())) for match in matches if match}


def belongs_to_saved_run(path: str | os.PathLike[str]) -> bool:
    """Whether writing here would alter a saved run, even a damaged one. A report beside its `run.json` would not."""
    return any(
        part.name.lower() in (MANIFEST, LOCK, PARTIAL, *SUBFOLDERS) and _holds_run(part.parent)
        for whole in (Path(os.path.abspath(path)), Path(os.path.realpath(path)))  # noqa: PTH100 (links are kept)
        for part in (whole, *whole.parents)
    )


def _holds_run(folder: Path) -> bool:
    return os.path.isfile(folder / MANIFEST) and os.path.isdir(folder / SCENARIOS)  # noqa: PTH112, PTH113 (Path raises)
