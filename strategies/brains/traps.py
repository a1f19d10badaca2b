"""What the heroes must not do."""

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from simulator.core.conditions import holds, shortfall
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


def traps(state: State) -> vec[i64]:
    """The triggers that would wound a hero who entered their zones now."""
    found = vec[i64]()
    for number, trigger in enumerate(state.setup.scenario.triggers):
        if trigger.event != "zone-entered" or not yields(trigger.consequences, "wound", "", NONE):
            continue
        live = not 0 < trigger.times <= state.fired[number] and trigger.round in (0, state.round)
        for test in state.setup.trigger_tests[number]:
            live = live and (
                test.condition.type in ("occupy", "event") or holds(state, test)
            )  # entering may meet those
        if live and trigger.chance > 0.0:
            found = append(found, number)
    return found


def shunned_zones(state: State) -> vec[i64]:
    """Zones that wound a hero who enters them, or where one hero's presence breaks a taboo."""
    zones = vec[i64]()
    for number in traps(state):
        zones = extend(zones, [i64(zone) for zone in state.setup.scenario.triggers[number].zones])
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
