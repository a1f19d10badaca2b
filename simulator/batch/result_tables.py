"""The columns of the result tables."""

import io
from collections.abc import Mapping
from typing import Any

import polars as pl

from simulator.batch.cells.cell import Label
from simulator.batch.cells.hashes import hordesim_version
from simulator.play.columns import GAME_COLUMNS, HERO_COLUMNS, ROUND_COLUMNS, USAGE_COLUMNS

ColumnDocs = Mapping[str, tuple[Any, str]]

# Every table starts with these. `cell` and `index` together name a game.
KEY_COLUMNS: ColumnDocs = {
    "game": (str, "The game's id."),
    "mission": (str, "The mission's id."),
    "variant": (str, "`baseline`, or the variant's name."),
    "strategy": (str, "The bot."),
    "hero_count": (int, "Heroes at the start."),
    "lineup": (str, "The line-up asked for, as `--heroes` takes it: `4`, `ann,silas` or `ann,+3`."),
    "cell": (str, "An id for all of the above, with the content."),
    "seed": (int, "The run's seed."),
    "index": (int, "The game's number in its cell, from 0."),
}
ORIGIN_COLUMNS: ColumnDocs = {
    "version": (str, "The version of hordesim that played the game."),
    "content_hash": (str, "A hash of the map, cards and rule parameters."),
}
TABLES: Mapping[str, ColumnDocs] = {
    "games": {**KEY_COLUMNS, **GAME_COLUMNS, **ORIGIN_COLUMNS},
    "heroes": {**KEY_COLUMNS, **HERO_COLUMNS},
    "rounds": {**KEY_COLUMNS, **ROUND_COLUMNS},
    "usage": {**KEY_COLUMNS, **USAGE_COLUMNS},
}

_FROM_LABEL = ("game", "mission", "variant", "strategy", "hero_count", "lineup", "content_hash")
_SCHEMAS = {table: pl.Schema({name: kind for name, (kind, _) in docs.items()}) for table, docs in TABLES.items()}

# For runs that were saved without these columns. Any other column that they lack is null.
_DERIVED = {"won": pl.col("outcome") == "win", "team": pl.col("heroes").list.sort().list.join(",")}


def with_every_column(table: str, saved: pl.LazyFrame) -> pl.LazyFrame:
    """An earlier version's rows in today's shape."""
    schema, present = _SCHEMAS[table], saved.collect_schema().names()
    missing = {name: _DERIVED.get(name, pl.lit(None, kind)) for name, kind in schema.items() if name not in present}
    return saved.with_columns(**missing).select(*schema, pl.exclude(*schema)) if missing else saved


def empty_frame(table: str) -> pl.DataFrame:
    return pl.DataFrame(schema=_SCHEMAS[table])


def as_frame(table: str, columns: bytes, label: Label, seed: int) -> pl.DataFrame:
    """A worker's columns, with those that are the same throughout its cell."""
    schema = _SCHEMAS[table]
    shared = {name: getattr(label, name) for name in _FROM_LABEL}
    shared |= {"cell": label.id, "seed": seed, "version": hordesim_version()}
    lists = {name: pl.List(kind) for name, kind in schema.items() if name not in shared}
    # Series by series, since planning a query would take longer than reading a small chunk does.
    own = {column.name: column[0] for column in pl.read_json(io.BytesIO(columns), schema=lists)}
    if own["index"] is None:
        return empty_frame(table)
    size = len(own["index"])
    return pl.DataFrame(
        {
            name: own[name] if name in own else pl.Series([shared[name]], dtype=kind).new_from_index(0, size)
            for name, kind in schema.items()
        }
    )
