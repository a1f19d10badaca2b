"""A mission's conditions and effects, as Python code writes them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from simulator.errors import InputError
from simulator.model.scenario import Scenario
from simulator.model.script import Condition, Consequence

if TYPE_CHECKING:
    from simulator.content.fragments import Fragments

_KEPT = 4096


class Vocabulary:
    """Checking one takes far longer than playing it, so each is checked once for all games of a scenario."""

    def __init__(self) -> None:
        self._fragments: Fragments | None = None
        self._conditions: dict[str, Condition] = {}
        self._consequences: dict[str, Consequence] = {}

    def condition(self, scenario: Scenario, written: object) -> Condition:
        if not isinstance(written, Mapping):
            raise InputError(f"a condition is a dict such as {{'type': 'hold', 'cards': 'torch'}}, not {written!r}")
        if repr(written) not in self._conditions:
            self._conditions[repr(written)] = self._reader(scenario).condition(written)
        return self._conditions[repr(written)]

    def consequence(self, scenario: Scenario, written: Mapping[str, Any]) -> Consequence:
        if repr(written) not in self._consequences:
            self._consequences[repr(written)] = self._reader(scenario).consequence(written)
        return self._consequences[repr(written)]

    def _reader(self, scenario: Scenario) -> "Fragments":
        # Most games have no use for the schema, which is slow to import.
        from simulator.content.fragments import Fragments

        if len(self._conditions) + len(self._consequences) > _KEPT:
            self._conditions.clear()
            self._consequences.clear()
        self._fragments = self._fragments or Fragments(scenario)
        return self._fragments
