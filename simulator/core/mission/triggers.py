"""A mission's triggers."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from simulator.core.kinds.condition import Test, asked_at
from simulator.core.state.state import State
from simulator.model.numbers import Seat, Zone
from simulator.model.script import Consequence, Trigger
from simulator.model.value import NONE

_MOST: Final = 1000  # that `per` can make of a count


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
        or not conditions_hold(state, state.catalog.trigger_tests[number], hero, _zone_of(state, hero, zone), zone)
    ):
        return False
    if trigger.once_each:
        last, now = len(state.catalog.scenario.triggers) + number, _moment(state, trigger.once_each)
        if state.tried[last] == now:
            return False
        state.tried[last] = now
    if trigger.chance >= 1.0:
        return True
    state.tried[number] += 1
    lot = state.luck.word(state.catalog.trigger_streams[number], 0, state.tried[number])
    return float(lot) < trigger.chance * 4294967296.0


def _moment(state: State, span: str) -> i64:
    """A number above 0 that is the same throughout one action, turn or round. The enemies' phase counts as one."""
    if span == "round":
        return state.round + 1
    within = state.decisions if span == "action" else state.active + 1
    return (within if state.phase == "players" else -1) * 65536 + state.round + 65537


def _zone_of(state: State, hero: Seat, otherwise: Zone) -> Zone:
    return state.heroes[hero].zone if hero != NONE and state.heroes[hero].on_board else otherwise


def conditions_hold(state: State, tests: list[Test], hero: Seat, standing_in: Zone, here: Zone) -> bool:
    for test in tests:
        if not asked_at(test, here).holds_for(state, hero, standing_in):
            return False
    return True


def _counted(state: State, consequence: Consequence, hero: Seat, zone: Zone) -> Consequence:
    if consequence.per is None:
        return consequence
    measure = asked_at(state.catalog.test_of(consequence.per), zone)
    count = consequence.count * int(measure.amount(state, hero, _zone_of(state, hero, zone)))
    return replace(consequence, count=max(min(count, _MOST), -_MOST))


def carry_out(state: State, consequences: tuple[Consequence, ...], hero: Seat, zone: Zone) -> None:
    state.go_deeper()
    for consequence in consequences:
        if state.has_room():
            state.catalog.results[consequence.type].carry_out(
                state, _counted(state, consequence, hero, zone), hero, zone
            )
            state.news = True
    state.depth -= 1
