"""Winning and losing."""

from mypy_extensions import i64

from simulator.core.conditions import holds, lost_to_death
from simulator.core.setup import Test
from simulator.core.state import State


def judge(state: State) -> None:
    """The first ending stands. Losses are tested first, so a loss wins a true tie."""
    if state.over or state.phase == "setup":
        return
    state.news = False
    for test in state.setup.latching_tests:
        state.met[test.number] = 1 if holds(state, test) else 0
    deserted = not _anyone_on_board(state)
    if deserted and not any(hero.alive for hero in state.heroes):
        state.finish("loss", "all-heroes-dead")
    for test in state.setup.losses:
        if holds(state, test):
            state.finish("loss", test.condition.name or test.condition.type)
    for goal in state.setup.mortal_goals:
        whose = lost_to_death(state, goal)
        if whose:
            state.finish("loss", f"{whose}-died")
    if not state.over and _goals_met(state):
        state.finish("win", "goals-met")
    if deserted:
        state.finish("loss", "nobody-left")


def _goals_met(state: State) -> bool:
    """Record which goals are met. A stage is open while every goal before it is met."""
    all_met = True
    stage_open = True
    stage: i64 = 0
    for goal in state.setup.goals_by_stage:
        if goal.stage != stage:
            stage = goal.stage
            stage_open = all_met
        before = state.met[goal.number] != 0
        met = (before and goal.condition.stays_met) or (stage_open and holds(state, goal))
        if met != before:
            state.met[goal.number] = 1 if met else 0
            if met:
                state.note("goal-met", subject=goal.condition.type, amount=goal.number)
        all_met = all_met and met
    return all_met and len(state.setup.goals) > 0


def _anyone_on_board(state: State) -> bool:
    for hero in state.heroes:
        if hero.on_board:
            return True
    return False


def is_open(state: State, test: Test) -> bool:
    """Whether a condition's stage has come. Only goals have stages."""
    if test.number < len(state.setup.goals):
        for goal in state.setup.goals:
            if goal.stage < test.stage and not state.met[goal.number]:
                return False
    return True


def count_event(state: State, event: str, zone: i64, subject: str, amount: i64) -> None:
    for test in state.setup.event_tests:
        condition = test.condition
        if condition.event == event and test.covers(zone) and state.setup.is_subject(condition.subject, subject):
            judge(state)
            if is_open(state, test):
                state.progress[test.number] += amount
