"""What an action costs and its exact odds, as plain values."""

from dataclasses import dataclass, field, fields
from operator import index

from simulator.core.kinds.ability import OWN_TURN
from simulator.core.rules.combat import six_on, stray_chance
from simulator.core.rules.dice import success_chance
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.errors import InputError, unknown
from simulator.model.value import NONE
from simulator.tactics.attack_odds import AttackOdds
from simulator.tactics.odds import friends_in

_MOST = 1000  # dice, damage and the like that a house rule may set


@dataclass(slots=True)
class Shot:
    """An attack as it is about to be rolled. A house rule's `before_roll` may set any field after `card`."""

    type: str
    """melee, ranged or magic."""
    card: str | None
    """The weapon; None for a hero's own attack."""
    dice: int
    accuracy: int
    """The natural roll that hits."""
    damage: int
    pierce: int
    """Targets count this much less toughness."""
    reroll: int
    """How often the whole roll may be made again."""
    reroll_misses: int
    roll_six: bool
    """Each 6 adds a die."""
    picks_targets: bool
    """Target priority does not apply."""
    spares_friends: bool
    """Misses hit no friend."""


_SETTABLE = [part.name for part in fields(Shot)[2:]]


@dataclass(frozen=True, slots=True)
class Preview:
    """Odds assume the default targets and re-rolls.

    They leave out house rules that act after the roll, and the abilities that follow an attack.
    """

    actions: int
    """The ordinary actions that it uses up, leaving costs included: 0 if a free action pays."""
    power: int
    """The Power that it costs."""
    noisy: bool = False
    chance: float = 1.0
    """That an attack kills, a door opens or an ability's roll succeeds. 1 for other actions."""
    shot: Shot | None = None
    """An attack's dice, accuracy and damage, with every skill and card counted."""
    hits: tuple[float, ...] = ()
    """An attack's chance of exactly 0, 1, 2... hits."""
    kills: tuple[float, ...] = ()
    """Its chance of exactly 0, 1, 2... kills."""
    mean_kills: float = 0.0
    mean_kills_by_type: dict[str, float] = field(default_factory=dict)
    mean_xp: float = 0.0
    mean_friendly_hits: float = 0.0
    """The misses that hit a friend in the target zone, before armor."""


def shot_of(state: State, profile: AttackProfile) -> Shot:
    card = None if profile.card == NONE else state.catalog.cards[profile.card].id
    return Shot(profile.attack.type, card, *[getattr(profile, name) for name in _SETTABLE])


def change_profile(profile: AttackProfile, changes: dict[str, int]) -> None:
    """Set fields of a Shot on a profile that nobody else holds."""
    for name, value in changes.items():
        if name not in _SETTABLE:
            raise InputError(unknown("field of a shot", name, _SETTABLE))
        if isinstance(getattr(profile, name), bool):
            setattr(profile, name, bool(value))
        elif index(value) > _MOST:
            raise InputError(f"a shot's {name} is {value}, past the limit of {_MOST}")
        elif name == "dice":
            profile.bonus_dice = index(value) - profile.own_dice
        else:
            setattr(profile, name, max(index(value), 1 if name == "accuracy" else 0))


def differences(before: Shot, after: Shot) -> dict[str, int]:
    return {name: getattr(after, name) for name in _SETTABLE if getattr(after, name) != getattr(before, name)}


def preview(state: State, hero: Hero, option: Option, changes: dict[str, int]) -> Preview:
    kind = state.catalog.actions.get(option.kind)
    if kind is None:  # an answer to a lesser question
        return Preview(0, 0)
    cost = kind.cost(state, hero, option)
    actions, power = hero.ordinary_actions(cost), cost.power + option.power
    if option.profile is None:
        return Preview(actions, power, kind.is_noisy(state, option), _chance(state, hero, option))
    profile = option.profile.copy()
    change_profile(profile, changes)
    odds = AttackOdds(state, hero, profile, option.zone, option.power)
    return _attack(state, odds, friends_in(state, option.zone, hero.seat) > 0, actions, power)


def _chance(state: State, hero: Hero, option: Option) -> float:
    if option.ability is None or not option.ability.effect.roll:
        return state.catalog.actions[option.kind].chance(state, hero, option)
    return 1.0 - (1.0 - success_chance(option.ability.effect.roll)) ** int(option.ability.dice(option, OWN_TURN))


def _attack(state: State, odds: AttackOdds, near_friends: bool, actions: int, power: int) -> Preview:
    hits, enemies = tuple(odds.hits), state.catalog.enemies
    kills = [0.0] * (max(sum(killed) for _, _, killed in odds.outcomes) + 1)
    means = [0.0] * len(enemies)
    for chance, _, killed in odds.outcomes:
        kills[sum(killed)] += chance
        for kind, count in enumerate(killed):
            means[kind] += chance * int(count)
    return Preview(
        actions,
        power,
        noisy=odds.shot.attack.noisy,
        chance=sum(kills[1:], 0.0),
        shot=shot_of(state, odds.shot),
        hits=hits,
        kills=tuple(kills),
        mean_kills=sum(means),
        mean_kills_by_type={enemy.id: mean for enemy, mean in zip(enemies, means, strict=True) if mean},
        mean_xp=sum(enemy.xp * mean for enemy, mean in zip(enemies, means, strict=True)),
        mean_friendly_hits=_strays(state, odds.shot, tuple(odds.dice))
        if near_friends and not odds.shot.spares_friends
        else 0.0,
    )


def _strays(state: State, shot: AttackProfile, hits: tuple[float, ...]) -> float:
    mean_hits = sum(count * chance for count, chance in enumerate(hits))
    added = 0.0
    if shot.roll_six and mean_hits:
        added = mean_hits * min(success_chance(six_on(shot)) / success_chance(shot.accuracy), 1.0)
    return (int(shot.dice) + added - mean_hits) * stray_chance(state.rules, shot.accuracy)
