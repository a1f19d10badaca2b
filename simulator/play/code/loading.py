"""Finding bots and Python house rules from what users type."""

import os
import re
import runpy
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from simulator.errors import InputError, unknown
from simulator.names import normalize_id, typed_path
from simulator.play.bots.blunder import Blundering
from simulator.play.bots.strategy import Strategy, StrategySpec
from simulator.play.code.arguments import constructor, read_argument, read_arguments
from simulator.play.code.imports import Imports
from simulator.play.house.effect import Effect
from simulator.play.house.shipped import HOUSE_RULES

Plugin = TypeVar("Plugin", Strategy, Effect)

_FILE_MODULE = "hordesim_user_code"
_IN_FILE = re.compile(r"(?P<file>.+\.py)(:(?P<name>\w+))?(:(?P<arguments>.*))?", re.IGNORECASE)


def load_strategy(spec: StrategySpec) -> Strategy:
    """A bot from `NAME[:key=value,...]`, `FILE.py:Class[:key=value,...]`, a class or an instance.

    Any bot takes `blunder`, unless it has a parameter of that name itself.
    """
    if not isinstance(spec, str):
        return _instance(spec, Strategy)
    if match := _IN_FILE.fullmatch(spec):
        with _class_in_file(match, Strategy) as found:
            return _bot(found, match["arguments"] or "")
    name, _, arguments = spec.partition(":")
    return _bot(_installed_bot(name.strip().lower()), arguments)


def _bot(found: type[Strategy], arguments: str) -> Strategy:
    texts = [text for text in arguments.split(",") if text.strip()]
    wrapping = [
        text for text in texts if read_argument(text)[0] == "blunder" and "blunder" not in constructor(found).parameters
    ]
    own = ",".join(text for text in texts if text not in wrapping)
    strategy = _construct(found, own)
    if own and own != strategy.name.partition(":")[2]:
        strategy.name = strategy.name.removesuffix(f":{strategy._made_with}") + f":{own}"
    return Blundering(strategy, read_argument(wrapping[-1])[1]) if wrapping else strategy


def is_effect(spec: object) -> bool:
    """Whether an item of `rules` is code, not a pack."""
    if isinstance(spec, str):
        return _IN_FILE.fullmatch(spec) is not None or normalize_id(spec) in HOUSE_RULES
    if isinstance(spec, Path):
        return is_effect(str(spec.absolute()))
    return isinstance(spec, Effect) or (isinstance(spec, type) and issubclass(spec, Effect))


def load_effect(spec: str | Path | Effect | type[Effect]) -> Effect:
    """A house rule from a shipped one's name, `FILE.py:Class[:key=value,...]`, a class or an instance."""
    if isinstance(spec, str | Path) and (match := _IN_FILE.fullmatch(str(spec))):
        with _class_in_file(match, Effect) as found:
            return _construct(found, match["arguments"] or "")
    return _instance(HOUSE_RULES.get(normalize_id(spec), spec) if isinstance(spec, str) else spec, Effect)


@cache
def _installed_bot(name: str) -> type[Strategy]:
    installed = entry_points(group="hordesim.strategies")
    if name not in installed.names:
        if os.path.isfile(f"{name}.py"):  # noqa: PTH113 (Path raises on impossible names)
            raise InputError(f"unknown strategy {name!r}; did you mean the file '{name}.py'?")
        raise InputError(unknown("strategy", name, installed.names))
    if installed[name].module == "strategies":
        _refuse_shadow()
    try:
        bot: type[Strategy] = installed[name].load()
    except (ImportError, AttributeError) as error:
        raise InputError(f"cannot load the strategy {name!r} from {installed[name].value}: {error}") from error
    return bot


def _refuse_shadow() -> None:
    spec = find_spec("strategies")
    if spec and spec.origin and not Path(spec.origin).with_name("brains").is_dir():
        raise InputError(f"{spec.origin} hides hordesim's own `strategies` package, where its bots are; rename yours")


def _instance(spec: object, base: type[Plugin]) -> Plugin:
    if isinstance(spec, base):
        _refuse_misspelt_methods(type(spec), base)
        return spec
    if isinstance(spec, type) and issubclass(spec, base):
        return _construct(spec, "")
    raise InputError(f"{spec!r} is not a sim.{base.__name__} or a subclass of it")


def _refuse_misspelt_methods(plugin: type, base: type) -> None:
    """A method that is nearly a hook, and that nothing else names, would silently never be called."""
    hooks = [name for name in vars(base) if not name.startswith("_")]
    methods = {
        name: member for kind in plugin.__mro__ for name, member in vars(kind).items() if hasattr(member, "__code__")
    }
    named = {name for method in methods.values() for name in method.__code__.co_names}
    for name in methods:
        if name in hooks or name in named or name.startswith("_"):
            continue
        for hook in get_close_matches(name, hooks, n=1, cutoff=0.9):
            if getattr(plugin, hook) is getattr(base, hook):
                raise InputError(f"{plugin.__name__}.{name} would never be called; did you mean {hook!r}?")


@contextmanager
def _class_in_file(match: re.Match[str], base: type[Plugin]) -> Iterator[type[Plugin]]:
    """Make the instance inside the block, where even a library can import the files beside this one."""
    path = typed_path(match["file"])
    if not path.is_file():
        raise InputError(f"there is no file {str(path)!r}")
    imports = Imports([str(path.resolve().parent)])
    with imports.active():
        classes = {
            name: value
            for name, value in _run(path, imports).items()
            if isinstance(value, type) and issubclass(value, base) and value is not base
        }
        own = [value for value in classes.values() if value.__module__ == _FILE_MODULE]
        if match["name"] is None and len(own) == 1:  # a file's only class of this kind need not be named
            yield own[0]
        elif match["name"] in classes:
            yield classes[match["name"]]
        else:
            raise InputError(f"{path}: " + unknown(f"{base.__name__} class", match["name"] or "", classes))


def _run(path: Path, imports: Imports) -> dict[str, Any]:
    """The file is run, not imported, so each use of it sees it as it is then."""
    file = str(path.absolute())
    try:
        return runpy.run_path(file, {"__builtins__": imports.builtins}, _FILE_MODULE)
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
        where = f"{path}, line {lines[-1]}" if lines else str(path)
        raise InputError(f"cannot load {where}: {type(error).__name__}: {error}") from error


def _construct(plugin: type[Plugin], arguments: str) -> Plugin:
    _refuse_misspelt_methods(plugin, Strategy if issubclass(plugin, Strategy) else Effect)
    values = read_arguments(arguments)
    try:
        constructor(plugin).bind(**values)
    except TypeError as error:
        known = [*constructor(plugin).parameters, *["blunder"] * issubclass(plugin, Strategy)]
        strays = [unknown(f"parameter of {plugin.__name__}", key, set(known)) for key in values if key not in known]
        raise InputError(strays[0] if strays else f"{plugin.__name__}: {error}") from None
    try:
        return plugin(**values)
    except (TypeError, ValueError) as error:
        raise InputError(f"{plugin.__name__}({arguments}): {error}") from error
