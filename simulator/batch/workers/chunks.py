"""Cuts the games that are still to play into chunks for workers.

Games take from a fraction of a millisecond to many seconds, so chunks are sized by the clock. That changes which file
holds a row, but never the row: a game depends only on its cell, seed and index.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from time import monotonic

from simulator.batch.cells.cell import Label
from simulator.batch.cells.span import Span

MAX_GAMES = 2000  # bounds a worker's memory
LEAST_SECONDS = 0.05  # below this, sending a chunk costs as much as playing it
FIRST_SECONDS = 1.0
MOST_SECONDS = 30.0
SHARE_OF_RUN = 0.05  # chunks grow as a run goes on: it leaves few files, and a kill loses little of it


def gaps(wanted: Iterable[Span], done: Iterable[Span]) -> list[Span]:
    """The parts of `wanted` that `done` does not cover."""
    done_by_cell = defaultdict(list)
    for span in sorted(done):
        done_by_cell[span.cell].append(span)
    missing = []
    for cell, start, stop in wanted:
        reached = start
        for span in done_by_cell[cell]:
            missing.append(Span(cell, reached, min(span.start, stop)))
            reached = max(reached, span.stop)
        missing.append(Span(cell, reached, stop))
    return [span for span in missing if span.games > 0]


class Chunker:
    def __init__(self, labels: Sequence[Label]) -> None:
        self._labels = labels
        self._began = monotonic()
        self._game_seconds: dict[str, float] = {}  # by bot, which matters far more than the mission

    def observe(self, chunk: Span, seconds: float) -> None:
        bot = self._labels[chunk.cell].strategy
        latest = max(seconds / chunk.games, 1e-6)
        self._game_seconds[bot] = (self._game_seconds.get(bot, latest) + latest) / 2

    def start_small(self) -> None:
        """Goes back to single games, which brings a run that keeps crashing up to the game at fault."""
        self._game_seconds.clear()

    def cut(self, spans: Sequence[Span], workers: int) -> Iterator[Span]:
        """Lazy, so that each chunk is sized by those that have finished."""
        left = sum(span.games for span in spans)
        for cell, start, stop in spans:
            reached = start
            while reached < stop:
                share = left if workers == 1 else left // (2 * workers)
                size = min(self._size(cell, share), stop - reached)
                yield Span(cell, reached, reached + size)
                reached += size
                left -= size

    def _size(self, cell: int, fair_share: int) -> int:
        """`fair_share` shrinks the last chunks, so that the workers finish together."""
        each = self._game_seconds.get(self._labels[cell].strategy)
        if each is None:
            return 1
        seconds = min(max((monotonic() - self._began) * SHARE_OF_RUN, FIRST_SECONDS), MOST_SECONDS)
        seconds = max(min(seconds, fair_share * each), LEAST_SECONDS)
        return min(max(int(seconds / each), 1), MAX_GAMES)
