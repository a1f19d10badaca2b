"""How far away places are, counting the doors still to open."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.map.paths import Paths
from simulator.core.rules.doors import is_locked, spawning_rooms
from simulator.core.state.state import State
from simulator.model.numbers import DoorId, Zone
from simulator.model.value import NONE
from strategies.brains.facts.weights import Weights

UNREACHABLE: Final = 1e6
_LOCK: Final = 200.0
_SHUNNED: Final = 50.0  # in locks
_BARRED: Final = 30.0  # no wall, as the ban may be lifted and there may be no other way


class Travel:
    """Distances for one set of open and locked doors."""

    def __init__(self, state: State, weights: Weights, barred: vec[i64]) -> None:
        self.barred = barred  # see `Bans.barred_steps`
        self.board = state.catalog.board
        self.paths: Paths = state.paths
        self.weights = weights
        self.locked = _locked_doors(state)
        self.rooms = vec[i64]([0] * self.board.size)  # by zone: the cards that opening its building would draw
        for building in state.sealed:
            cards: i64 = len(spawning_rooms(state, building))
            for zone in self.board.rooms(building):
                self.rooms[zone] = cards
        # Every step from a zone into its neighbour, in the order of the zones entered.
        self._first_step = vec[i64]([0] * (self.board.size + 1))
        self._origins = vec[i64](capacity=3 * self.board.size)
        self._lengths = vec[float](capacity=3 * self.board.size)  # of opening a door on it
        self._locks = vec[float](capacity=3 * self.board.size)  # 1 if that is locked
        self._rows = vec[vec[float]]([vec[float]()] * self.board.size)
        for zone in range(self.board.size):
            for step in self.board.gaps[zone]:
                self._add_step(step, zone, 0.0, False)
            for door in self.board.doors_of[zone]:
                self._add_step(
                    self.board.across(door, zone), zone, self.door_length(door, zone, 0.0), door in self.locked
                )
            self._first_step[zone + 1] = len(self._origins)

    def _add_step(self, origin: Zone, zone: Zone, length: float, locked: bool) -> None:
        if len(self.barred) and origin * self.board.size + zone in self.barred:
            length += _BARRED
        self._origins = append(self._origins, origin)
        self._lengths = append(self._lengths, length)
        self._locks = append(self._locks, 1.0 if locked else 0.0)

    def is_current(self, state: State) -> bool:
        if state.paths is not self.paths:
            return False
        locked = _locked_doors(state)
        for door in locked:
            if door not in self.locked:
                return False
        return len(locked) == len(self.locked)

    def to(self, target: Zone) -> vec[float]:
        """By zone: the way to the target, in moves."""
        if len(self._rows[target]) == 0:
            self._rows[target] = self.field(target, vec[float](), UNREACHABLE)
        return self._rows[target]

    def door_length(self, door: DoorId, into: Zone, lock: float) -> float:
        if self.paths.is_open[door]:
            return 0.0
        length = self.weights.door_length + self.weights.room_length * float(self.rooms[into])
        return length + lock if door in self.locked else length

    def field(self, target: Zone, tolls: vec[float], lock: float) -> vec[float]:
        """Like `to`, with a toll for entering each zone and a length for a locked door."""
        return self._field(target, tolls, lock, self._locks)

    def through_locks(self, target: Zone, shunned: vec[DoorId]) -> vec[float]:
        """Like `to`, with a long way for each locked door, and a far longer one for these."""
        locks = self._locks[:]
        for door in shunned:
            for side in self.board.doors[door].zones:
                step = self._first_step[side] + len(self.board.gaps[side])
                for other in self.board.doors_of[side]:
                    if other == door:
                        locks[step] *= _SHUNNED
                    step += 1
        return self._field(target, vec[float](), _LOCK, locks)

    def _field(self, target: Zone, tolls: vec[float], lock: float, locks: vec[float]) -> vec[float]:
        board = self.board
        first_step, origins, lengths = self._first_step, self._origins, self._lengths
        way = vec[float]([UNREACHABLE] * board.size)
        way[target] = 0.0
        changed = vec[i64]([target], capacity=board.size + board.size // 2)
        visited: i64 = 0
        while visited < len(changed):
            zone = changed[visited]
            visited += 1
            beyond = way[zone] + 1.0 + (tolls[zone] if len(tolls) and zone != target else 0.0)
            for step in range(first_step[zone], first_step[zone + 1]):
                origin = origins[step]
                length = beyond + (lengths[step] + lock * locks[step])
                if length < way[origin]:
                    way[origin] = length
                    changed = append(changed, origin)
        return way

    def locks_between(self, start: Zone, target: Zone, shunned: vec[DoorId]) -> vec[DoorId]:
        """The locked doors on the way that has fewest of them, round the shunned ones if it can."""
        way = self.through_locks(target, shunned)
        doors = vec[i64]()
        zone = start
        while zone != target and way[zone] < UNREACHABLE:
            best = UNREACHABLE
            onward = target
            through: DoorId = NONE
            for step in self.board.gaps[zone]:
                if way[step] < best:
                    best, onward = way[step], step
            for door in self.board.doors_of[zone]:
                step = self.board.across(door, zone)
                length = way[step] + self.door_length(door, step, _LOCK * _SHUNNED if door in shunned else _LOCK)
                if length < best:
                    best, onward, through = length, step, door
            if through in self.locked:
                doors = append(doors, through)
            zone = onward
        return doors


def _locked_doors(state: State) -> vec[DoorId]:
    locked = vec[i64]()
    for door in state.catalog.lockable:
        if not state.paths.is_open[door] and is_locked(state, door):
            locked = append(locked, door)
    for barred in state.locked:  # an effect may lock any door
        if barred not in locked and not state.paths.is_open[barred]:
            locked = append(locked, barred)
    return locked
