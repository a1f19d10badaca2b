"""Who should act next."""

from mypy_extensions import i64

from simulator.core.choices import Action
from simulator.core.hero import Hero
from simulator.core.moments import LAST_TURN
from simulator.model.value import NONE
from strategies.brains.briefing import Briefing
from strategies.brains.hands import at_door, expects_fire


def most_eager(briefing: Briefing, options: list[Action]) -> Action:
    best = options[0]
    highest = -1e18
    for option in options:
        score = _eagerness(briefing, briefing.state.heroes[option.hero])
        if score > highest + 1e-9:
            best, highest = option, score
    return best


def _eagerness(briefing: Briefing, hero: Hero) -> float:
    state, weights, memory = briefing.state, briefing.weights, briefing.memory
    armory = memory.armory(hero)
    score = float(hero.xp) * (weights.order_champion if briefing.agenda.wants_xp else -weights.order_xp)
    score -= weights.order_punch * armory.punch + weights.order_moves * float(armory.moves)
    score += weights.order_health * float(hero.health)
    score -= 10.0 if hero.kit.moments & LAST_TURN else 0.0
    if state.crowd[hero.zone]:
        score += -weights.order_engaged if armory.endangers else weights.order_beset
    elif armory.endangers:
        for zone in state.layout.in_sight[hero.zone]:
            if state.crowd[zone] and state.layout.range_to(hero.zone, zone) <= armory.reach:
                score += weights.order_shots + weights.order_punch_now * armory.punch
                break
    heading = memory.headings[hero.seat]
    if heading != NONE:
        score += (weights.order_behind - weights.order_ahead) * min(briefing.travel.to(heading)[hero.zone], 20.0)
        if armory.opens_doors and at_door(state, memory, hero):
            score += weights.order_door + weights.order_tool * armory.door_chance
    for errand in briefing.agenda.errands:
        if errand.zone == heading and state.layout.distance(hero.zone, heading) < armory.moves:
            score += weights.order_errand / float(4 + hero.xp - _least_xp(briefing))
            break
    for flight in briefing.flights:
        score += weights.order_hunt / float(1 + state.layout.distance(hero.zone, flight.route[0]))
    if armory.carries_fire and expects_fire(briefing, hero):
        score += -20.0 if briefing.monster != NONE and state.heroes_in(briefing.monster) else 20.0
    return score


def _least_xp(briefing: Briefing) -> i64:
    least = briefing.party[0].xp
    for hero in briefing.party:
        least = min(least, hero.xp)
    return least
