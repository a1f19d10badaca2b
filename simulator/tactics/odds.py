"""Exact odds of dice. A distribution is a vec of probabilities, by number of successes."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.rules.combat import health_of, hits_to_affect, next_targets, six_on
from simulator.core.rules.dice import success_chance
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.model.enemies import Enemy
from simulator.model.numbers import EnemyType, Seat, Zone

# Sixes that add dice have no last outcome; their tail is cut where it is this unlikely.
_NEGLIGIBLE: Final = 1e-12


def binomial(dice: i64, chance: float) -> vec[float]:
    odds = vec[float]([0.0] * (dice + 1))
    odds[0] = 1.0
    for die in range(dice):
        for hits in range(die + 1, 0, -1):
            odds[hits] = odds[hits] * (1.0 - chance) + odds[hits - 1] * chance
        odds[0] *= 1.0 - chance
    return odds


def mean(odds: vec[float]) -> float:
    total = 0.0
    for count in range(i64(len(odds))):
        total += odds[count] * float(count)
    return total


def menace(enemy: Enemy) -> float:
    """How much an enemy matters, with an ordinary one at 1."""
    harm = float(enemy.actions * enemy.wounds) * (1.0 + 0.5 * float(enemy.reach) + 0.25 * float(enemy.speed - 1))
    return harm + 0.6 * float(enemy.toughness - 1) + (6.0 if enemy.flees else 0.0)


def worst_of(state: State, kinds: vec[EnemyType]) -> i64:
    """The default target: the greatest menace among those that may be hit."""
    worst = kinds[0]
    for kind in kinds:
        if menace(state.catalog.enemies[kind]) > menace(state.catalog.enemies[worst]):
            worst = kind
    return worst


def victims(state: State, shot: AttackProfile, zone: Zone, hits: i64) -> tuple[vec[i64], i64]:
    """What so many hits kill, by type, with default targets; and how many of the hits are of use."""
    counts = state.counts(zone)
    killed = vec[i64]([0] * len(counts))
    damage = vec[i64]([0] * len(counts))
    reaps = shot.reaper
    left = hits
    while True:
        kinds = next_targets(state, shot, counts, left)
        if len(kinds) == 0:
            return killed, hits - left
        kind = worst_of(state, kinds)
        left -= hits_to_affect(state.catalog, shot, kind)
        damage[kind] += shot.damage
        if damage[kind] >= health_of(state, zone, kind, killed[kind]):
            dead = 2 if reaps and counts[kind] > 1 else 1
            reaps = reaps and dead == 1
            damage[kind] = 0
            counts[kind] -= dead
            killed[kind] += dead


def rerolled_results(state: State, shot: AttackProfile, zone: Zone, shooter: Seat) -> list[bool]:
    """By hits rolled: whether the default is to roll again. It is when a new roll would, on average, do more."""
    odds = binomial(shot.dice, success_chance(shot.accuracy))
    endangers = (
        not shot.spares_friends and state.rules.friendly_fire != "never" and friends_in(state, zone, shooter) > 0
    )
    uses = vec[i64]([hits if endangers else victims(state, shot, zone, hits)[1] for hits in range(shot.dice + 1)])
    expected = 0.0
    for hits in range(shot.dice + 1):
        expected += odds[hits] * float(uses[hits])
    return [float(use) < expected - 1e-9 for use in uses]


def friends_in(state: State, zone: Zone, shooter: Seat) -> i64:
    return len([hero for hero in state.heroes if hero.zone == zone and hero.seat != shooter])


def hit_odds(shot: AttackProfile, rerolled: list[bool], stacks: bool) -> vec[float]:
    """The hits of an aimed attack, where the hero rolls again on the results marked in `rerolled`."""
    chance = success_chance(shot.accuracy)
    plain = binomial(shot.dice, chance)
    if not (shot.deflected or shot.reroll or shot.reroll_misses or shot.roll_six):
        return plain
    keeps = [False] * len(plain)
    later = _choosing(plain, keeps, plain, shot.reroll_misses if stacks else i64(0), chance)  # the last whole re-roll
    for _reroll in range(shot.reroll - 1):
        later = _choosing(plain, rerolled, later, shot.reroll_misses, chance)
    first = _deflect(plain, shot.deflected, chance)
    odds = _choosing(first, rerolled if shot.reroll else keeps, later, shot.reroll_misses, chance)
    return _explode(odds, chance, success_chance(six_on(shot))) if shot.roll_six and chance > 0.0 else odds


def _choosing(roll: vec[float], rerolled: list[bool], again: vec[float], misses: i64, chance: float) -> vec[float]:
    """A result is given up for the odds `again`, or else kept with some of its misses re-rolled."""
    odds = vec[float]([0.0] * len(roll))
    for hits in range(i64(len(roll))):
        if rerolled[hits]:
            _add(odds, again, 0, roll[hits])
        else:
            _add(odds, binomial(min(misses, len(roll) - 1 - hits), chance), hits, roll[hits])
    return odds


def _add(total: vec[float], part: vec[float], shift: i64, weight: float) -> None:
    for count in range(min(i64(len(part)), i64(len(total)) - shift)):
        total[count + shift] += weight * part[count]


def _deflect(odds: vec[float], most: i64, chance: float) -> vec[float]:
    after = vec[float]([0.0] * len(odds))
    for hits in range(i64(len(odds))):
        again = min(most, hits)
        _add(after, binomial(again, chance), hits - again, odds[hits])
    return after


def _explode(odds: vec[float], chance: float, six: float) -> vec[float]:
    """Each hit may be a six, whose new die may hit and be a six in turn."""
    again = min(six / chance, 1.0)
    one_hit = vec[float]([0.0])
    going = 1.0
    while going > _NEGLIGIBLE:
        one_hit = append(one_hit, going * (1.0 - again * chance))
        going *= again * chance
    total = vec[float]([0.0] * (2 * len(odds) + len(one_hit)))
    several = vec[float]([1.0])
    for hits in range(i64(len(odds))):
        _add(total, several, 0, odds[hits])
        more = vec[float]([0.0] * len(total))
        for count in range(i64(len(several))):
            _add(more, one_hit, count, several[count])
        several = more
    return total
