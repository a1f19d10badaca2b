"""Opening a run's folder: to read it, or to start or resume the run there."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from simulator.batch.cells.cell import Cell
from simulator.batch.cells.span import Span
from simulator.batch.notes import note
from simulator.batch.storage.layout import LOCK, MANIFEST, SUBFOLDERS, belongs_to_saved_run
from simulator.batch.storage.manifest import Manifest, difference, read_manifest
from simulator.batch.storage.stores import FolderStore
from simulator.errors import InputError, cannot_write
from simulator.names import typed_path


def run_folder(given: str | os.PathLike[str]) -> Path:
    if not os.fspath(given).strip():
        raise InputError('the path of the run\'s folder is empty; for the current folder, write "."')
    folder = typed_path(given)
    path = str(folder.absolute())
    try:
        path.encode()
    except UnicodeError as error:
        raise InputError(f"cannot use the folder {path!r}: polars reads only paths that are valid UTF-8") from error
    return folder


def open_for_reading(folder: Path) -> FolderStore:
    store = FolderStore(folder, _saved_manifest(folder))
    if damaged := store.damaged():
        mend = "Resuming the run plays those games again. Or delete"
        raise InputError(
            f"{_damage(damaged)}. {'Delete' if store.manifest.other_engine() else mend} these files, "
            f"and the other games open:{store.listing(damaged)}"
        )
    return store


@contextmanager
def open_for_writing(folder: Path, manifest: Manifest, cells: Sequence[Cell]) -> Iterator[FolderStore]:
    """Starts the run in `folder` or rejoins it. Refuses a folder that holds anything else under our names."""
    if belongs_to_saved_run(folder):
        raise InputError(f"{folder} is part of a saved run; choose another folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / LOCK, blocking=False).acquire()
        held = (folder / LOCK).stat()
    except Timeout as error:
        raise InputError(f"another process is writing to {folder}; wait for it, or choose another folder") from error
    except OSError as error:
        raise InputError(cannot_write(folder / MANIFEST, error)) from error
    with lock:
        store = FolderStore(folder, _joined(folder, manifest), held)
        store.describe(cells)
        yield store


def _joined(folder: Path, manifest: Manifest) -> Manifest:
    """Checks that the folder is this run's to write, and clears away its damaged chunks."""
    if not os.path.lexists(folder / MANIFEST):
        _refuse_others_files(folder, SUBFOLDERS, f"but no {MANIFEST}, so it is not a run")
        return manifest
    saved = FolderStore(folder, _saved_manifest(folder))
    if saved.spans():
        _refuse_another_run(folder, saved.manifest, manifest)
        manifest = replace(saved.manifest, command=manifest.command, cells=manifest.cells)
    else:  # no game was played, so a mended command may take its place
        unused = set(manifest.tables) - set(saved.manifest.tables)
        _refuse_others_files(folder, sorted(unused), "with files that are not this run's")
    damaged = saved.damaged()
    saved.clear(damaged)
    if damaged:
        note(f"{_damage(damaged)}; those games are played again.")
    return manifest


def _saved_manifest(folder: Path) -> Manifest:
    try:
        return read_manifest(folder / MANIFEST)
    except OSError as error:
        raise InputError(f"{folder} holds no saved run: cannot read its {MANIFEST} ({error.strerror})") from error


def _refuse_others_files(folder: Path, names: Sequence[str], why: str) -> None:
    for name in names:
        if (folder / name).is_file() or any((folder / name).glob("*")):
            raise InputError(f"{folder} has {name!r} {why}; choose another folder")


def _refuse_another_run(folder: Path, saved: Manifest, wanted: Manifest) -> None:
    if reason := saved.other_engine():
        raise InputError(
            f"the run in {folder} cannot be resumed or extended: {reason}. Choose another folder to play it afresh, "
            "or install the version that played it. `hordesim report` and `sim.load` still read the saved games."
        )
    if reason := difference(saved, wanted):
        raise InputError(
            f"{folder} holds a different run: {reason}. Choose another folder. That run was made by:\n  {saved.command}"
        )


def _damage(damaged: Mapping[Span, Path]) -> str:
    others = f", and so are files of {len(damaged) - 1:,} more chunks" if len(damaged) > 1 else ""
    return f"{next(iter(damaged.values()))} is damaged or missing{others}"
