"""Enemies that hunt as though there were no walls or doors, and leave holes that everyone can use."""

from typing import ClassVar

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.enemy import EnemyAbility
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.map.board import WALL, Board
from simulator.core.map.paths import Paths, paths_with
from simulator.core.rules.doors import open_door, reveal, unseal
from simulator.core.rules.horde import break_tie, join
from simulator.core.state.pieces import Squad
from simulator.core.state.state import State
from simulator.model.numbers import EnemyType, Zone
from simulator.model.scenario import Scenario
from simulator.model.value import NONE


def breakable_walls(board: Board) -> tuple[tuple[int, int], ...]:
    """As pairs of cells, in reading order. No side of a tower is one."""
    plan = board.plan
    tower = (*plan.tower_tops, *plan.stairs, *plan.guard_rooms)
    walls: list[tuple[int, int]] = []
    for cell in range(i64(len(board.cells))):
        for direction in range(i64(1), i64(3)):
            other = board.beside(cell, direction)
            if board.cells[cell] != NONE and other != NONE and board.edges[4 * cell + direction] == WALL:
                rampart = (cell, other) in plan.ramparts or (other, cell) in plan.ramparts
                if not (rampart or board.cells[cell] in tower or board.cells[other] in tower):
                    walls.append((int(cell), int(other)))
    return tuple(walls)


def paths_of(state: State, kind: EnemyType) -> Paths:
    """The board as this type of enemy takes it to be."""
    for ability in state.catalog.enemy_abilities[kind]:
        if isinstance(ability, BreaksWalls):
            return ability.without_walls(state)
    return state.paths


class BreaksWalls(EnemyAbility):
    about: ClassVar = About("breaks_walls", "Hunts as though there were no walls or doors, and leaves holes.")

    def __init__(self, kind: EnemyType) -> None:
        super().__init__(kind)
        self._known: dict[tuple[bool, ...], Paths] = {}

    def goes_its_own_way(self) -> bool:
        return True

    def without_walls(self, state: State) -> Paths:
        """A vault's door is as it is."""
        board = state.catalog.board
        doors = tuple([door.cells is not None or state.paths.is_open[n] != 0 for n, door in enumerate(board.doors)])
        if doors not in self._known:
            if len(self._known) > 64:
                self._known.clear()
            self._known[doors] = paths_with(board, list(doors), breakable_walls(board))
        return self._known[doors]

    def step(self, state: State, squad: Squad, stayed: list[Squad], arrived: list[Squad]) -> None:
        """The group stays whole. A building that it opens spawns, as it would by a door."""
        steps = self._routes(state, squad.zone)
        if len(steps) == 0:
            join(stayed, squad.zone, squad.kind, squad.count)
            return
        to = break_tie(state, squad, steps, squad.count, "step")
        shut_out = to not in state.paths.neighbours[squad.zone]
        if shut_out:
            self._break_through(state, squad.zone, to)
        count = min(squad.count, state.count(squad.zone, squad.kind))  # a card in the building may have moved it on
        if count and not state.over:
            state.move_enemies(squad.zone, to, squad.kind, count)
            join(arrived, to, squad.kind, count)

    def _routes(self, state: State, zone: Zone) -> vec[Zone]:
        """The game's own rule for hunting, asked of a board with no walls."""
        paths = state.paths
        state.paths = self.without_walls(state)
        steps = state.routes(zone, state.prey_zones())
        state.paths = paths
        return steps if state.house is None else state.house.routes(state, zone, self.kind, steps)

    def _break_through(self, state: State, zone: Zone, to: Zone) -> None:
        """By the door, if the two zones have one between them."""
        board = state.catalog.board
        for door in board.doors_of[zone]:
            if board.across(door, zone) == to:
                open_door(state, door, NONE, zone)
                return
        for cell, other in breakable_walls(board):
            if {board.cells[cell], board.cells[other]} == {zone, to}:
                state.paths = state.paths.with_hole(cell, other)
                state.note("wall-broken", zone=to, subject=state.catalog.enemies[self.kind].id)
                unseal(state, zone, NONE, zone)
                unseal(state, to, NONE, zone)
                reveal(state)
                return


class WallBreakers(Mechanism):
    brings: ClassVar = Brings("enemies that break walls", kinds=(BreaksWalls,), keys=("enemy.breaks_walls",))

    def is_in_play(self, scenario: Scenario) -> bool:
        return any(enemy.breaks_walls for enemy in scenario.enemies)
