"""A stretch of one cell's games. It imports nothing of the engine, which keeps `--help` quick."""

from typing import NamedTuple


class Span(NamedTuple):
    """The games from index `start` up to `stop`, of the cell at this position in the run."""

    cell: int
    start: int
    stop: int

    @property
    def games(self) -> int:
        return self.stop - self.start
