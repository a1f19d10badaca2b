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
        damage[kind] += shot.damage_to(state.catalog.enemies[kind])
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
    rolls = range(shot.dice + 1)
    uses = vec[i64]([n if endangers else victims(state, shot, zone, shot.hits_from(n, 0))[1] for n in rolls])
    expected = 0.0
    for hits in range(shot.dice + 1):
        expected += odds[hits] * float(uses[hits])
    return [float(use) < expected - 1e-9 for use in uses]


def friends_in(state: State, zone: Zone, shooter: Seat) -> i64:
    return len([hero for hero in state.heroes if hero.zone == zone and hero.seat != shooter])


def hit_odds(shot: AttackProfile, rerolled: list[bool], stacks: bool) -> vec[float]:
    """The hits of an aimed attack, where the hero rolls again on the results marked in `rerolled`."""
    if shot.free_hits or shot.six_hits:
        odds = vec[float]()
        for chance, rolled, sixes in roll_odds(shot, rerolled, stacks):
            hits = shot.hits_from(rolled, sixes)
            while len(odds) <= hits:
                odds = append(odds, 0.0)
            odds[hits] += chance
        return odds
    return dice_odds(shot, rerolled, stacks)


def dice_odds(shot: AttackProfile, rerolled: list[bool], stacks: bool) -> vec[float]:
    """The same for the dice that hit, without the hits that effects add."""
    odds, chance = _before_sixes(shot, rerolled, stacks), success_chance(shot.accuracy)
    return _explode(odds, chance, success_chance(six_on(shot))) if shot.roll_six and chance > 0.0 else odds


def six_share(shot: AttackProfile) -> float:
    """The chance that a die which hits is a 6."""
    chance = success_chance(shot.accuracy)
    return min(success_chance(six_on(shot)) / chance, 1.0) if chance > 0.0 else 0.0


def sixes_chance(shot: AttackProfile, sixes: i64) -> float:
    """Of at least so many in the first roll."""
    odds = binomial(shot.dice, six_share(shot) * success_chance(shot.accuracy))
    chance = 0.0
    for count in range(sixes, i64(len(odds))):
        chance += odds[count]
    return chance


def lucky_kill(shot: AttackProfile, enemy: Enemy) -> float:
    """The chance that sixes give an attack the damage that it lacks against this enemy."""
    if shot.six_damage <= 0:
        return 0.0
    lacking = (i64(enemy.hurt_by) if enemy.health else shot.toughness_of(enemy)) - shot.damage_to(enemy)
    return sixes_chance(shot, (max(lacking, 0) + shot.six_damage - 1) // shot.six_damage)


def roll_odds(shot: AttackProfile, rerolled: list[bool], stacks: bool) -> list[tuple[float, int, int]]:
    """Each result, as its chance, the dice that hit and the sixes among them.

    A die that hits starts a run, in which each 6 may bring another die. The run ends in a plain hit, or in a 6 that is
    followed by no hit. `longer` counts the sixes that are followed by one.
    """
    six = six_share(shot)
    goes_on = six * success_chance(shot.accuracy) if shot.roll_six else 0.0
    found: dict[tuple[int, int], float] = {}
    for runs, first in enumerate(_before_sixes(shot, rerolled, stacks)):
        endings = binomial(runs, (six - goes_on) / (1.0 - goes_on))
        weight, longer = first * (1.0 - goes_on) ** float(runs), 0
        while weight > 0.0 and (
            weight > _NEGLIGIBLE * 1e-3 or float(longer) * (1.0 - goes_on) <= float(runs) * goes_on
        ):
            for ended, chance in enumerate(endings):
                key = (runs + longer, ended + longer)
                found[key] = found.get(key, 0.0) + weight * chance
            longer += 1
            weight *= goes_on * float(runs + longer - 1) / float(longer)
    return [(chance, hits, sixes) for (hits, sixes), chance in found.items() if chance > 0.0]


def _before_sixes(shot: AttackProfile, rerolled: list[bool], stacks: bool) -> vec[float]:
    chance = success_chance(shot.accuracy)
    plain = binomial(shot.dice, chance)
    if not (shot.deflected or shot.reroll or shot.reroll_misses):
        return plain
    keeps = [False] * len(plain)
    later = _choosing(plain, keeps, plain, shot.reroll_misses if stacks else i64(0), chance)  # the last whole re-roll
    for _reroll in range(shot.reroll - 1):
        later = _choosing(plain, rerolled, later, shot.reroll_misses, chance)
    first = _deflect(plain, shot.deflected, chance)
    return _choosing(first, rerolled if shot.reroll else keeps, later, shot.reroll_misses, chance)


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
