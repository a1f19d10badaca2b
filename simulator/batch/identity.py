"""Hashes that tell whether two runs, or a run and a worker, would play the same games."""

import dis
import hashlib
import inspect
import sys
from collections.abc import Iterator
from functools import _lru_cache_wrapper, cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

# The packages whose code decides how a Scenario is played.
_ENGINE = (
    "simulator.model",
    "simulator.core",
    "simulator.games",
    "simulator.tactics",
    "simulator.play",
    "strategies",
)
_SCALARS = (bool, int, float, complex, str, bytes, range, type(None))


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
    files = [path for folder in folders for path in sorted(Path(folder).rglob("*.py"), key=Path.as_posix)]
    return f"{hordesim_version()} ({short_hash(*[path.read_text('utf-8') for path in files])})"


def is_users_module(module: ModuleType) -> bool:
    """True for a script, a notebook or a file beside them; false for what is installed."""
    if module.__name__.partition(".")[0] in {"simulator", "strategies", *sys.stdlib_module_names}:
        return False
    file = vars(module).get("__file__") or ""
    return file.endswith(".py") and {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)


def code_hash(bot_or_rule: object) -> str:
    """Changes when the object's attributes do, or the user's code that it runs. Comments and moved lines don't count.

    A pickle would not do: cloudpickle's differ from one process to the next.
    """
    return short_hash(*_describe(bot_or_rule, {}))


def _describe(thing: object, seen: dict[int, object]) -> Iterator[object]:
    if isinstance(thing, _SCALARS):
        yield thing
    elif isinstance(thing, set | frozenset):
        yield sorted(short_hash(*_describe(item, dict(seen))) for item in thing)
    elif isinstance(thing, list | tuple):
        yield [list(_describe(item, seen)) for item in thing]
    elif id(thing) not in seen:
        seen[id(thing)] = thing  # held, so that no later object takes its id
        for part in _parts(thing):
            yield from _describe(part, seen)


def _parts(thing: object) -> list[object]:
    if isinstance(thing, dict):
        return list(thing.items())
    if isinstance(thing, CodeType):
        return [thing.co_code, thing.co_names, thing.co_consts]
    if isinstance(thing, ModuleType):
        return [thing.__name__, _members(thing) if is_users_module(thing) else None]
    if isinstance(thing, type | FunctionType) and _is_installed(thing):
        return [thing.__module__, thing.__qualname__]
    if isinstance(thing, type):
        return [thing.__name__, thing.__bases__, _members(thing)]
    if isinstance(thing, FunctionType):
        used = {name: thing.__globals__.get(name) for name in _globals_read(thing.__code__)}
        return [thing.__code__, thing.__defaults__, thing.__kwdefaults__, used, inspect.getclosurevars(thing).nonlocals]
    if isinstance(thing, (staticmethod, classmethod, _lru_cache_wrapper)):
        return [thing.__wrapped__]
    if isinstance(thing, property):
        return [thing.fget]
    try:
        state = thing.__reduce_ex__(2)  # as pickle sees it
    except Exception:  # noqa: BLE001 (each kind of object refuses in its own way)
        return [type(thing)]
    return [type(thing), state if isinstance(state, str) else state[1:3]]


def _is_installed(thing: type | FunctionType) -> bool:
    module = sys.modules.get(thing.__module__)
    return module is not None and module.__name__ != "__main__" and not is_users_module(module)


def _members(holder: type | ModuleType) -> dict[str, object]:
    """Without what Python itself keeps there, such as the file's path."""
    return {
        name: member
        for name, member in sorted(vars(holder).items())
        if isinstance(member, FunctionType) or not name.startswith(("__", "_abc_"))
    }


def _globals_read(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _globals_read(constant)
