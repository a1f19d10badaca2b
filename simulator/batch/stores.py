"""Where finished chunks are kept: in memory, or in a folder.

A folder holds `run.json`, `scenarios/`, and a folder of Parquet files for each table. A chunk exists once its file is
in `games/`, which is the last to be written.
"""

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import polars as pl
from filelock import FileLock, Timeout

from simulator.batch import scenario_json
from simulator.batch.cell import Cell, Label, Span
from simulator.batch.manifest import Manifest, difference, read_manifest
from simulator.batch.schema import TABLES, empty_frame
from simulator.errors import InputError, cannot_write
from simulator.model.scenario import Scenario

MANIFEST = "run.json"
_LOCK = ".lock"
_SCENARIOS = "scenarios"
_CHUNK_NAME = re.compile(r"(\d+)-(\d+)-(\d+)\.parquet")


class MemoryStore:
    def __init__(self) -> None:
        self._chunks: dict[Span, Mapping[str, pl.DataFrame]] = {}

    def spans(self) -> list[Span]:
        return sorted(self._chunks)

    def expect(self, wanted: Sequence[Span]) -> None:
        """Told before each wave is played."""

    def add(self, span: Span, frames: Mapping[str, pl.DataFrame]) -> None:
        self._chunks[span] = frames

    def scan(self, table: str, spans: Sequence[Span]) -> pl.LazyFrame:
        return pl.concat([empty_frame(table), *[self._chunks[span][table] for span in spans]]).lazy()


class FolderStore:
    def __init__(self, folder: Path, manifest: Manifest, lock: os.stat_result | None = None) -> None:
        """`lock` identifies the lock file that a writer holds."""
        self.folder = folder.absolute()
        self.manifest = manifest
        self._lock = lock

    def spans(self) -> list[Span]:
        return sorted(_chunk_files(self.folder / "games"))

    def expect(self, wanted: Sequence[Span]) -> None:
        """Notes how many games the run should have, so that a reader can tell that it is unfinished."""
        games = dict(self.manifest.games)
        for span in wanted:
            cell = self.manifest.cells[span.cell].id
            games[cell] = max(games.get(cell, 0), span.stop)
        if games != self.manifest.games:
            self.manifest = replace(self.manifest, games=games)
            self.write(self.folder / MANIFEST, self.manifest.dumps().encode())

    def add(self, span: Span, frames: Mapping[str, pl.DataFrame]) -> None:
        for table in [*self.manifest.tables, "games"]:
            data = io.BytesIO()
            frames[table].write_parquet(data)
            self.write(self._path(table, span), data.getvalue())

    def scan(self, table: str, spans: Sequence[Span]) -> pl.LazyFrame:
        if not spans:
            return empty_frame(table).lazy()
        return pl.scan_parquet([self._path(table, span) for span in spans], glob=False)

    def scenario(self, label: Label) -> Scenario:
        path = self._scenario_path(label)
        try:
            return scenario_json.loads(path.read_text("utf-8"))
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(f"cannot read the saved mission {path}: {error!r}") from error

    def check(self) -> None:
        """We never leave part of a file or save a game twice, but a broken or merged copy can."""
        spans = self.spans()
        if stray := next(filter(self._is_of_another_run, spans), None):
            raise InputError(
                f"{self._path('games', stray)} is from another run than {MANIFEST} describes: move it out of the "
                f"folder, or undo any edit to {MANIFEST}"
            )
        if repeats := _overlapping(spans):
            raise InputError(
                f"{self.folder} holds some games twice, as when two copies of a run are merged. "
                + self._advice_to_remove(repeats)
            )
        if damaged := {span: path for span in spans if (path := self._damaged_file(span))}:
            others = f", and so are files of {len(damaged) - 1:,} more chunks" if len(damaged) > 1 else ""
            raise InputError(
                f"{next(iter(damaged.values()))} is damaged or missing{others}. " + self._advice_to_remove(damaged)
            )

    def begin(self, cells: Sequence[Cell]) -> None:
        """Writes what is missing or damaged of the run's description, and clears away any half-saved chunk."""
        if not self.spans():
            self.write(self.folder / MANIFEST, self.manifest.dumps().encode())
        for cell in cells:
            try:
                self.scenario(cell.label)
            except InputError:
                self.write(self._scenario_path(cell.label), scenario_json.dumps(cell.scenario).encode())
        for table in TABLES:
            for span in _chunk_files(self.folder / table) - set(self.spans()):
                self._path(table, span).unlink()

    def write(self, path: Path, data: bytes) -> None:
        """All or nothing, even through a power cut."""
        self._check_lock()
        partial = self.folder / ".partial"
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            path.parent.mkdir(exist_ok=True)
            partial.replace(path)
        except OSError as error:
            raise InputError(
                f"cannot write to {self.folder}: {error.strerror}. "
                "The games saved so far are whole, and the same command resumes the run."
            ) from error
        finally:
            with suppress(OSError):  # it is gone already, or the disk has turned read-only
                partial.unlink()

    def _check_lock(self) -> None:
        """A lock on a deleted file keeps nobody out, so another run may have begun under the same name."""
        with suppress(OSError):
            if self._lock and os.path.samestat(self._lock, (self.folder / _LOCK).stat()):
                return
        raise InputError(
            f"{self.folder} or its {_LOCK} was moved or deleted while the run was writing there, so the run has "
            "stopped. The same command resumes it from whatever games the folder still holds."
        )

    def _is_of_another_run(self, span: Span) -> bool:
        if span.cell >= len(self.manifest.cells):
            return True
        try:
            first = self.scan("games", [span]).select("cell", "seed").head(1).collect().rows()
        except (OSError, pl.exceptions.PolarsError):
            return False  # it is reported as damaged
        return first != [(self.manifest.cells[span.cell].id, self.manifest.seed)]

    def _damaged_file(self, span: Span) -> Path | None:
        for path in [self._path(table, span) for table in ("games", *self.manifest.tables)]:
            try:
                pl.read_parquet_metadata(path)
            except PermissionError as error:
                raise InputError(f"cannot read {path}: permission denied") from error
            except (OSError, pl.exceptions.PolarsError):
                return path
        return None

    def _advice_to_remove(self, spans: Iterable[Span]) -> str:
        files = "".join(f"\n  {self._path('games', span)}" for span in spans)
        return f"Delete these files, and the other games open; resuming the run plays any lost ones again:{files}"

    def _path(self, table: str, span: Span) -> Path:
        return self.folder / table / f"{span.cell:05}-{span.start:09}-{span.stop:09}.parquet"

    def _scenario_path(self, label: Label) -> Path:
        return self.folder / _SCENARIOS / f"{label.content_hash}.json"


Store = MemoryStore | FolderStore


def open_for_reading(folder: Path) -> FolderStore:
    _check_name(folder)
    try:
        store = FolderStore(folder, read_manifest(folder / MANIFEST))
    except OSError as error:
        raise InputError(f"{folder} holds no saved run: cannot read its {MANIFEST} ({error.strerror})") from error
    store.check()
    return store


@contextmanager
def open_for_writing(folder: Path, manifest: Manifest, cells: Sequence[Cell]) -> Iterator[FolderStore]:
    """Starts the run in `folder` or rejoins it. Refuses a folder that holds anything else under our names."""
    _check_name(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / _LOCK, blocking=False).acquire()
        held = (folder / _LOCK).stat()
    except Timeout as error:
        raise InputError(f"another process is writing to {folder}; wait for it, or choose another folder") from error
    except OSError as error:
        raise InputError(cannot_write(folder / MANIFEST, error)) from error
    with lock:
        store = FolderStore(folder, _joined(folder, manifest), held)
        store.begin(cells)
        yield store


def _joined(folder: Path, manifest: Manifest) -> Manifest:
    if not (folder / MANIFEST).exists():
        for name in (*TABLES, _SCENARIOS):
            if (folder / name).is_file() or any((folder / name).glob("*")):
                raise InputError(f"{folder} has {name!r} but no {MANIFEST}, so it is not a run; choose another folder")
        return manifest
    saved = open_for_reading(folder)
    if not saved.spans():
        return manifest  # no game was played, so a mended command may take its place
    if reason := saved.manifest.other_engine():
        raise InputError(
            f"the run in {folder} cannot be resumed or extended: {reason}. Choose another folder to play it afresh, "
            "or install the version that played it. `hordesim report` and `sim.load` still read the saved games."
        )
    if reason := difference(saved.manifest, manifest):
        raise InputError(
            f"{folder} holds a different run: {reason}. Choose another folder. "
            f"That run was made by:\n  {saved.manifest.command}"
        )
    return replace(manifest, games=saved.manifest.games)


def _check_name(folder: Path) -> None:
    path = str(folder.absolute())
    try:
        path.encode()
    except UnicodeError as error:
        raise InputError(f"cannot use the folder {path!r}: polars reads only paths that are valid UTF-8") from error


def _overlapping(spans: Sequence[Span]) -> list[Span]:
    """Of these sorted spans, those without which no game is held twice."""
    found, reached = [], (0, 0)
    for span in spans:
        if (span.cell, span.start) < reached:
            found.append(span)
        else:
            reached = span.cell, span.stop
    return found


def _chunk_files(folder: Path) -> set[Span]:
    matches = [_CHUNK_NAME.fullmatch(path.name) for path in folder.glob("*.parquet")]
    return {Span(*map(int, match.groups())) for match in matches if match}
