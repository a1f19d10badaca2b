"""The worth of each action on offer: that of the best turn which starts with it."""

from typing import Final

from simulator.core.choices import Action
from simulator.core.hero import GAIN_TRAIT, OPEN_DOOR, POWER_UP
from simulator.core.movement import leaving_cost
from simulator.core.outfit import Item
from simulator.core.profile import Profile
from simulator.games.black_plague.game import door_rerolls
from simulator.model.value import NONE
from simulator.tactics.odds import door_chance
from strategies.brains.choices.abilities import ability_worth, weapon_for
from strategies.brains.facts.costs import actions_for
from strategies.brains.turn.lookahead import Lookahead
from strategies.brains.turn.plan import DRAWN, DREW_TRAIT, IMPOSSIBLE, RELOADED, Plan

# Between equal plans, do first what reveals something.
_REVEALS: Final = 0.02
# An attack that looks this good beside the best one on its target is planned through as well.
_CLOSE_RIVAL: Final = 0.8
# Plans run on mean results, so they undervalue an action held back in case the dice go badly. In kills.
_RESERVE: Final = 0.25


def action_worth(lookahead: Lookahead, start: Plan, action: Action) -> float:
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
        return lookahead.power_up(start, actions_for(hero, POWER_UP)) + 0.004
    if kind == "gain-trait":
        plan = start.then(actions_for(hero, GAIN_TRAIT))
        plan.record(DREW_TRAIT)
        plan.done |= DRAWN
        return lookahead.trait + _REVEALS + lookahead.best_finish(plan)
    if kind == "reload":
        plan = start.then(1)
        plan.record(RELOADED)
        loaded = hero.kit.with_items([Item(item.card, item.slot) for item in hero.kit.items])
        plan.weapons = [weapon_for(lookahead, profile) for profile in loaded.outfit.profiles]
        return lookahead.best_finish(plan)
    if kind == "house-rule":
        cost = min(start.actions, action.amount)
        reserve = _RESERVE * float(cost) if lookahead.can_fight(start) else 0.0
        return (action.worth - reserve) * lookahead.prices.kill + lookahead.best_finish(start.then(cost))
    return _interaction(lookahead, start, action)


def _attack(lookahead: Lookahead, start: Plan, action: Action, profile: Profile) -> float:
    for weapon in start.weapons:
        if weapon.profile is profile:
            score = lookahead.score_of(start, weapon, action.zone, action.amount)
            if score + lookahead.weights.power * float(action.amount) <= 0.0:
                return IMPOSSIBLE
            best = lookahead.best_first_attack(start, action.zone)
            if best.weapon is not None and score < _CLOSE_RIVAL * best.score:
                return _REVEALS + lookahead.follow(start, best) - (best.score - score)
            if weapon is best.weapon and action.amount == best.power:
                return _REVEALS + lookahead.follow(start, best)
            return _REVEALS + lookahead.attack(start, weapon, action.zone, action.amount)
    # It is boosted, or made with an object.
    weapon = weapon_for(lookahead, profile)
    if lookahead.attacks.estimate(start.zone, weapon, action.zone, action.amount) <= 0.0:
        return IMPOSSIBLE
    return _REVEALS + lookahead.attack(start, weapon, action.zone, action.amount)


def _interaction(lookahead: Lookahead, start: Plan, action: Action) -> float:
    number = action.hero if action.kind == "trade" else action.number
    for interaction in lookahead.zones.interactions_at(lookahead.zones.at(start.zone)):
        if interaction.number == number and interaction.kind == action.kind:
            if not interaction.needs_tool:
                return _REVEALS * 1.5 + lookahead.do(start, interaction, interaction.actions)
            state = lookahead.state
            chance = 1.0
            if action.card != NONE:
                chance = door_chance(state.rules, state.setup.cards[action.card], door_rerolls(lookahead.hero.kit))
            return _REVEALS * chance + lookahead.do(start, interaction, actions_for(lookahead.hero, OPEN_DOOR))
    return IMPOSSIBLE


def is_half_a_pair(action: Action, offered: list[Action]) -> bool:
    """An attack with one weapon, when the same attack with two is on offer and has more dice."""
    one = action.profile
    if one is None or one.weapons > 1 or not one.dual:
        return False
    for other in offered:
        pair = other.profile
        if pair is not None and pair.attack is one.attack and pair.dice > one.dice and other.zone == action.zone:
            return True
    return False
