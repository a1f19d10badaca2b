"""What the tactician's cached results rest on.

tests/bots/test_inputs.py fails for any field of a game or a hero that is neither watched here nor excused there.
"""

from mypy_extensions import i64

from simulator.core.state.costs import MOVE
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.mechanisms.bystanders import LOOSE
from simulator.mechanisms.fire import POOLS
from strategies.brains.facts.watch import Watch
from strategies.brains.mission.situation import Situation


def mission_changed(watch: Watch, situation: Situation) -> bool:
    """Whether the tasks, or the means to do them, have changed."""
    state, memory = situation.state, situation.memory
    watch.number(state.round)
    watch.number(state.danger_level())
    watch.value(state.paths)
    watch.value(state.locked)
    watch.value(state.unlocked)
    watch.value(state.objectives)
    watch.value(state.floor)
    watch.value(state.spawns)
    watch.value(POOLS.of(state))
    watch.number(len(LOOSE.of(state)))
    watch.numbers(state.met)
    for test in situation.agenda.measures:
        for hero in state.heroes:
            watch.number(test.amount(state, hero.seat, hero.zone))
    if state.house is not None:
        for goal in state.house.goals(state):
            watch.value(goal.condition)
            watch.flag(goal.holds(state))
    for number in situation.agenda.scripts:
        watch.number(state.fired[number])
    if situation.agenda.rests_on_places:
        watch.number(state.active)
    bile = torch = tool = breaker = False
    wanted: i64 = 0
    for hero in state.heroes:
        capabilities = memory.capabilities(hero)
        bile, torch, tool = (
            bile or capabilities.has_bile,
            torch or capabilities.has_torch,
            tool or capabilities.has_tool,
        )
        breaker = breaker or capabilities.kills[situation.knowledge.toughest]
        wanted += capabilities.wanted
        watch.flag(hero.on_board)
    watch.flag(bile)
    watch.flag(torch)
    watch.flag(tool)
    watch.flag(breaker)
    watch.number(wanted)
    for kind in situation.watched:
        watch.number(state.on_board[kind])
        killable = False
        if state.on_board[kind]:
            for hero in state.heroes:
                killable = killable or memory.capabilities(hero).kills[kind]
        watch.flag(killable)
    return watch.changed()


def turn_changed(watch: Watch, state: State, hero: Hero) -> bool:
    """Whether the setting of the hero's turn has changed, apart from the mission and the enemies."""
    watch.number(hero.seat)
    watch.number(hero.wounds)
    watch.number(hero.level)
    watch.value(state.stunned)
    watch.value(LOOSE.of(state))
    for other in state.heroes:
        if other is not hero:
            watch.number(other.zone)
            watch.number(other.wounds)
            watch.flag(other.acted)
            watch.flag(other.hidden)
    return watch.changed()


def hero_changed(watch: Watch, state: State, hero: Hero) -> bool:
    """Whether the hero has done more than what a plan keeps track of: moving, and spending actions and Power."""
    watch.value(hero.dashboard)
    watch.value(hero.boosts)
    watch.numbers(hero.limited)
    watch.number(hero.at_once)
    watch.numbers(hero.spent, MOVE + 1)
    watch.numbers(state.kills)
    for figure in state.figures:
        if figure.damage:
            watch.number(figure.damage)
    return watch.changed()
