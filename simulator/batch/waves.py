"""Plays a list of cells: in waves, chunk by chunk, until nothing is missing."""

import multiprocessing
import os
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext
from importlib.util import find_spec
from itertools import groupby

import joblib
import polars as pl
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from simulator.batch.cells.cell import Cell
from simulator.batch.cells.commands import replay_command
from simulator.batch.cells.hashes import engine_id, hordesim_version, short_hash
from simulator.batch.cells.limits import checked_jobs, checked_precision, checked_seed, checked_tables
from simulator.batch.cells.span import Span
from simulator.batch.notes import note, note_once_if_slow
from simulator.batch.precision import games_wanted
from simulator.batch.result_tables import as_frame
from simulator.batch.results import Results
from simulator.batch.storage.folders import open_for_writing, run_folder
from simulator.batch.storage.manifest import Manifest
from simulator.batch.storage.stores import FolderStore, MemoryStore, Store
from simulator.batch.workers.chunks import Chunker, gaps
from simulator.batch.workers.pools import Pool, WorkerDiedError, local_workers
from simulator.batch.workers.worker import Order
from simulator.errors import InputError, PlayError

# Before a run of the user's code is resumed, so many of its games are played again for each bot and set of rules.
GAMES_RECHECKED = 3
# Workers may die this often while the run is stuck at one game, before that game is blamed.
MAX_DEATHS = 4


def play_cells(
    cells: Sequence[Cell],
    games: range | Sequence[range] | None = None,
    *,
    precision: float | None = None,
    seed: int,
    tables: Sequence[str] = (),
    jobs: int | None = None,
    scheduler: str | None = None,
    out: str | os.PathLike[str] | None = None,
    progress: bool = True,
    command: str = "",
) -> Results:
    """Plays the indexes in `games` (one range for all cells, or one for each), or from 0 until `precision` is met."""
    order = Order(checked_seed(seed), checked_tables(tables), engine_id())
    jobs, precision = checked_jobs(jobs), checked_precision(precision)
    labels = tuple(cell.label for cell in cells)
    code = short_hash(order.engine, *[(label.bot_hash, label.effect_hashes) for label in labels])
    manifest = Manifest(hordesim_version(), order.engine, order.seed, order.tables, command, labels, code=code)
    folder = None if out is None else run_folder(out)
    with ExitStack() as stack:
        pool = stack.enter_context(_pool(cells, jobs, scheduler))
        store: Store = MemoryStore()
        if folder is not None:
            store = stack.enter_context(open_for_writing(folder, manifest, cells))
            _recheck(store, cells, order, pool)
        note_once_if_slow()
        batch = _Batch(cells, order, pool, store, stack.enter_context(_progress_bar(progress)))
        if precision is not None:
            wanted = batch.play_until(precision)
        else:
            assert games is not None
            ranges = [games] * len(cells) if isinstance(games, range) else games
            wanted = [Span(position, indexes.start, indexes.stop) for position, indexes in enumerate(ranges)]
            batch.play(wanted)
        return Results(
            manifest, {name: batch.scan(name, wanted) for name in ("games", *order.tables)}, cells.__getitem__
        )


def _recheck(saved: FolderStore, cells: Sequence[Cell], order: Order, pool: Pool) -> None:
    """No hash of code sees a data file or a library that the code uses, so a few saved games are played again."""
    early = [span for span in saved.spans() if span.start < GAMES_RECHECKED and not cells[span.cell].is_shipped]
    samples: dict[tuple[str, ...], list[Span]] = {}
    for position, spans in groupby(early, key=lambda span: span.cell):
        label = cells[position].label
        samples.setdefault((label.bot_hash, *label.effect_hashes), list(spans))

    def play_again(spans: Sequence[Span]) -> pl.DataFrame:
        fresh, wanted = MemoryStore(), [span._replace(stop=min(span.stop, GAMES_RECHECKED)) for span in spans]
        _Batch(cells, order, pool, fresh, _progress_bar(False)).play(wanted)
        return fresh.scan("games", fresh.spans()).collect()

    for sample in samples.values():
        before, now = saved.scan("games", sample).filter(pl.col("index") < GAMES_RECHECKED), play_again(sample)
        # A bot that never plays a game the same way twice shows nothing by differing.
        if not now.equals(before.collect()) and now.equals(play_again(sample)):
            bot = cells[sample[0].cell].label.strategy
            raise InputError(
                f"{saved.folder} holds a different run: its first games with {bot} come "
                "out otherwise now, so a file, a library or a setting that the bot or a house rule uses has changed. "
                "Undo that change, or choose another folder."
            )


class _Batch:
    def __init__(self, cells: Sequence[Cell], order: Order, pool: Pool, store: Store, bar: Progress) -> None:
        self._cells = cells
        self._order = order
        self._pool = pool
        self._store = store
        self._bar = bar
        self._task = bar.add_task("games")
        self._chunker = Chunker([cell.label for cell in cells])
        self._deaths: Counter[tuple[int, int]] = Counter()

    def play(self, wanted: Sequence[Span]) -> None:
        """Plays whatever the store lacks of these games."""
        self._store.expect(wanted)
        total = sum(span.games for span in wanted)
        while missing := gaps(wanted, self._store.spans()):
            self._bar.update(self._task, total=total, completed=total - sum(span.games for span in missing))
            try:
                self._play_some(missing)
            except WorkerDiedError as error:
                self._count_death(wanted, error)

    def play_until(self, precision: float) -> list[Span]:
        """Variants of one cell stop together, so that each of their games has its pair."""
        families = defaultdict(list)
        for position, cell in enumerate(self._cells):
            families[cell.label.mission, cell.label.strategy, cell.label.lineup].append(position)
        played = [Span(position, 0, 0) for position in range(len(self._cells))]
        while True:
            wins, wanted = self._wins(played), list(played)
            for family in families.values():
                stop = max(games_wanted(wins[position], played[position].stop, precision) for position in family)
                for position in family:
                    wanted[position] = Span(position, 0, stop)
            if wanted == played:
                return played
            self.play(wanted)
            played = wanted

    def scan(self, table: str, wanted: Sequence[Span]) -> pl.LazyFrame:
        """A folder may hold more games than are wanted now."""
        stored = self._store.spans()
        spans = [span for span in stored if span.start < wanted[span.cell].stop]
        rows = self._store.scan(table, spans)
        if all(span.stop <= wanted[span.cell].stop for span in spans):
            return rows
        stops = {self._cells[span.cell].label.id: span.stop for span in wanted}
        return rows.filter(pl.col("index") < pl.col("cell").replace_strict(stops, return_dtype=pl.Int64))

    def _wins(self, played: Sequence[Span]) -> list[int]:
        won = self.scan("games", played).filter(outcome="win").group_by("cell").len().collect(engine="streaming")
        wins = dict(won.iter_rows())
        return [wins.get(cell.label.id, 0) for cell in self._cells]

    def _play_some(self, missing: Sequence[Span]) -> None:
        spans = self._chunker.cut(missing, self._pool.workers)
        with closing(self._pool.play(spans, self._order)) as chunks:
            for chunk in chunks:
                self._chunker.observe(chunk.span, chunk.seconds)
                label, seed = self._cells[chunk.span.cell].label, self._order.seed
                self._store.add(
                    chunk.span, {name: as_frame(name, rows, label, seed) for name, rows in chunk.tables.items()}
                )
                self._bar.advance(self._task, chunk.span.games)

    def _count_death(self, wanted: Sequence[Span], error: WorkerDiedError) -> None:
        for position, index, _ in gaps(wanted, self._store.spans())[:1]:
            self._deaths[position, index] += 1
            if self._deaths[position, index] >= MAX_DEATHS:
                replay = replay_command(self._cells[position].label, self._order.seed, index)
                raise PlayError(
                    "workers keep dying: a bot or rule may crash Python, or use up the memory. "
                    f"The first game that was not finished is:\n  {replay}"
                ) from error
        note("a worker died; its games are being played again.")
        self._chunker.start_small()


@contextmanager
def _pool(cells: Sequence[Cell], jobs: int | None, scheduler: str | None) -> Iterator[Pool]:
    if scheduler is None:
        workers = jobs or joblib.cpu_count()
        alone = workers == 1 or multiprocessing.current_process().daemon  # which may have no children
        with nullcontext(Pool(cells)) if alone else local_workers(cells, workers) as local:
            yield local
        return
    try:
        from simulator.batch.workers.cluster import connect
    except ModuleNotFoundError as error:
        raise InputError('a scheduler needs Dask: in the hordesim checkout, run pip install ".[dask]"') from error
    with connect(scheduler, cells) as pool:
        yield pool


def _progress_bar(wanted: bool) -> Progress:
    console = Console(stderr=True)
    visible = find_spec("ipywidgets") is not None if console.is_jupyter else sys.stderr.isatty()
    return Progress(
        BarColumn(),
        MofNCompleteColumn(),
        "games",
        TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not (wanted and visible),
    )
