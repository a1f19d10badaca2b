"""Rolling dice, and the odds of a roll."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.state.hero import Hero
from simulator.core.state.options import Question, yes_or_no
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.model.numbers import Zone


def successes(dice: vec[i64], needs: i64) -> i64:
    count: i64 = 0
    for die in dice:
        if die >= needs:
            count += 1
    return count


def success_chance(needs: i64) -> float:
    return float(max(min(7 - needs, 6), 0)) / 6.0


def rolls_again(
    state: State, hero: Hero, zone: Zone, dice: vec[i64], needs: i64, shot: AttackProfile | None = None
) -> bool:
    """Whether a hero who may make a roll again does so. Nobody is asked when every die succeeded."""
    scored = successes(dice, needs)
    if scored == len(dice):
        return False
    question = Question("reroll", yes_or_no("reroll", "keep"), hero=hero.seat, zone=zone, count=scored)
    question.dice = len(dice)
    question.accuracy = needs
    question.profile = shot
    return state.ask(question).kind == "reroll"
