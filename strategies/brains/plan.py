"""A turn as far as it has been imagined."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.hero import ANY, COMBAT, MAGIC, MELEE, MOVE, RANGED, SPELL
from simulator.model.value import NONE
from strategies.brains.arms import Arm
from strategies.brains.groups import Group, Loss

IMPOSSIBLE: Final = -1e9
UNKNOWN: Final = -1e30

# How ready the hero is to make a fire.
NO_FIRE: Final = 0
FIRE_PACKED: Final = 1
FIRE_IN_HAND: Final = 2

# What a plan may record in its history.
ATTACKED: Final = 1
BOOSTED: Final = 2
BURNED: Final = 3
DID_TASK: Final = 4
DISPLACED: Final = 5
DREW_TRAIT: Final = 6
GAINED_ATTACKS: Final = 7
GAINED_MELEE: Final = 8
RELOADED: Final = 9
REORGANIZED: Final = 10
SLEW: Final = 11

_HALF: Final = (1 << 30) - 1
_KEYS: Final = (1 << 60) - 1


def _hashed(key: i64, number: i64) -> i64:
    """A key of 60 bits with one more number in it. No step overflows, so it is the same compiled and interpreted."""
    key += number + 2
    key = (key & _HALF) * 0x735A2D97 + (key >> 30) * 0x21F0AAAD
    return (key ^ (key >> 29)) & _KEYS


@mypyc_attr(acyclic=True)
class Plan:
    def __init__(self, zone: i64, actions: i64, arms: list[Arm], losses: Loss | None) -> None:
        self.zone = zone
        self.came_from: i64 = NONE  # if the last step was a move
        self.actions = actions
        self.arms = arms
        self.losses = losses
        self.moves: i64 = 0  # free ones
        self.strikes: i64 = 0  # free attacks used, less any granted
        self.blows: i64 = 0  # free attacks granted for melee alone
        self.at_once: i64 = ANY  # the purpose of a free attack that only the next step can use
        self.power: i64 = 0
        self.xp = 0.0
        self.done: i64 = 0  # marks of deeds
        self.history: i64 = 0  # tells apart plans that did different things, in whatever order
        self.steps: i64 = 0
        self.fire: i64 = NO_FIRE
        self.emptied = False  # a weapon that needs reloading has fired
        self.arrived = False
        self.progress = 0.0  # once arrived
        self.others = -1.0  # the danger to everyone else, once it is known

    def then(self, actions: i64) -> "Plan":
        """One step further. One that changes more than the zone, the actions or the Power must also be recorded."""
        plan = self.prepare(actions)
        if plan.at_once != ANY:
            plan.grant(plan.at_once, -1)
            plan.at_once = ANY
        return plan

    def prepare(self, actions: i64) -> "Plan":
        """The same for a step that makes or boosts an attack, and so does not forfeit one that is due at once."""
        plan = Plan(self.zone, self.actions - actions, self.arms, self.losses)
        plan.moves = self.moves
        plan.strikes = self.strikes
        plan.blows = self.blows
        plan.at_once = self.at_once
        plan.power = self.power
        plan.xp = self.xp
        plan.done = self.done
        plan.history = self.history
        plan.steps = self.steps + 1
        plan.fire = self.fire
        plan.emptied = self.emptied
        plan.arrived = self.arrived
        plan.progress = self.progress
        plan.others = self.others
        return plan

    def grant(self, purpose: i64, count: i64) -> None:
        """Actions that are good only for this purpose."""
        if purpose == ANY:
            self.actions += count
        elif purpose == MOVE:
            self.moves += count
        elif purpose == MELEE:
            self.blows += count
            self.record(GAINED_MELEE, count=count)
        elif purpose in (RANGED, MAGIC, COMBAT, SPELL):
            self.strikes -= count
            self.record(GAINED_ATTACKS, count=count)

    def grant_at_once(self, purpose: i64) -> None:
        self.grant(purpose, 1)
        if MELEE <= purpose <= SPELL:
            self.at_once = purpose

    def record(self, step: i64, zone: i64 = NONE, what: i64 = NONE, count: i64 = 0, power: i64 = 0) -> None:
        """A sum, so that the order of the steps does not matter."""
        key = _hashed(_hashed(_hashed(_hashed(_hashed(step << 30, zone), what), count), power), 0)
        self.history = (self.history + key) & _KEYS

    def kill(self, group: Group, dead: float) -> None:
        """The group stays smaller until the loss is undone."""
        self.losses = Loss(group, dead, self.losses)
        self.others = -1.0

    @property
    def key(self) -> i64:
        """The same for plans that leave the rest of the turn the same."""
        return _hashed(_hashed(_hashed(_hashed(self.history, self.zone), self.actions), self.moves), self.power)


@mypyc_attr(acyclic=True)
class Opening:
    """The attack on a zone that looks best at a glance, as the next action."""

    def __init__(self, target: i64, arm: Arm | None, power: i64, merit: float) -> None:
        self.target = target
        self.arm = arm
        self.power = power
        self.merit = merit
        self.worth = UNKNOWN  # of the best turn that starts with it


class Futures:
    """The worth of plans that have been thought through.

    It grows rather than drop one. A plan met again by another route may get a slightly different worth, so which
    entries were dropped, and with that the numbers of the cards in the keys, would show in the play.
    """

    def __init__(self) -> None:
        self._keys = vec[i64]([NONE] * 256)
        self._worths = vec[float]([0.0] * 256)
        self._used = vec[i64]([0] * 128)  # the first `_count` are the slots in use
        self._count: i64 = 0

    def forget(self) -> None:
        for place in range(self._count):
            self._keys[self._used[place]] = NONE
        self._count = 0

    def recall(self, key: i64) -> float:
        slot = self._slot(key)
        return self._worths[slot] if self._keys[slot] == key else UNKNOWN

    def keep(self, key: i64, worth: float) -> None:
        if self._count == len(self._used):
            self._grow()
        slot = self._slot(key)
        if self._keys[slot] == NONE:
            self._keys[slot] = key
            self._used[self._count] = slot
            self._count += 1
        self._worths[slot] = worth

    def _slot(self, key: i64) -> i64:
        keys = self._keys
        last: i64 = len(keys) - 1
        slot = key & last
        while keys[slot] != key and keys[slot] != NONE:
            slot = (slot + 1) & last
        return slot

    def _grow(self) -> None:
        keys, worths, used = self._keys, self._worths, self._used
        self._keys = vec[i64]([NONE] * (2 * len(keys)))
        self._worths = vec[float]([0.0] * (2 * len(keys)))
        self._used = vec[i64]([0] * len(keys))
        self._count = 0
        for slot in used:
            self.keep(keys[slot], worths[slot])
