"""Single conditions and effects, written as in a mission, for a scenario that is loaded already."""

from collections.abc import Mapping
from typing import Any, TypeVar

from simulator.content.documents import Document
from simulator.content.layers import to_tree
from simulator.content.resolve.grid import grid_of
from simulator.content.resolve.script import Script
from simulator.content.resolve.tables import Box
from simulator.content.schema.script import ConditionTable, ConsequenceTable
from simulator.content.schema.validate import validate
from simulator.content.schema.values import FileTable
from simulator.content.tree import Findings, Spot
from simulator.errors import InputError
from simulator.model.scenario import Scenario
from simulator.model.script import Condition, Consequence

Table = TypeVar("Table", bound=FileTable)


class Fragments:
    """Whatever a file would be refused for is an InputError."""

    def __init__(self, scenario: Scenario) -> None:
        box = Box(
            game=scenario.game,
            rules=scenario.rules,
            heroes={hero.id: hero for hero in scenario.characters},
            pools={},
            skills={skill.id: skill for skill in scenario.skills},
            cards={card.id: card for card in scenario.cards},
            enemies={enemy.id: enemy for enemy in scenario.enemies},
            spawn_cards={card.id: card for card in scenario.spawn_cards},
        )
        names = [action.name for action in scenario.actions]
        self._script = Script(box, grid_of(scenario.map), names, scenario.map.doors)

    def condition(self, written: Mapping[str, Any]) -> Condition:
        table, spot = _read(ConditionTable, written)
        if table.type == "event" or table.stays_met or table.at_round_end:
            spot.error("only a mission keeps the history that this needs; count it in `game.counters`")
        (condition,) = self._script.conditions([table], spot)
        _raise_errors(spot.findings)
        return condition

    def consequence(self, written: Mapping[str, Any]) -> Consequence:
        table, spot = _read(ConsequenceTable, written)
        (consequence,) = self._script.consequences([table], spot, "")
        _raise_errors(spot.findings)
        return consequence


def _read(kind: type[Table], written: Mapping[str, Any]) -> tuple[Table, Spot]:
    findings = Findings()
    table, tree = validate(kind, to_tree(Document("rule", "a house rule", "setting", written), findings), findings)
    _raise_errors(findings)
    assert table is not None
    return table, Spot(tree, findings)


def _raise_errors(findings: Findings) -> None:
    if findings.errors:
        raise InputError("; ".join(f"{error.key}: {error.message}".removeprefix(": ") for error in findings.errors))
