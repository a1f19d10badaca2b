"""Who should act next."""

from librt.vecs import extend, vec
from mypy_extensions import i64

from simulator.core.rules.gains import has_reached
from simulator.core.state.hero import Hero
from simulator.core.state.moments import LAST_TURN
from simulator.core.state.options import Option
from simulator.mechanisms.interleaving import last_break
from simulator.model.value import NONE
from strategies.brains.choices.loadouts import at_door, expects_fire
from strategies.brains.mission.situation import Situation
from strategies.brains.valuation.features import flag
from strategies.brains.valuation.hero_features import hero_features
from strategies.brains.valuation.prices import Prices


def best_next_hero(prices: Prices, options: list[Option]) -> Option:
    best = options[0]
    highest = -1e18
    for option in options:
        hero = prices.state.heroes[option.hero]
        score = priority(prices.situation, hero)
        if prices.trust > 0.0:
            features = order_features(prices.situation, hero, score)
            score += prices.trust * prices.outlook.networks.order.outputs(prices.outlook.for_order, features)[0]
        if score > highest + 1e-9:
            best, highest = option, score
    return best


def order_features(situation: Situation, hero: Hero, score: float) -> vec[float]:
    """`score` is the hero's `priority`."""
    door = flag(at_door(situation.state, situation.memory, hero))
    aside = flag(situation.memory.assigned[hero.seat] == NONE)
    return extend(hero_features(situation, hero), vec[float]([door, aside, max(min(score / 4.0, 3.0), -3.0)]))


def priority(situation: Situation, hero: Hero) -> float:
    state, weights, memory = situation.state, situation.weights, situation.memory
    capabilities = memory.capabilities(hero)
    score = _xp_priority(situation, hero)
    score -= 10.0 if hero.dashboard.moments & LAST_TURN else 0.0
    score -= 100.0 if state.rules.interleave and last_break(state, hero) is not None else 0.0
    score -= weights.order_engaged_ranged if state.crowd[hero.zone] and capabilities.endangers else 0.0
    heading = memory.headings[hero.seat]
    if heading != NONE:
        score += (weights.order_behind - weights.order_ahead) * min(situation.travel.to(heading)[hero.zone], 20.0)
        if capabilities.opens_doors and at_door(state, memory, hero):
            score += weights.order_tool * capabilities.door_chance
    for task in situation.agenda.tasks:
        if task.zone == heading and state.paths.distance(hero.zone, heading) < capabilities.moves:
            score += weights.order_task / float(4 + hero.xp - _least_xp(situation))
            break
    for escape in situation.escapes:
        score += weights.order_hunt / float(1 + state.paths.distance(hero.zone, escape.route[0]))
    if capabilities.carries_fire and expects_fire(situation, hero):
        score += -20.0 if situation.monster != NONE and state.heroes_in(situation.monster) else 20.0
    return score


def _xp_priority(situation: Situation, hero: Hero) -> float:
    """Who goes first has the pick of the kills."""
    agenda, weights = situation.agenda, situation.weights
    if agenda.xp_for_all:
        done = has_reached(situation.state.rules, hero, agenda.xp_for_all)
        return -30.0 if done else -weights.order_goal_xp * float(hero.xp)
    return float(hero.xp) * (weights.order_goal_xp if agenda.wants_xp else -weights.order_xp)


def _least_xp(situation: Situation) -> i64:
    least = situation.party[0].xp
    for hero in situation.party:
        least = min(least, hero.xp)
    return least
