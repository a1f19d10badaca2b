"""Where, and by whom, a mission's own actions can be done."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.actions.special import may_do, targets_from
from simulator.core.kinds.condition import HeroMeasure, Test, asked_at
from simulator.core.state.state import State
from simulator.model.numbers import Zone
from simulator.model.script import Consequence, MissionAction
from simulator.model.value import NONE


def is_personal(test: Test) -> bool:
    """Whether it is asked about the hero who acts."""
    return test.condition.who == "self"


def is_per_place(printed: MissionAction) -> bool:
    """Whether doing it in one place is no substitute for doing it in another."""
    return any(result.here or _on_token_here(result) for result in printed.consequences)


def _on_token_here(result: Consequence) -> bool:
    return result.type in ("remove-spawn", "move-spawn") and not result.color and not result.zones


def useful_targets(state: State, number: i64, among: vec[Zone]) -> vec[Zone]:
    """Those of its places, and of these if any are given, where it is allowed and has something to work on."""
    printed = state.catalog.scenario.actions[number]
    tests = [test for test in state.catalog.action_tests[number] if test.by_zone and not is_personal(test)]
    needs_token = any(_on_token_here(result) for result in printed.consequences)
    targets = vec[Zone]()
    for zone in range(state.paths.size):
        listed = (not printed.zones or zone in printed.zones) and (len(among) == 0 or zone in among)
        if not listed or (needs_token and not any(point.zone == zone for point in state.spawns)):
            continue
        if all(asked_at(test, zone).holds(state) for test in tests):
            targets = append(targets, zone)
    return targets


def places_to_stand(state: State, printed: MissionAction, target: Zone) -> vec[Zone]:
    """From which it can be done on the target."""
    seen = state.paths.in_sight[target]
    return vec[Zone]([z for z in seen if target in targets_from(state.paths, printed, z) and not state.is_barred(z)])


def able_heroes(state: State, number: i64, origin: Zone, target: Zone) -> i64:
    """As a bit for each seat."""
    able: i64 = 0
    for hero in state.heroes:
        if hero.on_board and may_do(state, number, hero.seat, origin, target):
            able |= 1 << hero.seat
    return able


def collector(state: State, test: Test) -> i64:
    """Where one hero must have several of something, the bit of the one who has most. 0 if anyone will do."""
    bit: i64 = 0
    most: i64 = 0
    if isinstance(test, HeroMeasure):
        for hero in state.heroes:
            named = test.condition.who == hero.name
            had = (1000 if named else test.of_hero(state, hero, hero.zone)) if hero.on_board else NONE
            if test.condition.who in ("all", "living"):
                bit |= 1 << hero.seat if 0 <= had < test.condition.count else 0
            elif had > most:
                bit, most = 1 << hero.seat, had
    return bit


def bars_on_way(state: State, target: Zone) -> bool:
    """Whether barred zones keep every hero from it, with all doors open."""
    reached = vec[Zone]([hero.zone for hero in state.heroes if hero.on_board])
    visited: i64 = 0
    while visited < len(reached):
        for step in state.catalog.open_paths.neighbours[reached[visited]]:
            if step not in reached and not state.is_barred(step):
                reached = append(reached, step)
        visited += 1
    return target not in reached
