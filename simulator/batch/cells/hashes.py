"""Hashes that tell whether two runs, or a run and a worker, would play the same games."""

import dis
import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from types import CodeType
from typing import Any

from simulator.play.code.packing import Packer, Scaffold, instructions, is_code, with_packer

# The packages whose code decides how a Scenario is played.
_ENGINE = (
    "simulator.model",
    "simulator.core",
    "simulator.mechanisms",
    "simulator.games",
    "simulator.tactics",
    "simulator.play",
    "strategies",
)
_ENGINE_FILES = ("*.py", "*.json")  # the bots' networks are data
_SCALARS = (bool, int, float, complex, str, bytes, bytearray, range, type(None), type(...))
# Members of a class, function or module that say where or how it was written, or that Python adds when it is used.
_INCIDENTAL = frozenset(
    f"__{name}__"
    for name in (
        *("module", "qualname", "package", "file", "path", "firstlineno", "doc"),
        *("annotations", "annotations_cache", "slotnames", "signature"),
        # pydantic derives these from a model's fields, and puts memory addresses in them.
        *[f"pydantic_{part}" for part in ("core_schema", "validator", "serializer", "setattr_handlers")],
    )
)


def short_hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


@cache
def hordesim_version() -> str:
    return version("hordesim")


@cache
def engine_id() -> str:
    """The version and a hash of the engine's source, since every commit between two releases has the same version."""
    folders = [
        folder for name in _ENGINE if (spec := find_spec(name)) for folder in spec.submodule_search_locations or ()
    ]
    files = [
        path
        for folder in folders
        for pattern in _ENGINE_FILES
        for path in sorted(Path(folder).rglob(pattern), key=Path.as_posix)
    ]
    return f"{hordesim_version()} ({short_hash(*[path.read_text('utf-8') for path in files])})"


def code_hash(bot_or_rule: object) -> str:
    """A hash of all that a worker would be sent. Comments and moved lines don't count.

    The pickle's own bytes would not do: they hold line numbers, and sets in an order that differs between processes.
    """
    return with_packer(lambda packer: _Hasher(packer).hash(bot_or_rule))


class _Hasher:
    def __init__(self, packer: Packer) -> None:
        self._packer = packer
        self._seen: dict[int, tuple[int, object]] = {}  # each is held, so that no later object takes its id

    def hash(self, thing: object) -> str:
        """What is seen in here is then forgotten, so that the order of a set's items cannot matter."""
        digest, known, stack = hashlib.sha256(), len(self._seen), [thing]
        while stack:
            item = stack.pop()
            if type(item) in _SCALARS:
                digest.update(f"{item:#x},".encode() if type(item) is int else f"{item!r},".encode())
            else:
                parts = self._parts(item)
                digest.update(f"{type(item).__name__}({len(parts)}".encode())
                stack += reversed(parts)
        while len(self._seen) > known:
            self._seen.popitem()
        return digest.hexdigest()[:12]

    def _parts(self, thing: Any) -> list[object]:
        kind = type(thing)
        if kind is tuple:
            return list(thing)
        if kind in (set, frozenset):
            return [*sorted(map(self.hash, thing))]
        if kind is CodeType:
            return list(_code_parts(thing))
        if kind is Scaffold:
            return []
        if id(thing) in self._seen:
            return ["again", self._seen[id(thing)][0]]
        self._seen[id(thing)] = len(self._seen), thing
        if kind is list:
            return list(thing)
        if kind is dict:
            return [(key, value) for key, value in thing.items() if type(key) is not str or key not in _INCIDENTAL]
        try:
            return self._as_pickled(thing)
        except Exception:  # noqa: BLE001 (each kind of object refuses in its own way)
            return [kind, getattr(thing, "__dict__", None)]

    def _as_pickled(self, thing: Any) -> list[object]:
        reduced = self._packer.reducer_override(thing)
        if reduced is NotImplemented:
            if is_code(thing):
                return [thing.__module__, thing.__qualname__]
            reducer = self._packer.dispatch_table.get(type(thing))
            reduced = reducer(thing) if reducer else thing.__reduce_ex__(4)
        if isinstance(reduced, str):
            return [getattr(thing, "__module__", None), reduced]
        if isinstance(thing, set | frozenset):  # a subclass lists its items in the order of the moment
            return [type(thing), set(thing), *reduced[2:]]
        return [list(part) if isinstance(part, Iterator) else part for part in reduced]


def _code_parts(code: CodeType) -> Iterator[object]:
    yield code.co_flags, code.co_argcount, code.co_kwonlyargcount, code.co_exceptiontable
    yield code.co_names, code.co_varnames, code.co_freevars
    for step, following in pairwise([*instructions(code), None]):
        if step and not (following and following.argval == "__firstlineno__"):  # the body of a class stores its line
            yield step.opname
            yield code.co_consts[step.arg or 0] if step.opcode in dis.hasconst else step.arg
