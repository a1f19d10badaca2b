"""A mission's triggers."""

from mypy_extensions import i64

from simulator.core.kinds.condition import all_hold_for
from simulator.core.state.state import State
from simulator.model.numbers import Seat, Zone
from simulator.model.script import Consequence, Trigger


def fire_triggers(state: State, event: str, hero: Seat, zone: Zone, subject: str) -> None:
    """In the order of the file. Each is tested as its turn comes, so it sees what the ones before it did."""
    for number, trigger in enumerate(state.catalog.scenario.triggers):
        if trigger.event == event and not state.over and _fires(state, number, trigger, hero, zone, subject):
            state.fired[number] += 1
            state.note("trigger", hero, zone, event, number)
            carry_out(state, trigger.consequences, hero, zone)


def _fires(state: State, number: i64, trigger: Trigger, hero: Seat, zone: Zone, subject: str) -> bool:
    if (
        (trigger.times and state.fired[number] >= trigger.times)
        or (trigger.round and trigger.round != state.round)
        or (trigger.zones and zone not in trigger.zones)
        or not state.catalog.is_subject(trigger.subject, subject)
        or not all_hold_for(state, state.catalog.trigger_tests[number], hero, zone)
    ):
        return False
    if trigger.chance >= 1.0:
        return True
    state.tried[number] += 1
    lot = state.luck.word(state.catalog.trigger_streams[number], 0, state.tried[number])
    return float(lot) < trigger.chance * 4294967296.0


def carry_out(state: State, consequences: tuple[Consequence, ...], hero: Seat, zone: Zone) -> None:
    state.go_deeper()
    for consequence in consequences:
        if state.has_room():
            state.catalog.results[consequence.type].carry_out(state, consequence, hero, zone)
            state.news = True
    state.depth -= 1
