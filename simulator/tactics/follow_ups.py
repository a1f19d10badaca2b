"""Rough odds and worths of what an ability does besides its first effect, and of what follows an attack."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.ability import OWN_TURN, Ability
from simulator.core.rules.combat import sequels, stray_chance
from simulator.core.rules.dice import success_chance
from simulator.core.state.hero import Hero
from simulator.core.state.moments import ON_KILL, ON_SIX
from simulator.core.state.options import Option
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.model.numbers import Zone
from simulator.tactics.attack_odds import AttackOdds
from simulator.tactics.odds import binomial, sixes_chance
from simulator.tactics.threat import stray_harm

FATAL: Final = 1000.0  # in ordinary enemies


def fire_chance(state: State, hero: Hero, shot: AttackProfile, tails: vec[float]) -> float:
    """That an attack sets its target zone alight, like it or not. `tails` has the chances of at least n hits."""
    most = 0.0
    for ability in sequels(state.catalog, hero, shot.card):
        if ability.effect.type == "burn" and not ability.may_be_declined() and ability.accepts(state, shot):
            most = max(most, _chance_to_follow(state, hero, ability, shot, tails))
    return most


def _chance_to_follow(state: State, hero: Hero, ability: Ability, shot: AttackProfile, tails: vec[float]) -> float:
    hits: i64 = 1 if ability.moment == ON_KILL else 0
    sixes: i64 = 1 if ability.moment == ON_SIX else 0
    for test in ability.tests:
        if test.condition.type in ("hits", "kills"):
            hits = max(hits, test.condition.count)
        elif test.condition.type == "sixes":
            sixes = max(sixes, test.condition.count)
        elif not test.holds_for(state, hero.seat, hero.zone):
            return 0.0
    chance = min(tails[hits] if hits < len(tails) else 0.0, sixes_chance(shot, sixes))
    return chance * success_chance(ability.effect.roll)


def fire_is_safe(state: State, zone: Zone) -> bool:
    return zone not in state.prey_zones() and not state.heroes_in(zone)


def own_wounds(state: State, hero: Hero, ability: Ability) -> i64:
    """The most that using it may deal the hero."""
    wounds: i64 = 0
    if ability.effect.type == "wound":
        wounds = ability.effect.amount * ability.times(state, hero) * max(i64(ability.effect.dice), 1)
    for more in ability.sequel:
        wounds += own_wounds(state, hero, more)
    return wounds


def friendly_fire(state: State, hero: Hero, odds: AttackOdds, zone: Zone) -> float:
    """The harm that an attack's misses may do to friends, in ordinary enemies."""
    shot = odds.shot
    if shot.spares_friends or state.rules.friendly_fire == "never":
        return 0.0
    friends = [friend for friend in state.heroes if friend.zone == zone and friend is not hero]
    if not friends:
        return 0.0
    strays = vec[float]([0.0] * (shot.dice + 1))
    for hits in range(min(i64(len(odds.dice)), shot.dice)):
        astray = binomial(shot.dice - hits, stray_chance(state.rules, shot.accuracy))
        for count in range(len(astray)):
            strays[count] += odds.dice[hits] * astray[count]
    return stray_harm(friends, strays, shot.damage)


def forced_friendly_fire(state: State, hero: Hero, ability: Ability) -> float:
    """That of the attacks among its further effects, which cannot be declined, each with the safest weapon."""
    total = 0.0
    for more in ability.sequel:
        harm = forced_friendly_fire(state, hero, more)
        if more.effect.type == "counter-attack":
            options: list[Option] = []
            more.add_uses(state, hero, OWN_TURN, options)
            harms = [
                friendly_fire(state, hero, AttackOdds(state, hero, it.profile, it.zone, it.power), it.zone)
                for it in options
                if it.profile is not None
            ]
            harm += min(harms) if harms else 0.0
        total += success_chance(more.effect.roll) * harm
    return total
