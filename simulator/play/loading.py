"""Finding bots and Python house rules from what users type."""

import re
import runpy
from importlib.metadata import entry_points
from inspect import signature
from pathlib import Path
from typing import Any, TypeVar

from simulator.errors import InputError, unknown
from simulator.play.effect import Effect
from simulator.play.strategy import Strategy

Plugin = TypeVar("Plugin", Strategy, Effect)

_IN_FILE = re.compile(r"(?P<file>.+\.py)(:(?P<name>\w+))?(:(?P<arguments>.*))?", re.IGNORECASE)


def load_strategy(spec: str | Strategy | type[Strategy]) -> Strategy:
    """A bot from `NAME[:key=value,...]`, `FILE.py:Class[:key=value,...]`, a class or an instance."""
    if not isinstance(spec, str):
        return _instance(spec, Strategy)
    if match := _IN_FILE.fullmatch(spec):
        found, arguments = _class_in_file(match, Strategy), match["arguments"] or ""
    else:
        name, _, arguments = spec.partition(":")
        installed = entry_points(group="hordesim.strategies")
        if name.strip().lower() not in installed.names:
            raise InputError(unknown("strategy", name, installed.names))
        found = installed[name.strip().lower()].load()
    strategy = _construct(found, arguments)
    if arguments:
        strategy.name = f"{strategy.name}:{arguments}"
    return strategy


def is_effect(spec: object) -> bool:
    """Whether an item of `rules` is code, not a pack."""
    if isinstance(spec, str):
        return _IN_FILE.fullmatch(spec) is not None
    return isinstance(spec, Effect) or (isinstance(spec, type) and issubclass(spec, Effect))


def load_effect(spec: str | Effect | type[Effect]) -> Effect:
    if isinstance(spec, str) and (match := _IN_FILE.fullmatch(spec)):
        return _construct(_class_in_file(match, Effect), match["arguments"] or "")
    return _instance(spec, Effect)


def _instance(spec: object, base: type[Plugin]) -> Plugin:
    if isinstance(spec, base):
        return spec
    if isinstance(spec, type) and issubclass(spec, base):
        return _construct(spec, "")
    raise InputError(f"{spec!r} is not a sim.{base.__name__} or a subclass of it")


def _class_in_file(match: re.Match[str], base: type[Plugin]) -> type[Plugin]:
    """The file is run, not imported, so its classes belong to no module and travel to workers by value."""
    path = Path(match["file"])
    if not path.is_file():
        raise InputError(f"there is no file {str(path)!r}")
    classes = {
        name: value
        for name, value in runpy.run_path(str(path), run_name="hordesim_user_code").items()
        if isinstance(value, type) and issubclass(value, base) and value is not base
    }
    if match["name"] not in classes:
        raise InputError(f"{path}: " + unknown(f"{base.__name__} class", match["name"] or "", classes))
    return classes[match["name"]]


def _construct(plugin: type[Plugin], arguments: str) -> Plugin:
    values = dict(_argument(text) for text in arguments.split(",") if text.strip())
    try:
        signature(plugin).bind(**values)
    except TypeError as error:
        known = signature(plugin).parameters
        strays = [unknown(f"parameter of {plugin.__name__}", key, known) for key in values if key not in known]
        raise InputError(strays[0] if strays else f"{plugin.__name__}: {error}") from None
    return plugin(**values)


def _argument(text: str) -> tuple[str, Any]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise InputError(f"write the parameter {key!r} as key=value")
    key = key.replace("-", "_")
    for number in (int, float):
        try:
            return key, number(value)
        except ValueError:
            continue
    return key, {"true": True, "false": False}.get(value.lower(), value)
