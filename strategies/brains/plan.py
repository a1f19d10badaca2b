"""A turn as far as it has been imagined."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.model.value import NONE
from strategies.brains.arms import Arm
from strategies.brains.groups import Group, Loss

IMPOSSIBLE: Final = -1e9
UNKNOWN: Final = -1e30

# How ready the hero is to make a fire.
NO_FIRE: Final = 0
FIRE_PACKED: Final = 1
FIRE_IN_HAND: Final = 2

_SLOTS: Final = 256
_HISTORIES: Final = 0x7FFFFFFFF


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

    def then(self, actions: i64, mark: i64) -> "Plan":
        """One step further. A step that changes nothing but the zone, the actions or the Power needs no mark."""
        plan = Plan(self.zone, self.actions - actions, self.arms, self.losses)
        plan.moves = self.moves
        plan.strikes = self.strikes
        plan.blows = self.blows
        plan.power = self.power
        plan.xp = self.xp
        plan.done = self.done
        plan.history = self.history
        plan.mark(mark)
        plan.steps = self.steps + 1
        plan.fire = self.fire
        plan.emptied = self.emptied
        plan.arrived = self.arrived
        plan.progress = self.progress
        plan.others = self.others
        return plan

    def mark(self, mark: i64) -> None:
        mark &= 0xFFFFF
        self.history = (self.history + mark * (mark * 40503 + 977)) & _HISTORIES

    def kill(self, group: Group, dead: float) -> None:
        """The group stays smaller until the loss is undone."""
        self.losses = Loss(group, dead, self.losses)
        self.others = -1.0

    @property
    def key(self) -> i64:
        """The same for plans that leave the rest of the turn the same."""
        return (
            (((self.history * 1021 + self.zone) & _HISTORIES) * 32 + self.actions) * 8 + self.moves
        ) * 32 + self.power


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
    """The worth of plans that have been thought through. A newer one replaces an older in its place."""

    def __init__(self) -> None:
        self._keys = vec[i64]([NONE] * _SLOTS)
        self._worths = vec[float]([0.0] * _SLOTS)
        self._edition: i64 = 0  # above the bits of a plan's key

    def forget(self) -> None:
        self._edition += 1 << 49
        if self._edition == 1 << 61:
            self._edition = 0
            self._keys = vec[i64]([NONE] * _SLOTS)

    def recall(self, key: i64) -> float:
        slot = _slot(key)
        return self._worths[slot] if self._keys[slot] == key + self._edition else UNKNOWN

    def keep(self, key: i64, worth: float) -> None:
        slot = _slot(key)
        self._keys[slot] = key + self._edition
        self._worths[slot] = worth


def _slot(key: i64) -> i64:
    return (key ^ (key >> 8) ^ (key >> 13) ^ (key >> 22) ^ (key >> 31)) & (_SLOTS - 1)
