"""Cutting a run into chunks."""

from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.batch.cells.grid import Grid
from simulator.batch.cells.span import Span
from simulator.batch.workers.chunks import MAX_GAMES, Chunker, gaps

spans = st.builds(
    lambda cell, start, size: Span(cell, start, start + size), st.integers(0, 1), st.integers(0, 20), st.integers(1, 9)
)


def games_of(many):
    return [(span.cell, index) for span in many for index in range(span.start, span.stop)]


@settings(max_examples=100)
@given(spans, st.lists(spans))
def test_gaps_are_exactly_the_games_not_done(wanted, done):
    assert games_of(gaps([wanted], done)) == [game for game in games_of([wanted]) if game not in games_of(done)]


def test_chunks_cover_the_games_once_and_suit_each_bot(dash):
    chunker = Chunker([cell.label for cell in Grid(dash, strategy=["idle", "random"]).cells()])
    wanted = [Span(0, 0, 50_000), Span(1, 5, 30)]
    chunks = []
    for chunk in chunker.cut(wanted, workers=2):
        chunker.observe(chunk, chunk.games * (0.00001, 60)[chunk.cell])
        chunks.append(chunk)
    assert games_of(chunks) == games_of(wanted)
    assert [max(chunk.games for chunk in chunks if chunk.cell == cell) for cell in (0, 1)] == [MAX_GAMES, 1]
