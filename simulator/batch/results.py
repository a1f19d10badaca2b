"""The games of a run, and what they rest on."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING, Any

import polars as pl

from simulator.batch.cells.cell import Cell, Label
from simulator.batch.cells.commands import replay_command
from simulator.batch.cells.limits import checked_count
from simulator.batch.intervals import SeedSums, pooled
from simulator.batch.notes import conditions, conditions_sentence, stand_ins_by_table
from simulator.batch.storage.manifest import Manifest
from simulator.errors import InputError, unknown
from simulator.model.scenario import Scenario

if TYPE_CHECKING:
    import pandas as pd

    GameRow = int | Mapping[str, Any] | pl.DataFrame | pd.DataFrame | pd.Series[Any] | tuple[Any, ...]

# The columns that tell the cells of a run apart.
CELL_COLUMNS = ("mission", "variant", "strategy", "hero_count", "lineup")

_GAMES_AT_ONCE = 2_000_000


class Results:
    """Comes from `run` or `load`. Rows are in the order of the grid's cells, and by `index` within each."""

    def __init__(
        self,
        manifest: Manifest,
        tables: Mapping[str, pl.LazyFrame],
        cell_at: Callable[[int], Cell],
        scenario_of: Callable[[Label], Scenario] | None = None,
    ) -> None:
        self._manifest = manifest
        self._tables = tables
        self._cell_at = cell_at
        self._scenario_of = scenario_of
        self._positions = {label.id: position for position, label in enumerate(manifest.cells)}

    @cached_property
    def games(self) -> pl.DataFrame:
        """One row for each game, all in memory. `scan` reads a saved run without loading it."""
        return self.table("games")

    def table(self, name: str) -> pl.DataFrame:
        """`games`, or one of `heroes`, `rounds` and `usage` if the run was asked for it."""
        return self.scan(name).collect().rechunk()

    def scan(self, name: str = "games") -> pl.LazyFrame:
        if name not in self._tables:
            raise InputError(
                f"this run has no table {name!r}, only {', '.join(self._tables)}; others are asked for with `tables`"
            )
        return self._tables[name]

    def to_pandas(self, name: str = "games") -> "pd.DataFrame":
        return self.table(name).to_pandas()

    def win_rates(self, by: str | Sequence[str] = CELL_COLUMNS) -> pl.DataFrame:
        """For each group: games, wins, timeouts, win_rate, and the 95% interval from low to high.

        A timeout counts as not won. Over several cells, the interval allows for the luck that their games share.
        """
        counts = self._sum_by(by, games=pl.len(), wins=_ended("win").sum(), timeouts=_ended("timeout").sum())
        intervals = [pooled(SeedSums(*sums)) for sums in self._seed_sums(counts).iter_rows()]
        bounds = pl.DataFrame(intervals, schema={"low": float, "high": float}, orient="row")
        return counts.with_columns(win_rate=pl.col("wins") / pl.col("games")).hstack(bounds)

    def summary(self) -> pl.DataFrame:
        """Each cell's win rate, with its mean_rounds and its top_loss: the commonest reason for a lost game."""
        keys = list(CELL_COLUMNS)
        rounds = self._sum_by(keys, mean_rounds=pl.col("rounds").sum())
        losses = self._sum_by([*keys, "reason"], losses=_ended("loss").sum()).filter(pl.col("losses") > 0)
        top = losses.group_by(keys).agg(top_loss=pl.col("reason").get(pl.col("losses").arg_max()))
        rates = self.win_rates(keys).with_columns(rounds["mean_rounds"] / pl.col("games"))
        return rates.join(top, on=keys, how="left", maintain_order="left")

    @property
    def tables(self) -> tuple[str, ...]:
        return tuple(self._tables)

    @property
    def seed(self) -> int:
        return self._manifest.seed

    @property
    def version(self) -> str:
        """Of the hordesim that played the games."""
        return self._manifest.version

    @property
    def command(self) -> str:
        """The shell command that remakes this run."""
        return self._manifest.command

    @property
    def stand_ins(self) -> dict[str, tuple[str, ...]]:
        """The ids of the content that is our own design and not the publisher's, by table."""
        return stand_ins_by_table(self.labels)

    def replay_command(self, row: "GameRow") -> str:
        """The shell command that replays the game of this row, in any form that `replay` takes.

        Warns if another version played the run, since only there does the command give the same game.
        """
        found = self.game_row(row)
        label = self._manifest.cells[self._position(found["cell"])]
        if reason := self._manifest.other_engine():
            warnings.warn(f"this command may not replay the saved game: {reason}", stacklevel=2)
        return replay_command(label, self.seed, found["index"])

    # For the layers above; not public.

    @property
    def manifest(self) -> Manifest:
        return self._manifest

    @property
    def labels(self) -> tuple[Label, ...]:
        """The cells as plain data, in order."""
        return self._manifest.cells

    def cell(self, cell_id: str) -> Cell:
        """The Scenario, bot and rules behind a value of the `cell` column: `.table()` rebuilds any of its games."""
        return self._cell_at(self._position(cell_id))

    def game_row(self, row: Any) -> dict[str, Any]:
        """From its number in `games`, a mapping, a row of pandas, or a dataframe of one row."""
        if hasattr(row, "__index__"):
            row = self.scan().slice(checked_count("row", int(row), 0, len(self) - 1), 1).collect()
        if hasattr(row, "_asdict"):  # from pandas' itertuples
            row = row._asdict()
        elif hasattr(row, "shape") and len(row.shape) == 2:
            if len(row) != 1:
                raise InputError(f"a replay is of one game, but this dataframe has {len(row):,} rows; try .head(1)")
            row = row.row(0, named=True) if isinstance(row, pl.DataFrame) else row.iloc[0]
        if not hasattr(row, "keys") or "cell" not in row or "index" not in row:
            raise InputError("a row of results.games is needed, with its columns `cell` and `index`")
        return {**row, "cell": str(row["cell"]), "index": int(row["index"])}

    def scenario(self, label: Label) -> Scenario:
        """Unlike `cell`, this needs neither the version nor the code that played a saved run."""
        return self._scenario_of(label) if self._scenario_of else self.cell(label.id).scenario

    def __len__(self) -> int:
        return int(self.scan().select(pl.len()).collect().item())

    def __repr__(self) -> str:
        lines = [f"{len(self):,} games, seed {self.seed}", conditions_sentence(conditions(self.labels))]
        return "\n".join([*filter(None, lines), str(self.win_rates())])

    def _repr_html_(self) -> str:
        sentence = conditions_sentence(conditions(self.labels))
        return self.win_rates()._repr_html_() + (f"<p>{escape(sentence)}</p>" if sentence else "")

    def _position(self, cell_id: str) -> int:
        if cell_id not in self._positions:
            raise InputError(unknown("cell", cell_id, self._positions))
        return self._positions[cell_id]

    def _seed_sums(self, counts: pl.DataFrame) -> pl.DataFrame:
        """The SeedSums of each row of counts. Seeds are taken in blocks, so memory does not grow with the games."""
        keys = counts.drop("games", "wins", "timeouts").columns
        games, wins = pl.col("games").cast(pl.Int64), pl.col("wins").cast(pl.Int64)
        if "cell" in keys or len({_values(label, keys) for label in self.labels}) == len(self.labels):
            return counts.select(games, wins, a=games, b=wins, c=wins)  # a seed has one game in each group
        first, last = self.scan().select(first=pl.min("index"), last=pl.max("index")).collect().row(0)
        step = _GAMES_AT_ONCE // len(self.labels)
        products = {"a": (games * games).sum(), "b": (wins * wins).sum(), "c": (wins * games).sum()}
        groups = [pl.lit(0).alias("all"), *keys]
        blocks = [
            self.scan()
            .filter(pl.col("index").is_between(start, start + step, closed="left"))
            .group_by(list(dict.fromkeys([*keys, "index"])))
            .agg(games=pl.len(), wins=_ended("win").sum())
            .group_by(groups)
            .agg(**products)
            .collect(engine="streaming")
            for start in range(first or 0, (last or 0) + 1, step)
        ]
        sums = pl.concat(blocks).group_by("all", *keys).sum()
        joined = counts.with_columns(all=0).join(
            sums, on=["all", *keys], how="left", nulls_equal=True, maintain_order="left"
        )
        return joined.select(games, wins, pl.col(*products).fill_null(0))

    def _sum_by(self, by: str | Sequence[str], **totals: pl.Expr) -> pl.DataFrame:
        """Streams, so that memory does not grow with the games. Groups keep the grid's order."""
        keys = [by] if isinstance(by, str) else list(dict.fromkeys(by))
        columns = self.scan().collect_schema().names()
        for key in keys:
            if key not in columns:
                raise InputError(unknown("column", key, columns))
        by_cell = self.scan().group_by(dict.fromkeys(["cell", *keys]).keys()).agg(**totals).collect(engine="streaming")
        sums = pl.col(*totals).cast(pl.Int64).sum()
        if not keys:
            return by_cell.select(sums)
        in_order = by_cell.sort(pl.col("cell").replace_strict(self._positions, return_dtype=pl.Int64), *keys)
        return in_order.group_by(keys, maintain_order=True).agg(sums)


def _values(label: Label, columns: Sequence[str]) -> tuple[object, ...]:
    return tuple(getattr(label, name) for name in columns if name in CELL_COLUMNS)


def _ended(outcome: str) -> pl.Expr:
    return pl.col("outcome") == outcome
