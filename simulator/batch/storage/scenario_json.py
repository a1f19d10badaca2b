"""A Scenario as JSON, so that a saved run can replay its games after the user's files have changed or gone.

Saved runs thus hold the names of the model's classes and fields. A new field needs a default, and a name that changes
must be translated here.
"""

import json
from dataclasses import fields
from typing import Any

from simulator.model.scenario import Scenario
from simulator.model.value import Value

_CLASS = "$"
_MODEL = "simulator.model."  # the bots have Values too
_STORED_AS = {"MapZone": "Zone", "PrintedEffect": "Effect"}


def dumps(scenario: Scenario) -> str:
    return json.dumps(scenario, default=_as_dict, separators=(",", ":"))


def loads(text: str) -> Scenario:
    """Builds the model's classes and nothing else."""
    classes = {_stored_name(kind): kind for kind in Value.__subclasses__() if kind.__module__.startswith(_MODEL)}

    def as_value(data: dict[str, Any]) -> Value:
        return classes[data.pop(_CLASS)](**{name: _with_tuples(item) for name, item in data.items()})

    scenario: Scenario = json.loads(text, object_hook=as_value)
    return scenario


def _stored_name(kind: type) -> str:
    return _STORED_AS.get(kind.__name__, kind.__name__)


def _as_dict(value: Value) -> dict[str, Any]:
    return {_CLASS: _stored_name(type(value))} | {field.name: getattr(value, field.name) for field in fields(value)}


def _with_tuples(item: Any) -> Any:
    return tuple(map(_with_tuples, item)) if isinstance(item, list) else item
