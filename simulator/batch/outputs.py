"""Writes every file that a user asks for, so that none is lost.

No output replaces a file that was read as input, or a part of a saved run. A file whose name the user did not choose
is replaced only if hordesim wrote it, and nobody has changed it since.
"""

import hashlib
import json
import os
import secrets
import shutil
import sys
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any, Final, Literal

from simulator.batch.storage.layout import belongs_to_saved_run
from simulator.errors import InputError, cannot_write, exists_already
from simulator.names import typed_path

AnyPath = str | os.PathLike[str]
# Which file an output may take the place of: any but those above, one that is `sealed`, or none.
Replacing = Literal["any", "ours", "none"]

RECORD: Final = ".hordesim"  # in a folder of outputs: the checksum of each

_NOT_OURS: Final = "is in the way, and is not as hordesim wrote it"
_PNG_END: Final = b"\0\0\0\0IEND\xaeB`\x82"


@dataclass
class _Reading:
    inputs: set[str] = field(default_factory=set)
    planned: list[Path] = field(default_factory=list)


_under_way: ContextVar[tuple[_Reading, ...]] = ContextVar("readings", default=())
_ever_read: set[str] = set()  # what is spared by a write that is not part of one command


@contextmanager
def reading() -> Iterator[set[str]]:
    """Every file that is read in here is an input, whether a mission extends it or a bot opens it. Gives their paths.

    A write that is made in here spares these inputs. One that is made outside spares all that there have been.
    """
    _watch_opens()
    own, outer = _Reading(), _under_way.get()
    token = _under_way.set((*outer, own))
    try:
        yield own.inputs
    finally:
        _under_way.reset(token)
        _ever_read.update(own.inputs)
    for file in outer[0].planned if outer else ():
        _refuse_input(file, own.inputs)


def check_file(path: AnyPath) -> None:
    """Refuses what `write_file` would."""
    _check(typed_path(path), "any", _inputs())


def plan_file(path: AnyPath, replacing: Replacing = "any") -> None:
    """Refuses now what `write_file` would refuse after the games: at once, or as soon as it is read as input."""
    file = typed_path(path)
    _check(file, replacing, _inputs())
    for command in _under_way.get()[:1]:
        if os.path.realpath(file) in map(os.path.realpath, command.planned):
            raise InputError(f"{file} is named for two outputs; give each its own file")
        command.planned.append(file)


def write_file(path: AnyPath, data: bytes, replacing: Replacing = "any", inputs: Collection[str] | None = None) -> None:
    """All or nothing. `inputs` are the files to spare, where they are known apart from other work."""
    file = typed_path(path)
    _check(file, replacing, _inputs() if inputs is None else inputs)
    try:
        if file.exists() and not file.is_file():  # such as /dev/stdout
            file.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(file)), data)
    except OSError as error:
        raise InputError(cannot_write(file, error)) from error


def plan_folder(path: AnyPath, names: Iterable[str]) -> list[Path]:
    """Refuses now what `write_folder` would. Gives the files that it left there last time."""
    folder = typed_path(path)
    _check(folder / RECORD, "any", _inputs())
    try:
        record = dict(json.loads(_contents(folder / RECORD) or b"{}"))
    except (ValueError, TypeError):
        raise InputError(f"{folder / RECORD} is damaged, or is not from hordesim; choose another folder") from None
    there = {name: folder / name for name in [*names, *record] if Path(name).name == name}
    there = {name: file for name, file in there.items() if os.path.lexists(file)}
    for name, file in there.items():
        _check(file, "any", _inputs())
        if record.get(name) != _checksum(_contents(file)):
            raise InputError(f"{file} {_NOT_OURS}; move it away, or choose another folder")
    return list(there.values())


def write_folder(path: AnyPath, files: Mapping[str, bytes]) -> None:
    """These take the place of all that was written there last time. Other files in the folder are left alone."""
    folder = typed_path(path)
    for file in plan_folder(folder, files):
        try:
            file.unlink()
        except OSError as error:
            raise InputError(cannot_write(file, error)) from error
    record = {name: _checksum(data) for name, data in files.items()}
    for name, data in {RECORD: json.dumps(record, indent=1).encode(), **files}.items():
        write_file(folder / name, data)


def sealed(data: bytes) -> bytes:
    """A PNG picture or an HTML page with its own checksum inside, by which it is known again."""
    if not data.endswith(_PNG_END):
        return data + f"<!-- hordesim {_checksum(data)} -->\n".encode()
    text = f"hordesim\0{_checksum(data)}".encode()
    chunk = len(text).to_bytes(4) + b"tEXt" + text + zlib.crc32(b"tEXt" + text).to_bytes(4)
    return data.removesuffix(_PNG_END) + chunk + _PNG_END


def _is_sealed(data: bytes) -> bool:
    end = _PNG_END if data.endswith(_PNG_END) else b""
    return sealed(data[: -len(sealed(end))] + end) == data


def _check(file: Path, replacing: Replacing, inputs: Collection[str]) -> None:
    if os.path.isdir(file):
        raise InputError(f"cannot write {file}: it is a folder")
    if any(map(os.path.isfile, file.parents)):
        raise InputError(cannot_write(file, NotADirectoryError()))
    if belongs_to_saved_run(file):
        raise InputError(f"cannot write {file}: it belongs to a saved run; choose another name")
    _refuse_input(file, inputs)
    if replacing == "none" and os.path.isfile(file):
        raise InputError(exists_already(file))
    if replacing == "ours" and os.path.isfile(file) and not _is_sealed(_contents(file)):
        raise InputError(f"{file} {_NOT_OURS}; name the file to write, or move this one away")


def _refuse_input(file: Path, inputs: Iterable[str]) -> None:
    for other in inputs if os.path.isfile(file) else ():
        with suppress(OSError):
            if file.samefile(other):
                raise InputError(f"cannot write {file}: it was read as input, and would be lost; choose another name")


def _replace(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        partial.write_bytes(data)
        if file.exists():
            file.open("ab").close()  # renaming would ignore that it is read-only
            shutil.copymode(file, partial)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def _inputs() -> set[str]:
    under_way = _under_way.get()
    return set(under_way[0].inputs if under_way else _ever_read)


def _contents(file: Path) -> bytes:
    """Of an earlier output, which does not become an input by this."""
    token = _under_way.set(())
    try:
        return file.read_bytes()
    except OSError:
        return b""
    finally:
        _under_way.reset(token)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


@cache
def _watch_opens() -> None:
    """Only an audit hook sees what a user's own code opens."""
    sys.addaudithook(_note_open)


def _note_open(event: str, arguments: tuple[Any, ...]) -> None:
    if event != "open" or not _under_way.get() or isinstance(arguments[0], int) or arguments[2] & os.O_WRONLY:
        return
    with suppress(OSError, ValueError):
        path = os.path.abspath(os.fsdecode(arguments[0]))
        path = source_from_cache(path) if path.endswith(".pyc") else path
        for under_way in _under_way.get():
            under_way.inputs.add(path)
