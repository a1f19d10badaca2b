"""Why a saved run's memory stays flat. These count the rows held; benchmarks/speed.py measures the megabytes."""

import weakref

import polars as pl
import pytest

import simulator as sim
from simulator.batch.storage.stores import FolderStore
from tests.batch.running import run

CHUNK = 5


@pytest.fixture(autouse=True)
def _small_chunks(monkeypatch):
    monkeypatch.setattr("simulator.batch.workers.chunks.MAX_GAMES", CHUNK)


@pytest.fixture
def heights(monkeypatch):
    """The rows of each frame that polars has brought into memory."""
    collect, seen = pl.LazyFrame.collect, []

    def counting(query, **options):
        frame = collect(query, **options)
        seen.append(frame.height)
        return frame

    monkeypatch.setattr(pl.LazyFrame, "collect", counting)
    return seen


def test_a_chunk_is_let_go_once_it_is_saved(dash, out, monkeypatch):
    add, saved, held = FolderStore.add, [], []

    def watching(store, span, frames):
        held.append(sum(frame() is not None for frame in saved))
        saved.append(weakref.ref(frames["games"]))
        add(store, span, frames)

    monkeypatch.setattr(FolderStore, "add", watching)
    run(dash, out, games=10 * CHUNK)
    assert len(held) >= 10
    assert max(held) == 0


@pytest.mark.parametrize("size", [{"games": 50}, {"precision": 0.2}])
def test_running_resuming_and_summing_up_never_load_the_games(dash, out, heights, size):
    for results in (run(dash, out, **size), run(dash, out, **size), sim.load(out)):
        assert len(results) == results.summary()["games"].item() == results.win_rates()["games"].item() == 50
        assert "Parquet SCAN" in results.scan().explain()
        assert repr(results).startswith("50 games")
    assert max(heights) <= CHUNK
    assert len(results.games) == max(heights) == 50


def test_the_command_prints_its_table_without_loading_the_games(dash, out, heights, hordesim):
    assert hordesim("run", dash, "--strategy", "random", "--games", 50, "--jobs", 1, "--out", out)[0] == 0
    assert max(heights) <= CHUNK
