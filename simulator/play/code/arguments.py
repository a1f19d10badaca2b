"""The arguments of a bot or house rule, as they are typed: `key=value,key=value`."""

import sys
from collections.abc import Mapping
from inspect import Signature, signature
from numbers import Real
from typing import Any

from simulator.errors import InputError

UNTYPABLE = "..."

if sys.version_info >= (3, 14):  # an annotation may name what is imported only for type checkers
    from annotationlib import Format

    _UNEVALUATED: dict[str, Any] = {"annotation_format": Format.STRING}
else:
    _UNEVALUATED: dict[str, Any] = {}


def constructor(kind: type) -> Signature:
    """That of `__init__`, less `self`. `inspect` alone may give that of `Strategy.__new__`."""
    init = kind.__init__  # type: ignore[misc]
    if init is object.__init__:
        return Signature()
    return Signature(list(signature(init, **_UNEVALUATED).parameters.values())[1:])


def read_argument(text: str) -> tuple[str, Any]:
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


def read_arguments(texts: str) -> dict[str, Any]:
    return dict(read_argument(text) for text in texts.split(",") if text.strip())


def write_arguments(kind: type, values: Mapping[str, object]) -> str:
    """Those that are not defaults, or UNTYPABLE if any would not be read back as it is."""
    defaults = {name: parameter.default for name, parameter in constructor(kind).parameters.items()}
    texts = []
    for name, value in values.items():
        default, text = defaults.get(name, Signature.empty), f"{name}={value if _is_plain(value) else ''}"
        if value is default or (_is_plain(value) and _is_plain(default) and value == default):
            continue
        if not _is_plain(value) or "," in text or read_argument(text)[1] != value:
            return UNTYPABLE
        texts.append(text)
    return ",".join(texts)


def _is_plain(value: object) -> bool:
    return isinstance(value, Real | str)
