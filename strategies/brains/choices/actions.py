"""The worth of each action on offer: that of the best turn which starts with it."""

from typing import Final

from librt.vecs import vec

from simulator.core.rules.movement import leaving_cost
from simulator.core.state.costs import GAIN_TRAIT, OPEN_DOOR, POWER_UP
from simulator.core.state.options import Option
from simulator.core.state.profile import AttackProfile
from simulator.mechanisms.reloading import all_loaded
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.choices.abilities import ability_worth, is_known, weapon_for
from strategies.brains.mission.agenda import Agenda
from strategies.brains.mission.scripts import useful_targets
from strategies.brains.turn.lookahead import Lookahead
from strategies.brains.turn.plan import DRAWN, DREW_TRAIT, IMPOSSIBLE, RELOADED, Plan

_KNOWN: Final = frozenset(
    {"move", "attack", "end-turn", "search", "open-door", "trade", "reorganize", "discard", "reload", "make-noise"}
    | {"take-objective", "collect", "rescue", "power-up", "gain-trait", "pause"}
)
# Between equal plans, do first what reveals something.
_REVEALS: Final = 0.02
# An attack that looks this good beside the best one on its target is planned through as well.
_CLOSE_RIVAL: Final = 0.8
# Plans run on mean results, so they undervalue an action held back in case the dice go badly. In kills.
_RESERVE: Final = 0.25


def action_worth(lookahead: Lookahead, start: Plan, action: Option) -> float:
    """Reorganizing is valued by `weigh_reorganizing`, which also picks the loadout."""
    state, hero = lookahead.state, lookahead.hero
    kind = action.kind
    if action.ability is not None:
        return ability_worth(lookahead, start, action, action.ability)
    if action.profile is not None:
        return _attack(lookahead, start, action, action.profile)
    if kind == "move":
        carries = 0.0 if action.card == NONE else 0.01
        return carries + lookahead.step_into(start, action.zone, leaving_cost(state, hero))
    if kind == "end-turn":
        return lookahead.end_here(start, lookahead.zones.at(start.zone)) + 0.002 * float(start.actions + start.moves)
    if kind == "power-up":
        return lookahead.power_up(start, hero.actions_for(POWER_UP)) + 0.004
    if kind == "gain-trait":
        plan = start.then(hero.actions_for(GAIN_TRAIT))
        plan.record(DREW_TRAIT)
        plan.done |= DRAWN
        return lookahead.trait + _REVEALS + lookahead.best_finish(plan)
    if kind == "reload":
        plan = start.then(1)
        plan.record(RELOADED)
        loaded = all_loaded(hero.dashboard)
        plan.weapons = [weapon_for(lookahead, profile) for profile in loaded.stats.profiles]
        return lookahead.best_finish(plan)
    if kind == "house-rule":  # or any action that has been tried
        cost = min(start.actions, action.actions)
        reserve = _RESERVE * float(cost) if lookahead.can_fight(start) else 0.0
        return (action.worth - reserve) * lookahead.prices.kill + lookahead.best_finish(start.then(cost))
    return _interaction(lookahead, start, action)


def _attack(lookahead: Lookahead, start: Plan, action: Option, profile: AttackProfile) -> float:
    for weapon in start.weapons:
        if weapon.profile is profile:
            score = lookahead.score_of(start, weapon, action.zone, action.power)
            if score + lookahead.weights.power * float(action.power) <= 0.0:
                return IMPOSSIBLE
            best = lookahead.best_first_attack(start, action.zone)
            if best.weapon is not None and score < _CLOSE_RIVAL * best.score:
                return _REVEALS + lookahead.follow(start, best) - (best.score - score)
            if weapon is best.weapon and action.power == best.power:
                return _REVEALS + lookahead.follow(start, best)
            return _REVEALS + lookahead.attack(start, weapon, action.zone, action.power)
    # It is boosted, or made with an object.
    weapon = weapon_for(lookahead, profile)
    if lookahead.attacks.estimate(start.zone, weapon, action.zone, action.power) <= 0.0:
        return IMPOSSIBLE
    return _REVEALS + lookahead.attack(start, weapon, action.zone, action.power)


def _interaction(lookahead: Lookahead, start: Plan, action: Option) -> float:
    if action.kind == "mission" and action.zone not in useful_targets(lookahead.state, action.number, vec[Zone]()):
        return IMPOSSIBLE
    number = action.hero if action.kind == "trade" else action.number
    for interaction in lookahead.zones.interactions_at(lookahead.zones.at(start.zone)):
        if interaction.number == number and interaction.kind == action.kind:
            if not interaction.needs_tool:
                return _REVEALS * 1.5 + lookahead.do(start, interaction, interaction.actions)
            chance = lookahead.state.catalog.actions[action.kind].chance(lookahead.state, lookahead.hero, action)
            return _REVEALS * chance + lookahead.do(start, interaction, lookahead.hero.actions_for(OPEN_DOOR))
    return IMPOSSIBLE


def has_no_price(agenda: Agenda, action: Option) -> bool:
    """Whether `action_worth` knows nothing of what it does."""
    if action.ability is not None:
        return not is_known(action.ability)
    if action.kind in _KNOWN:
        return False
    if action.kind == "mission":
        return not any(task.kind == "mission" and task.number == action.number for task in agenda.tasks)
    return not any(counted.kind == action.kind for counted in agenda.counted_actions)


def is_half_a_pair(action: Option, offered: list[Option]) -> bool:
    """An attack with one weapon, when the same attack with two is on offer and has more dice."""
    one = action.profile
    if one is None or one.weapons > 1 or not one.dual:
        return False
    for other in offered:
        pair = other.profile
        if pair is not None and pair.attack is one.attack and pair.dice > one.dice and other.zone == action.zone:
            return True
    return False
