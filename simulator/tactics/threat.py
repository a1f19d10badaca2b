"""Quick measures of how exposed a zone is, and of who can best bear wounds."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.map.paths import FAR
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option, Question
from simulator.core.state.state import State
from simulator.mechanisms.bystanders import LOOSE
from simulator.model.enemies import Enemy, SpawnLine
from simulator.model.numbers import EnemyType, Zone
from simulator.model.value import NONE
from simulator.tactics.knowledge import Knowledge
from simulator.tactics.odds import binomial
from simulator.tactics.strength import save_chance

DEATH: Final = 100.0  # the harm of one, where a fit hero's first wound is 2


def activation_against(enemy: Enemy, distance: i64) -> tuple[i64, i64]:
    """The wounds that one activation deals to prey this far off, and how far off the enemy ends."""
    wounds: i64 = 0
    for _action in range(i64(enemy.actions)):
        if distance <= enemy.reach:
            wounds += enemy.wounds
        elif not enemy.flees:
            distance = max(distance - enemy.speed, 0)
    return wounds, distance


def exposure(knowledge: Knowledge, state: State, zone: Zone) -> float:
    """The menace of all enemies with a path here, fading with distance."""
    total = 0.0
    for other in range(state.paths.size):
        distance = state.paths.distance(other, zone)
        if state.crowd[other] and distance < FAR:
            for kind in range(state.catalog.kind_count):
                if state.count(other, kind):
                    total += float(state.count(other, kind)) * _looming(knowledge, kind, distance)
    return total


def _looming(knowledge: Knowledge, kind: EnemyType, distance: i64) -> float:
    wounds, after = activation_against(knowledge.catalog.enemies[kind], distance)
    return 2.0 * float(wounds) + knowledge.menace[kind] / float((1 + after) * (1 + after))


def threat_from(knowledge: Knowledge, state: State, zone: Zone, kind: EnemyType) -> float:
    """How much one enemy in this zone would trouble the heroes and bystanders, the frail ones most."""
    total = 0.0
    for hero in state.heroes:
        if hero.on_board:
            distance = min(state.paths.distance(zone, hero.zone), 20)
            company = float(len(state.heroes_in(hero.zone)))
            total += _looming(knowledge, kind, distance) / (company * company * float(hero.health))
    for bystander in LOOSE.of(state):
        total += _looming(knowledge, kind, min(state.paths.distance(zone, bystander.zone), 20))
    return total


def line_menace(knowledge: Knowledge, state: State, line: SpawnLine) -> float:
    """How unwelcome a spawn card is."""
    if line.type == "nothing" or (not line.enemy and line.type != "boss"):
        return 0.0 if line.type == "nothing" else 4.0
    total = 8.0 if line.type == "boss" else 0.0
    for kind in state.catalog.kinds_named(line.enemy) if line.enemy else vec[i64]():
        if line.type in ("spawn", "rush", "boss"):
            total += float(line.count) * knowledge.menace[kind] * (1.4 if line.type == "rush" else 1.0)
        else:
            total += 0.6 * float(state.on_board[kind]) * knowledge.menace[kind]
    return total


def _harm(hero: Hero, wounds: i64, armored: bool) -> float:
    """The expected cost of giving a hero so many wounds. Each wound costs more than the one before."""
    health = hero.health + hero.dashboard.tradable - hero.dashboard.equipment
    odds = binomial(wounds, 1.0 - save_chance(hero.dashboard) if armored else 1.0)
    total = 0.0
    for through in range(1, wounds + 1):
        left = health - through
        total += odds[through] * (
            DEATH + 0.1 * float(hero.xp) if left <= 0 else 12.0 / float(left) - 12.0 / float(health)
        )
    return total


def stray_harm(friends: list[Hero], strays: vec[float], damage: i64) -> float:
    """Of stray shots, given the chance of each number of them. Each goes to the friend who can best bear it."""
    tally = vec[i64]([0] * len(friends))
    total = so_far = 0.0
    for count in range(1, len(strays)):
        least = 1e9
        chosen: i64 = 0
        for place, friend in enumerate(friends):
            cost = _harm(friend, tally[place] + damage, True) - _harm(friend, tally[place], True)
            if cost < least:
                least, chosen = cost, place
        tally[chosen] += damage
        so_far += least
        total += strays[count] * so_far
    return total


def best_to_wound(knowledge: Knowledge, state: State, question: Question) -> Option:
    """Spread the wounds, unless someone must die anyway: then the one who is missed least takes them all."""
    armored = question.enemy == NONE
    tally = vec[i64]([option.assigned for option in question.options])
    first = question.options[0]
    spread = 0.0
    for blow in range(min(question.count, 40)):
        least = 1e9
        chosen: i64 = 0
        for place, option in enumerate(question.options):
            cost = _added_harm(knowledge, state, option, tally[place], question.damage, armored)
            if cost < least:
                least, chosen = cost, place
        tally[chosen] += question.damage
        spread += least
        if blow == 0:
            first = question.options[chosen]
    for option in question.options:
        if option.hero != NONE and state.rules.overkill:
            cost = _added_harm(
                knowledge, state, option, option.assigned, min(question.count, 40) * question.damage, armored
            )
            if cost < spread - 1e-6:
                spread, first = cost, option
    return first


def _added_harm(knowledge: Knowledge, state: State, option: Option, already: i64, more: i64, armored: bool) -> float:
    if option.hero == NONE:
        return 1e6 if already else (1000.0 if knowledge.wanted[option.card] else 25.0)
    hero = state.heroes[option.hero]
    return _harm(hero, already + more, armored) - _harm(hero, already, armored)
