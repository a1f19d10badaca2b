"""Sight on a map with towers. The printed rules are only partly known, so each open point is a parameter."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.map.board import GAP, WALL, Board
from simulator.model.numbers import Zone
from simulator.model.value import NONE


class TowerSight:
    def __init__(self, board: Board, edges: vec[i64], is_open: vec[i64]) -> None:
        plan = board.plan
        self.board = board
        self.edges = edges
        self.is_open = is_open
        self.ramparts = {(min(pair), max(pair)) for pair in plan.ramparts}
        self.lookouts = plan.tower_tops + (plan.stairs if board.rules.stairs_sight == "tower" else ())

    def fill(self, ranges: vec[i64], upward: str) -> vec[i64]:
        """Lower the range of each pair of zones in sight. `upward` says how a tower is seen from below."""
        board = self.board
        for origin in range(board.size):
            ranges[origin * board.size + origin] = 0
            high = origin in self.lookouts or origin in board.plan.guard_rooms
            overlooks = origin in self.lookouts and board.rules.tower_sight == "over-buildings"
            for cell in board.cells_of[origin]:
                for direction in range(i64(4)):
                    for zone, steps in self._look(cell, direction, high or upward != "never", overlooks):
                        _lower(ranges, origin * board.size + zone, steps)
                        if overlooks and upward == "mutual":
                            _lower(ranges, zone * board.size + origin, steps)
        return ranges

    def apart(self, start: Zone, end: Zone) -> i64:
        """The zones along a straight line from one to another, whatever is between them. NONE if there is no line."""
        least: i64 = NONE
        for cell in self.board.cells_of[start]:
            for direction in range(i64(4)):
                for zone, steps in self._look(cell, direction, True, True):
                    if zone == end and (least == NONE or steps < least):
                        least = steps
        return least

    def _look(self, cell: i64, direction: i64, past_ramparts: bool, from_above: bool) -> list[tuple[i64, i64]]:
        """The zones seen, with their ranges. From above, that is every street, and each room that opens this way."""
        board = self.board
        seen: list[tuple[i64, i64]] = []
        steps: i64 = 0
        ahead = board.beside(cell, direction)
        while ahead != NONE:
            behind, zone = board.cells[cell], board.cells[ahead]
            if zone != behind:
                steps += 1
                clear = self._is_clear(cell, direction) or (past_ramparts and self._is_rampart(cell, ahead))
                if from_above:
                    if board.street[zone] or (clear and board.street[behind]):
                        seen.append((zone, steps))
                elif not clear:
                    break
                else:
                    seen.append((zone, steps))
                    if not board.street[zone]:
                        break
            cell, ahead = ahead, board.beside(ahead, direction)
        return seen

    def _is_clear(self, cell: i64, direction: i64) -> bool:
        edge = self.edges[4 * cell + direction]
        return edge == GAP or (edge != WALL and self.is_open[edge] != 0)

    def _is_rampart(self, cell: i64, other: i64) -> bool:
        return (min(cell, other), max(cell, other)) in self.ramparts


def _lower(ranges: vec[i64], pair: i64, steps: i64) -> None:
    ranges[pair] = min(ranges[pair], steps)
