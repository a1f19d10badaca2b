"""What the heroes must not do."""

from librt.vecs import extend, vec
from mypy_extensions import i64

from simulator.core.conditions import shortfall
from simulator.core.setup import Test
from simulator.core.state import State
from simulator.model.mission import Consequence
from simulator.model.value import NONE


def yields(consequences: tuple[Consequence, ...], kind: str, name: str, door: i64) -> bool:
    for result in consequences:
        if result.type == kind and name in ("", result.card, result.enemy) and (door == NONE or door in result.doors):
            return True
    return False


def taboos(state: State) -> list[Test]:
    """The conditions that must not come true: losses, and goals that are negated."""
    losses = [loss for loss in state.setup.losses if not loss.condition.negate]
    return losses + [goal for goal in state.setup.goals if goal.condition.negate]


def is_cursed(state: State, number: i64) -> bool:
    """Whether taking this objective is sure to break a taboo."""
    objective = state.objectives[number]
    for taboo in taboos(state):
        condition = taboo.condition
        last = condition.type == "take-objectives" and shortfall(state, taboo) == 1
        if last and taboo.covers(objective.zone) and condition.color in ("", objective.color):
            return True
    return False


def shunned_zones(state: State) -> vec[i64]:
    """Zones that wound a hero who enters them, or where one hero's presence breaks a taboo."""
    zones = vec[i64]()
    for number, trigger in enumerate(state.setup.scenario.triggers):
        live = trigger.event == "zone-entered" and not 0 < trigger.times <= state.fired[number]
        if live and yields(trigger.consequences, "wound", "", NONE):
            zones = extend(zones, [i64(zone) for zone in trigger.zones])
    for taboo in taboos(state):
        condition = taboo.condition
        if condition.event == "zone-entered" or (condition.type == "occupy" and condition.who == "any"):
            zones = extend(zones, taboo.zones)
    return zones


def guarded_zones(state: State) -> vec[i64]:
    """Zones that enemies must not reach."""
    zones = vec[i64]()
    for taboo in taboos(state):
        if taboo.condition.type == "occupy" and taboo.condition.who == "enemies":
            zones = extend(zones, taboo.zones)
    return zones
