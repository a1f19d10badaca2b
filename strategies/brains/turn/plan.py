"""A turn as far as it has been imagined."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simulator.core.state.costs import ANY, COMBAT, MAGIC, MELEE, MOVE, RANGED, SPELL
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.danger.enemies import EnemyGroup, Loss
from strategies.brains.facts.weapons import Weapon

IMPOSSIBLE: Final = -1e9
UNKNOWN: Final = -1e30

# How ready the hero is to make a fire.
NO_FIRE: Final = 0
FIRE_PACKED: Final = 1
FIRE_IN_HAND: Final = 2

# The bit of `Plan.done` for the turn's one search or trait draw.
DRAWN: Final = 1

# What a plan may record in its history.
ATTACKED: Final = 1
BOOSTED: Final = 2
BURNED: Final = 3
INTERACTED: Final = 4
DISPLACED: Final = 5
DREW_TRAIT: Final = 6
GAINED_ATTACKS: Final = 7
GAINED_MELEE: Final = 8
RELOADED: Final = 9
REORGANIZED: Final = 10
SLEW: Final = 11

_HALF: Final = (1 << 30) - 1
_KEYS: Final = (1 << 60) - 1


def _paired(first: i64, second: i64, bits: i64) -> i64:
    """Two numbers side by side. No count of zones, actions or Power comes near 15 bits."""
    mask = (1 << bits) - 1
    return (first & mask) << bits | (second & mask)


def _hashed(key: i64, number: i64) -> i64:
    """A key of 60 bits with up to 60 more mixed in. No step overflows, so it is the same compiled and interpreted."""
    key ^= number
    key = (key & _HALF) * 0x735A2D97 + (key >> 30) * 0x21F0AAAD
    return (key ^ (key >> 29)) & _KEYS


@mypyc_attr(acyclic=True)
class Plan:
    def __init__(self, zone: Zone, actions: i64, weapons: list[Weapon], losses: Loss | None) -> None:
        self.zone = zone
        self.came_from: Zone = NONE  # if the last step was a move
        self.actions = actions
        self.weapons = weapons
        self.losses = losses
        self.moves: i64 = 0  # free ones
        self.free_attacks_used: i64 = 0  # free attacks used, less any granted
        self.free_melee: i64 = 0  # free attacks granted for melee alone
        self.at_once: i64 = ANY  # the purpose of a free attack that only the next step can use
        self.power: i64 = 0
        self.xp = 0.0
        self.done: i64 = 0  # a bit for each interaction
        self.history: i64 = 0  # tells apart plans that did different things, in whatever order
        self.steps: i64 = 0
        self.fire: i64 = NO_FIRE
        self.emptied = False  # a weapon that needs reloading has fired
        self.arrived = False
        self.progress = 0.0  # once arrived
        self.gained = 0.0  # the worth of its kills and interactions
        self.rooms: i64 = NONE  # that the doors which it opens make spawn
        self.objectives: i64 = 0  # and rescues and mission actions
        self.trades: i64 = 0  # and cards picked up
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
        plan = Plan(self.zone, self.actions - actions, self.weapons, self.losses)
        plan.moves = self.moves
        plan.free_attacks_used = self.free_attacks_used
        plan.free_melee = self.free_melee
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
        plan.gained = self.gained
        plan.rooms = self.rooms
        plan.objectives = self.objectives
        plan.trades = self.trades
        plan.others = self.others
        return plan

    def grant(self, purpose: i64, count: i64) -> None:
        """Actions that are good only for this purpose."""
        if purpose == ANY:
            self.actions += count
        elif purpose == MOVE:
            self.moves += count
        elif purpose == MELEE:
            self.free_melee += count
            self.record(GAINED_MELEE, count=count)
        elif purpose in (RANGED, MAGIC, COMBAT, SPELL):
            self.free_attacks_used -= count
            self.record(GAINED_ATTACKS, count=count)

    def grant_at_once(self, purpose: i64) -> None:
        self.grant(purpose, 1)
        if MELEE <= purpose <= SPELL:
            self.at_once = purpose

    def record(self, step: i64, zone: Zone = NONE, what: i64 = NONE, count: i64 = 0, power: i64 = 0) -> None:
        """A sum, so that the order of the steps does not matter."""
        key = _hashed(_hashed(_hashed(step << 50, _paired(zone, what, 20)), _paired(count, power, 15)), 0)
        self.history = (self.history + key) & _KEYS

    def kill(self, group: EnemyGroup, dead: float) -> None:
        """The group stays smaller until the loss is undone."""
        self.losses = Loss(group, dead, self.losses)
        self.others = -1.0

    @property
    def key(self) -> i64:
        """The same for plans that leave the rest of the turn the same."""
        return _hashed(
            self.history, _paired(_paired(self.zone, self.actions, 15), _paired(self.moves, self.power, 15), 30)
        )


@mypyc_attr(acyclic=True)
class FirstAttack:
    """The attack on a zone that looks best by a quick estimate, as the next action."""

    def __init__(self, target: Zone, weapon: Weapon | None, power: i64, score: float) -> None:
        self.target = target
        self.weapon = weapon
        self.power = power
        self.score = score
        self.worth = UNKNOWN  # of the best turn that starts with it
