"""A table's log of plays: a row for each game."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple, TypeAlias, TypeVar

import polars as pl

from simulator.analysis.skill.levels import setup_of
from simulator.analysis.skill.log_quests import QuestFinder
from simulator.analysis.skill.log_values import heroes_of, is_blank, may_be_time_of_day, minutes_of, result_of
from simulator.batch.cells.cell import Cell
from simulator.batch.one_game import one_cell
from simulator.batch.outputs import reading
from simulator.content import ContentError, Problem, Reference
from simulator.content.sheets import files
from simulator.errors import InputError, unknown
from simulator.names import cell_name, normalize_id, typed_path
from simulator.play import is_effect
from simulator.play.house.shipped import HOUSE_RULES

if TYPE_CHECKING:
    import pandas as pd

PlaysSpec: TypeAlias = "str | os.PathLike[str] | pl.DataFrame | pd.DataFrame"
Value = TypeVar("Value")

MOST_SETUPS: Final = 200

# The headings that each column may have; of several, the first listed is read. `players` is not among them, since
# one person may play several heroes.
_HEADINGS: Final = {
    "quest": ("quest", "quest-name", "mission", "mission-name", "scenario", "quests", "missions"),
    "heroes": ("hero-count", "heroes", "survivors", "survivor-count", "heros", "characters"),
    "result": ("result", "outcome", "won", "win", "won-lost", "win-loss", "win-lose", "w-l", "victory", "results"),
    "minutes": ("minutes", "mins", "min", "duration", "length", "play-time", "playtime", "hours", "time"),
    "packs": ("packs", "pack"),
}
_UNIT: Final = re.compile(r"\b(?:(h|hrs?|hours?)|min|mins|minutes)\b")
_TOTALS: Final = {"total", "totals", "sum", "average", "mean", "win-rate", "count"}


class Play(NamedTuple):
    setup: str
    won: bool
    minutes: float | None


@dataclass
class Log:
    file: str  # as it would be typed
    plays: list[Play] = field(default_factory=list)
    cells: dict[str, Cell] = field(default_factory=dict)  # by set-up
    unfinished: int = 0  # rows with no result, which are left out
    without_heroes: int = 0  # games that are taken to have their quest's own number


@reading()
def read_log(plays: PlaysSpec, asked: Iterable[Reference] = ()) -> Log:
    """`asked` are missions that the log may name besides the shipped ones. Raises ContentError with every bad row."""
    if isinstance(plays, str | os.PathLike):
        path = typed_path(plays)
        label, folder, sheets = str(path), path if os.path.isdir(path) else path.parent, _sheets_of(path)  # noqa: PTH112
    else:
        label, folder, sheets = "plays", Path(), [_sheet_of_frame(plays)]
    reader = _Reader(QuestFinder(folder, asked), label if isinstance(plays, str | os.PathLike) else "LOG.csv")
    headed = [sheet for sheet in sheets if any(map(_is_header, sheet.rows))]
    if not headed:
        raise InputError(f"{label} has no row of headings: a log needs the columns quest, heroes and result")
    for sheet in headed:
        reader.read(sheet)
    if reader.problems:
        raise ContentError(reader.problems)
    if not reader.log.plays:
        raise InputError(f"{label} holds no game with a result")
    return reader.log


def _sheets_of(path: Path) -> list[files.Sheet]:
    sheets = files.read_sheets(path, _is_header)
    for sheet in sheets:
        if sheet.hidden and any(map(_is_header, sheet.rows)):
            raise InputError(f"{sheet.label} is a hidden sheet; unhide it to count its games, or delete it")
    return sheets


def _sheet_of_frame(frame: "pl.DataFrame | pd.DataFrame") -> files.Sheet:
    if not hasattr(frame, "columns"):
        raise InputError(f"plays must be a CSV or XLSX file, or a dataframe, not {frame!r}")
    table = frame if isinstance(frame, pl.DataFrame) else frame.astype(object).where(frame.notna(), None)
    rows = table.rows() if isinstance(table, pl.DataFrame) else table.to_numpy().tolist()

    def text(value: object) -> str:
        return ", ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value).strip()

    return files.Sheet("plays", "plays", [[text(value) for value in row] for row in [frame.columns, *rows]])


def _heading(cell: object) -> str:
    """Without a unit in brackets, or the words that say that it is a count."""
    text = str(cell).lower()
    if re.match(r"time\b", text) and (_UNIT.search(text) or re.search("played|taken", text)):
        return "duration"
    words = "-".join(re.findall(r"[^\W_]+", re.sub(r"[(\[].*", "", text)))
    return re.sub(r"^((number|num|no|nr)-)?(of-)?|-(in-)?(minutes|mins?|hours)$|-played$", "", words)


def _is_header(row: Sequence[object]) -> bool:
    headings = set(map(_heading, row))
    return all(headings.intersection(_HEADINGS[column]) for column in ("quest", "result"))


def _is_game(row: Sequence[object], columns: dict[str, int]) -> bool:
    """A row with `Scenario` in some other column and `Won` as its result has the words of a header too."""
    cells = {column: _heading(row[x]) for column, x in columns.items() if x < len(row)}
    is_result = cells.get("result") in _HEADINGS["result"]
    return is_result and all(cells.get("quest") not in names for names in _HEADINGS.values())


class _Reader:
    def __init__(self, quests: QuestFinder, file: str) -> None:
        self.log = Log(file)
        self.problems: list[Problem] = []
        self._quests = quests
        self._loaded: dict[tuple[str, int | None, str], Cell | InputError] = {}

    def read(self, sheet: files.Sheet) -> None:
        header: list[files.Cell] = []
        columns: dict[str, int] = {}
        for y, row in enumerate(sheet.rows):
            if _is_header(row) and not _is_game(row, columns):
                header, columns = row, _columns(row, f"{sheet.label}:{y + 1}")
            elif header and any(row):
                try:
                    self._add(_Row(sheet.label, y, row, header, columns))
                except ContentError as error:
                    self.problems += error.problems
            if len(self._loaded) > MOST_SETUPS:
                raise InputError(f"{sheet.label} names more than the limit of {MOST_SETUPS} quests and hero counts")

    def _add(self, row: "_Row") -> None:
        if row.is_total:
            return
        if any(row.cells[len(row.header) :]):
            message = "has more cells than the headings; put quotes round a cell that holds the separator"
            raise ContentError([Problem(message, row.label, row.y + 1)])
        won = row.read("result", result_of)
        if won is None:
            self.log.unfinished += not row.read("quest", is_blank)
            return
        heroes, packs = (
            row.read("heroes", heroes_of),
            row.read("packs", lambda cell: "" if is_blank(cell) else str(cell)),
        )
        count = len(heroes) if isinstance(heroes, list) else heroes
        cell = row.read("quest", lambda quest: self._cell(quest, count, packs))
        if isinstance(heroes, list):
            row.read("heroes", lambda _: _check_names(heroes, cell))
        minutes = row.read("minutes", row.minutes_of)
        self.log.cells.setdefault(setup_of(cell.label), cell)
        self.log.plays.append(Play(setup_of(cell.label), won, minutes))
        self.log.without_heroes += heroes is None

    def _cell(self, quest: files.Cell, count: int | None, packs: str) -> Cell:
        if is_blank(quest):
            raise InputError("this game has a result but no quest")
        key = str(quest).lower(), count, packs
        if key not in self._loaded:
            try:
                rules = [self._pack(name.strip()) for name in re.split("[,;+]", packs) if name.strip()]
                self._loaded[key] = one_cell(self._quests.find(str(quest)), heroes=count, rules=rules)
            except InputError as error:
                self._loaded[key] = error
        if isinstance(found := self._loaded[key], InputError):
            raise found
        return found

    def _pack(self, name: str) -> Reference:
        if is_effect(name) and normalize_id(name) not in HOUSE_RULES:
            raise InputError(f"{name!r} is Python code, which a log cannot run; name only packs")
        return (name.lower().endswith(".toml") and self._quests.file(name)) or name


@dataclass(frozen=True)
class _Row:
    label: str
    y: int
    cells: list[files.Cell]
    header: list[files.Cell]
    columns: dict[str, int]

    @property
    def is_total(self) -> bool:
        """A game may start with such a word too, under a heading such as `How it felt`."""
        if _heading(first := next(filter(None, self.cells))) not in _TOTALS:
            return False
        with suppress(ContentError):
            return self.read("quest", lambda cell: cell in (first, "")) or self.read("result", result_of) is None
        return True

    def minutes_of(self, cell: files.Cell) -> float | None:
        """The heading may give the unit. Under a bare `time`, a clock's reading is passed over."""
        heading = normalize_id(str(self.header[self.columns["minutes"]])) if "minutes" in self.columns else ""
        if _heading(heading) == "time" and may_be_time_of_day(cell):
            return None
        unit = _UNIT.search(heading)
        return minutes_of(cell, in_hours=bool(unit and unit[1]))

    def read(self, column: str, reader: Callable[[files.Cell], Value]) -> Value:
        """An error is told with its place."""
        x = self.columns.get(column, len(self.cells))
        cell = self.cells[x] if x < len(self.cells) else ""
        try:
            if isinstance(cell, files.Spoilt):
                raise InputError(cell.reason)
            return reader(cell)
        except InputError as error:
            place = f"cell {cell_name(x, self.y)}"
            raise ContentError([Problem(str(error), self.label, self.y + 1, place)]) from None


def _columns(header: Sequence[object], place: str) -> dict[str, int]:
    headings = [_heading(cell) for cell in header]
    columns = {}
    for column, names in _HEADINGS.items():
        if name := next((name for name in names if name in headings), None):
            if headings.count(name) > 1:
                raise InputError(f"{place}: two columns are headed {name!r}; rename the one that should not be read")
            columns[column] = headings.index(name)
    return columns


def _check_names(names: Sequence[str], cell: Cell) -> None:
    known = {normalize_id(name) for hero in cell.scenario.characters for name in (hero.id, hero.name)}
    for name in names:
        if name not in known:
            raise InputError(unknown("hero", name, known))
