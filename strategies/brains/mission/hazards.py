"""What the heroes must not do."""

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from simulator.core.kinds.condition import Test
from simulator.core.state.state import State
from simulator.model.numbers import Zone
from strategies.brains.mission.reading import yields


def forbidden_conditions(state: State) -> list[Test]:
    """The conditions that must not come true: losses, and goals that are negated."""
    losses = [loss for loss in state.catalog.losses if not loss.condition.negate]
    return losses + [goal for goal in state.catalog.goals if goal.condition.negate]


def objective_loses(state: State, number: i64) -> bool:
    """Whether taking this objective is sure to lose the game."""
    objective = state.objectives[number]
    for forbidden in forbidden_conditions(state):
        condition = forbidden.condition
        last = condition.type == "take-objectives" and forbidden.shortfall(state) == 1
        if last and forbidden.covers(objective.zone) and condition.color in ("", objective.color):
            return True
    return False


def traps(state: State) -> vec[i64]:
    """The triggers that would wound a hero who entered their zones now."""
    found = vec[i64]()
    for number, trigger in enumerate(state.catalog.scenario.triggers):
        if trigger.event != "zone-entered" or not yields(trigger.consequences, "wound"):
            continue
        live = not 0 < trigger.times <= state.fired[number] and trigger.round in (0, state.round)
        for test in state.catalog.trigger_tests[number]:
            live = live and (test.condition.type in ("occupy", "event") or test.holds(state))  # entering may meet those
        if live and trigger.chance > 0.0:
            found = append(found, number)
    return found


def avoided_zones(state: State) -> vec[Zone]:
    """Zones that wound a hero who enters them, or where one hero's presence loses the game."""
    zones = vec[i64]()
    for number in traps(state):
        zones = extend(zones, [i64(zone) for zone in state.catalog.scenario.triggers[number].zones])
    for forbidden in forbidden_conditions(state):
        condition = forbidden.condition
        if condition.event == "zone-entered" or (condition.type == "occupy" and condition.who == "any"):
            zones = extend(zones, forbidden.zones)
    return zones


def guarded_zones(state: State) -> vec[Zone]:
    """Zones that enemies must not reach."""
    zones = vec[i64]()
    for forbidden in forbidden_conditions(state):
        if forbidden.condition.type == "occupy" and forbidden.condition.who == "enemies":
            zones = extend(zones, forbidden.zones)
    return zones
