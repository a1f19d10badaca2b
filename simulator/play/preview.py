"""What an action costs and its exact odds, as plain values."""

from dataclasses import dataclass, field, fields
from operator import index

from simulator.core import choices
from simulator.core.combat import six_on
from simulator.core.hero import ANY, GAIN_TRAIT, MOVE, OPEN_DOOR, POWER_UP, SEARCH, Hero, purpose_of
from simulator.core.movement import leaving_cost
from simulator.core.offers import surcharge
from simulator.core.profile import Profile
from simulator.core.state import State
from simulator.errors import InputError, unknown
from simulator.games.black_plague.game import door_rerolls, scavenges
from simulator.model.value import NONE
from simulator.tactics.odds import door_chance, friends_in, success_chance
from simulator.tactics.preview import AttackOdds

_PURPOSES = {"open-door": OPEN_DOOR, "search": SEARCH, "power-up": POWER_UP, "gain-trait": GAIN_TRAIT}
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
    """Odds assume the default targets and re-rolls, and leave out house rules that act after the roll."""

    actions: int
    """The ordinary actions that it uses up, leaving costs included: 0 if a free action pays."""
    power: int
    """The Power that it costs."""
    noisy: bool = False
    chance: float = 1.0
    """That an attack kills at least one enemy, or that a door opens. 1 for other actions."""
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


def shot_of(state: State, profile: Profile) -> Shot:
    card = None if profile.card == NONE else state.setup.cards[profile.card].id
    return Shot(profile.attack.type, card, *[getattr(profile, name) for name in _SETTABLE])


def change_profile(profile: Profile, changes: dict[str, int]) -> None:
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


def preview(state: State, hero: Hero, action: choices.Action, changes: dict[str, int]) -> Preview:
    actions, power = _cost(state, hero, action)
    noisy = action.kind == "make-noise" or (action.ability is not None and action.ability.effect.noisy)
    if action.profile is not None:
        profile = action.profile.copy()
        change_profile(profile, changes)
        odds = AttackOdds(state, hero, profile, action.zone, action.amount)
        return _attack(state, odds, friends_in(state, action.zone, hero.seat) > 0, actions, power)
    if action.kind == "open-door" and action.card != NONE:
        tool = state.setup.cards[action.card]
        return Preview(actions, power, tool.door_noisy, door_chance(state.rules, tool, door_rerolls(hero.kit)))
    return Preview(actions, power, noisy)


def _cost(state: State, hero: Hero, action: choices.Action) -> tuple[int, int]:
    purpose, actions, extra = _PURPOSES.get(action.kind, ANY), 1, 0
    power = action.amount if action.profile is not None else 0
    if action.ability is not None:
        purpose, actions = action.ability.purpose, action.ability.effect.actions
        extra, power = surcharge(state, hero, action.ability), power + action.ability.effect.power
    elif action.profile is not None:
        purpose = purpose_of(action.profile.attack)
    elif action.kind == "move":
        purpose, extra = MOVE, leaving_cost(state, hero)
    elif action.kind == "mission":
        printed = state.setup.scenario.actions[action.number]
        actions, power = printed.actions, printed.power
    elif action.kind == "house-rule":
        actions = action.amount
    elif action.kind in ("end-turn", "decline", "discard") or (
        action.kind == "search" and scavenges(state, hero, hero.zone)
    ):
        actions = 0
    payer = hero.copy()
    payer.pay(purpose, actions, extra)
    return payer.spent[ANY] - hero.spent[ANY], power


def _attack(state: State, odds: AttackOdds, near_friends: bool, actions: int, power: int) -> Preview:
    hits, enemies = tuple(odds.hits), state.setup.enemies
    kills = [0.0] * (max(map(sum, odds.killed)) + 1)
    means = [0.0] * len(enemies)
    for chance, killed in zip(hits, odds.killed, strict=True):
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
        mean_friendly_hits=_strays(state, odds.shot, hits) if near_friends and not odds.shot.spares_friends else 0.0,
    )


def _strays(state: State, shot: Profile, hits: tuple[float, ...]) -> float:
    if shot.accuracy <= 1:
        return 0.0
    mean_hits = sum(count * chance for count, chance in enumerate(hits))
    added = 0.0
    if shot.roll_six and mean_hits:
        added = mean_hits * min(success_chance(six_on(shot)) / success_chance(shot.accuracy), 1.0)
    share = {"misses": 1.0, "follow-up": 1 / 3, "ones": 1 / min(int(shot.accuracy) - 1, 6), "never": 0.0}
    return (int(shot.dice) + added - mean_hits) * share[state.rules.friendly_fire]
