"""Abilities and house rules' actions that might be taken again and again. An optional bonus must do no harm."""

from mypy_extensions import i64

from simulator.core.state.costs import ANY, MOVE
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.state import State


def worth_considering(state: State, hero: Hero, actions: list[Option], any_tried: bool) -> list[Option]:
    """Leaves out what proved worthless, and what would use up the turn's limit on actions."""
    # Half of the limit is kept for free attacks, and for what the extras themselves bring.
    length: i64 = state.rules.max_turn_actions
    room = (length + 1) // 2 - hero.turn_length - hero.left(ANY) - hero.left(MOVE)
    if room > 0 and not any_tried:
        return actions
    return [action for action in actions if _is_useful(hero, action, room, length)] or actions


def _is_useful(hero: Hero, action: Option, room: i64, length: i64) -> bool:
    if action.kind == "house-rule":
        # One that has a cost may give it back, so the turn's length bounds it too.
        return action.worth > 0.0 and (room > 0 or (action.actions > 0 and hero.turn_length < length // 2))
    if action.ability is None or room > 0:
        return True
    effect = action.ability.effect
    return effect.once or effect.discard or (effect.actions > 0 and effect.type != "gain-action")


def free_gain(actions: list[Option]) -> Option | None:
    """The best of the house rules' actions that cost nothing. No plan is needed to take it."""
    best: Option | None = None
    for action in actions:
        if action.kind == "house-rule" and action.actions == 0 and (best is None or action.worth > best.worth):
            best = action
    return best
