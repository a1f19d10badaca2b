"""Winning and losing."""

from mypy_extensions import i64

from simulator.core.kinds.condition import Test
from simulator.core.state.state import State
from simulator.model.numbers import Zone


def judge(state: State) -> None:
    """The first ending stands. Losses are tested first, so a loss wins a true tie."""
    if state.over or state.phase == "setup":
        return
    state.news = False
    for test in state.catalog.latching_tests:
        state.met[test.number] = 1 if test.holds(state) else 0
    deserted = not _anyone_on_board(state)
    if deserted and not any(hero.alive for hero in state.heroes):
        state.finish("loss", "all-heroes-dead")
    for test in state.catalog.losses:
        if test.holds(state):
            state.finish("loss", test.condition.name or test.condition.type)
    for goal in state.catalog.spoilable_goals:
        if not (state.met[goal.number] and goal.condition.stays_met):
            _lose_if_out_of_reach(state, goal)
    if not state.over and _goals_met(state):
        state.finish("win", "goals-met")
    if deserted:
        state.finish("loss", "nobody-left")


def _lose_if_out_of_reach(state: State, goal: Test) -> None:
    if goal.needs_the_dead(state):
        state.finish("loss", "hero-died")
    for mechanism in state.catalog.with_spoils:
        reason = mechanism.spoils(state, goal)
        if reason:
            state.finish("loss", reason)


def _goals_met(state: State) -> bool:
    """Record which goals are met. A stage is open while every goal before it is met."""
    all_met = True
    stage_open = True
    stage: i64 = 0
    for goal in state.catalog.goals_by_stage:
        if goal.stage != stage:
            stage = goal.stage
            stage_open = all_met
        before = state.met[goal.number] != 0
        met = (before and goal.condition.stays_met) or (stage_open and goal.holds(state))
        if met != before:
            state.met[goal.number] = 1 if met else 0
            if met:
                state.note("goal-met", subject=goal.condition.type, amount=goal.number)
        all_met = all_met and met
    return all_met and len(state.catalog.goals) > 0


def _anyone_on_board(state: State) -> bool:
    for hero in state.heroes:
        if hero.on_board:
            return True
    return False


def is_open(state: State, test: Test) -> bool:
    """Whether a condition's stage has come. Only goals have stages."""
    if test.number < len(state.catalog.goals):
        for goal in state.catalog.goals:
            if goal.stage < test.stage and not state.met[goal.number]:
                return False
    return True


def count_event(state: State, event: str, zone: Zone, subject: str, amount: i64) -> None:
    for test in state.catalog.event_tests:
        condition = test.condition
        if condition.event == event and test.covers(zone) and state.catalog.is_subject(condition.subject, subject):
            if event != "hero-died":  # a trigger may yet replace the hero
                judge(state)
            if is_open(state, test):
                state.progress[test.number] += amount
