"""Where finished chunks are kept: in memory, or in a folder.

A folder holds `run.json`, `scenarios/`, and a folder of Parquet files for each table. A chunk exists once its file is
in `games/`, which is the last to be written.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import polars as pl

from simulator.batch.cells.cell import Cell, Label
from simulator.batch.cells.hashes import short_hash
from simulator.batch.cells.span import Span
from simulator.batch.result_tables import empty_frame, with_every_column
from simulator.batch.storage import scenario_json
from simulator.batch.storage.checksums import checksum, owner_of, stamped
from simulator.batch.storage.layout import LOCK, MANIFEST, PARTIAL, SCENARIOS, chunk_name, spans_in
from simulator.batch.storage.manifest import Manifest
from simulator.errors import InputError
from simulator.model.scenario import Scenario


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
        return sorted(spans_in(self.folder / "games"))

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
            self.write(self._path(table, span), stamped(frames[table], self._owner(table, span)))

    def scan(self, table: str, spans: Sequence[Span]) -> pl.LazyFrame:
        if not spans:
            return empty_frame(table).lazy()
        return with_every_column(table, pl.scan_parquet([self._path(table, span) for span in spans], glob=False))

    def scenario(self, label: Label) -> Scenario:
        path = self._scenario_path(label)
        try:
            data = path.read_bytes()
            if self.manifest.scenarios.get(label.content_hash) in (None, checksum(data)):
                return scenario_json.loads(data.decode())
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(f"cannot read the saved mission {path}: {error!r}") from error
        raise InputError(f"the saved mission {path} is damaged; the run's command mends it")

    def damaged(self) -> dict[Span, Path]:
        """The chunks that are not as they were saved, each with a bad file. Refuses files that are not this run's.

        We never leave part of a file or save a game twice, but a bad disk or a broken or merged copy can.
        """
        spans, found = self.spans(), {}
        for table in (*self.manifest.tables, "games"):
            for span in sorted(spans_in(self.folder / table).union(spans)):
                if not self._is_whole(table, span):
                    found[span] = self._path(table, span)
        if repeats := _overlapping(spans):
            raise InputError(
                f"{self.folder} holds some games twice, as when two copies of a run are merged. "
                f"Delete these files, and resume the run if games are then missing:{self.listing(repeats)}"
            )
        return {span: found[span] for span in spans if span in found}

    def listing(self, spans: Iterable[Span]) -> str:
        return "".join(f"\n  {self._path('games', span)}" for span in spans)

    def clear(self, spans: Iterable[Span]) -> None:
        """Removes these chunks, and any that was only half saved."""
        try:
            for span in spans:
                self._path("games", span).unlink()
            whole = set(self.spans())
            for table in self.manifest.tables:
                for span in spans_in(self.folder / table) - whole:
                    self._path(table, span).unlink()
        except OSError as error:
            raise InputError(f"cannot remove {error.filename}: {error.strerror}") from error

    def describe(self, cells: Sequence[Cell]) -> None:
        """Writes what is missing or damaged of the run's description."""
        distinct = {cell.label.content_hash: cell for cell in cells}.values()
        files = {cell.label: scenario_json.dumps(cell.scenario).encode() for cell in distinct}
        sums = {label.content_hash: checksum(data) for label, data in files.items()}
        if sums != self.manifest.scenarios:
            self.manifest = replace(self.manifest, scenarios=sums)
            self.write(self.folder / MANIFEST, self.manifest.dumps().encode())
        for label, data in files.items():
            try:
                self.scenario(label)
            except InputError:
                self.write(self._scenario_path(label), data)

    def write(self, path: Path, data: bytes) -> None:
        """All or nothing, even through a power cut."""
        self._check_lock()
        partial = self.folder / PARTIAL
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
            if self._lock and os.path.samestat(self._lock, (self.folder / LOCK).stat()):
                return
        raise InputError(
            f"{self.folder} or its {LOCK} was moved or deleted while the run was writing there, so the run has "
            "stopped. The same command resumes it from whatever games the folder still holds."
        )

    def _is_whole(self, table: str, span: Span) -> bool:
        path = self._path(table, span)
        try:
            data = path.read_bytes()
        except FileNotFoundError:
            data = b""
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from error
        if span.cell < len(self.manifest.cells):
            owner = owner_of(data) if self.manifest.format > 1 else self._owner_in_format_1(table, span, data)
            if owner in (None, self._owner(table, span)):
                return owner is not None
        raise InputError(
            f"{path} is from another run than {MANIFEST} describes: move it out of the folder, "
            f"or undo any edit to {MANIFEST}"
        )

    def _owner(self, table: str, span: Span) -> str:
        return short_hash(table, *span, self.manifest.cells[span.cell].id, self.manifest.seed, self.manifest.code)

    def _owner_in_format_1(self, table: str, span: Span, data: bytes) -> str | None:
        """With no stamp, all that can be known is whether the file can be read, and whose rows it has."""
        try:
            keys = pl.read_parquet(data).select("cell", "seed").unique().rows()
        except (OSError, pl.exceptions.PolarsError, pl.exceptions.PanicException):
            return None
        ours = self.manifest.cells[span.cell].id, self.manifest.seed
        return self._owner(table, span) if set(keys) <= {ours} else "another"

    def _path(self, table: str, span: Span) -> Path:
        return self.folder / table / chunk_name(span)

    def _scenario_path(self, label: Label) -> Path:
        return self.folder / SCENARIOS / f"{label.content_hash}.json"


Store = MemoryStore | FolderStore


def _overlapping(spans: Sequence[Span]) -> list[Span]:
    """Of these sorted spans, those without which no game is held twice."""
    found, reached = [], (0, 0)
    for span in spans:
        if (span.cell, span.start) < reached:
            found.append(span)
        else:
            reached = span.cell, span.stop
    return found
