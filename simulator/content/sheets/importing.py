"""Reading spreadsheets as a pack of whatever differs from the game."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Final

from simulator.content.catalog import GAMES
from simulator.content.loading import build_box, load_box, raise_or_warn
from simulator.content.names import normalize_key
from simulator.content.problems import ContentError, Problem, Severity
from simulator.content.schema.pack import CARD_TABLES, FORMAT, ITEM_TABLES
from simulator.content.sheets.files import Sheet, read_sheets
from simulator.content.sheets.rows import KEYS, LISTS, MARKS, Row, from_cell, heading, rows_of
from simulator.content.tree import Findings
from simulator.names import cell_name, normalize_id

Rows = dict[str, dict[str, Row]]

_HEADINGS: Final = {
    table: {"id": "id", "new": "new"} | {heading(key): key for key in keys} for table, keys in KEYS.items()
}
_TOTALS: Final = ("total", "totals", "sum")
_ATTACKS: Final = ("attack", "second_attack")

# What a blank cell means. In any other column it leaves a new item at its default, and is refused for a known one.
_BLANKS: Final[dict[str, Any]] = {
    **{key: [] for key in (*LISTS, "effects")},
    **dict.fromkeys(("starting", "vault", "door", "armor", "breaks", "xp", "reach", "deflects", "ripostes"), 0),
    **dict.fromkeys(("ambushes", "arrival_moves"), 0),
    **dict.fromkeys(("equipment", "boss", "ignores_armor", "flees", "shields_zone", "drags"), False),
    **{f"{attack}.{key}": False for attack in _ATTACKS for key in ("dual", "noisy", "reload")},
    **dict.fromkeys(("blue", "yellow", "orange", "red"), "nothing"),
    "body": "",
}
# 2-Jan, Jan-02, 01/02/2024, 2024-01-02, 01-02, or a date's serial number.
_DATE: Final = re.compile(
    r"(?i)\d+[-/. ]+(?!to\b)[^\W\d]{3,}.*|[^\W\d]{3,}\.?[-/ ]\d+.*|\d+[-/.]\d+[-/.].*|\d+/\d+|0\d-\d+|\d{5}"
)


def import_sheets(paths: Iterable[Path], *, game: str = "", replace: bool = False) -> dict[str, Any]:
    """A pack, as a mapping, that makes the game's items what the sheets say.

    The game is the one with most ids in common, unless given. Cards that a sheet leaves out stay as they are; with
    `replace` they leave their decks, and heroes leave their pools.
    """
    paths = list(paths)
    sheets = [sheet for path in paths for sheet in read_sheets(path, _is_header)]
    if not any(_is_header(row) for sheet in sheets for row in sheet.rows):
        message = "has no header row; one needs the column `id` or `name` and at least one more, as `export` writes"
        raise ContentError(Problem(message, str(path)) for path in paths)
    games = {name: rows_of(load_box(name)) for name in ([game] if game else GAMES)}
    words = {normalize_id(str(cell)) for sheet in sheets for row in sheet.rows for cell in row}
    shared = {name: sum(len(words & rows.keys()) for rows in tables.values()) for name, tables in games.items()}
    if list(shared.values()).count(max(shared.values())) > 1:
        raise ContentError([Problem(f"could be for either game; add --game {' or '.join(GAMES)}", str(paths[0]))])
    game = max(shared, key=shared.__getitem__)
    reader = _Reader(normalize_id(game), games[game])
    for sheet in sheets:
        reader.read(sheet, replace)
    return reader.pack(replace)


def _is_header(row: Sequence[object]) -> bool:
    cells = {normalize_key(str(cell)) for cell in row}
    return not cells.isdisjoint(("id", "name")) and any(len(cells & known.keys()) > 1 for known in _HEADINGS.values())


@dataclass
class _Reader:
    game: str
    shipped: Rows
    rows: Rows = field(default_factory=dict)
    cells: dict[str, tuple[str, int, str]] = field(default_factory=dict)  # by dotted key: sheet, line and cell
    problems: list[Problem] = field(default_factory=list)

    def report(self, key: str, message: str, severity: Severity = "error") -> None:
        """At the cell of a dotted key, or else of its row."""
        while key and key not in self.cells:
            key = key.rpartition(".")[0]
        label, line, cell = self.cells.get(key, ("the sheets", 0, ""))
        self.problems.append(Problem(message, label, line, cell, severity))

    def read(self, sheet: Sheet, replace: bool) -> None:
        top = next((n for n, row in enumerate(sheet.rows) if _is_header(row)), None)
        if top is None:
            if any(map(any, sheet.rows)):
                self.problems.append(Problem("is skipped, as it has no header row", sheet.label, severity="warning"))
            return
        header = [normalize_key(str(cell)) for cell in sheet.rows[top]]
        body = [(n, row) for n, row in enumerate(sheet.rows) if n > top and any(row) and row != sheet.rows[top]]
        table = self.table_of(sheet, header)
        self.cells[table] = (sheet.label, 0, "")
        columns = self.columns(table, header, sheet.label, top)
        named = {normalize_id(str(cell)) for _, row in body for cell in row}
        for y, row in body:
            if any(row[len(header) :]):
                message = "has more cells than the header; put quotes round a cell that holds the separator"
                self.problems.append(Problem(message, sheet.label, y + 1))
                continue
            texts = {key: row[x] if x < len(row) else "" for key, x in columns.items()}
            identifier = self.identify(table, texts)
            path = f"{table}.{identifier}"
            if identifier not in self.shipped[table] and (sum(map(bool, row)) == 1 or identifier in _TOTALS):
                message = "is skipped, as it looks like a note or a total and not an item"
                self.problems.append(Problem(message, sheet.label, y + 1, severity="warning"))
                continue
            if not identifier or path in self.cells:
                message = f"{identifier!r} is in row {self.cells[path][1]} too" if identifier else "has no id or name"
                self.problems.append(Problem(message, sheet.label, y + 1))
                continue
            self.cells[path] = (sheet.label, y + 1, identifier)
            for key, x in columns.items():
                self.cells[f"{path}.{key}"] = (sheet.label, y + 1, f"cell {cell_name(x, y)} ({heading(key)})")
            if identifier not in self.shipped[table] and not replace and not texts.get("new"):
                absent = self.shipped[table].keys() - named
                if meant := get_close_matches(identifier, sorted(absent), n=1, cutoff=0.8):
                    self.report(path, f"did you mean {meant[0]!r}? If it is new, say yes in a column `new`")
            self.rows.setdefault(table, {})[identifier] = self.row(table, identifier, texts)

    def table_of(self, sheet: Sheet, header: list[str]) -> str:
        """The table that the sheet is named after, or else the one that fits its ids and then its columns best."""
        name = normalize_key(sheet.name)
        ids = {normalize_id(str(cell)) for row in sheet.rows for cell in row}
        return max(
            KEYS,
            key=lambda table: (
                table == name,
                len(_HEADINGS[table].keys() & header),
                len(ids & self.shipped[table].keys()),
                table in name,
            ),
        )

    def identify(self, table: str, texts: dict[str, Any]) -> str:
        name = normalize_id(str(texts.get("name", "")))
        by_name = (key for key, row in self.shipped[table].items() if normalize_id(row["name"]) == name)
        return normalize_id(str(texts.get("id", ""))) or next(by_name, name)

    def columns(self, table: str, header: list[str], label: str, y: int) -> dict[str, int]:
        known = _HEADINGS[table] | {key.replace(".", "_"): key for key in KEYS[table]}
        columns: dict[str, int] = {}
        for x, word in enumerate(header):
            key, cell = known.get(word.replace(".", "_")), f"cell {cell_name(x, y)}"
            if key in columns:
                self.problems.append(Problem(f"the column {word!r} is there twice", label, y + 1, cell))
            elif key:
                columns[key] = x
            elif meant := get_close_matches(word, sorted(known.keys() - header), n=1, cutoff=0.8):
                self.problems.append(
                    Problem(f"unknown column {word!r}; did you mean {meant[0]!r}?", label, y + 1, cell)
                )
            elif word:
                message = f"the column {word!r} is ignored; those of {table} are {', '.join(_HEADINGS[table])}"
                self.problems.append(Problem(message, label, y + 1, cell, "warning"))
        return columns

    def row(self, table: str, identifier: str, texts: dict[str, Any]) -> Row:
        old = self.shipped[table].get(identifier)
        row: Row = {} if old else {"new": True}
        gone = [attack for attack in _ATTACKS if texts.get(f"{attack}.type") == "" and not texts.get(f"{attack}.dice")]
        row |= dict.fromkeys(gone, False)
        for key, text in texts.items():
            path = f"{table}.{identifier}.{key}"
            if key in ("id", "new") or key.partition(".")[0] in gone:
                continue
            if not isinstance(text, str) or (key.endswith(".range") and _DATE.fullmatch(text)):
                fix = (
                    'type the range again as "1 to 2"' if key.endswith(".range") else "format it as text and retype it"
                )
                self.report(path, f"holds the date {text}, which the spreadsheet made of what was typed; {fix}")
            elif text:
                row[key] = from_cell(table, key, text)
            elif (table, key) == ("enemies", "health"):
                row[key] = []
            elif key in _BLANKS and (old is None or old[key] is not None or "." not in key):
                row[key] = _BLANKS[key]
            elif old and old[key] is not None and key not in ("name", "source"):
                self.report(path, f"is blank; type its value, which in the game is {old[key]}")
        return row

    def pack(self, replace: bool) -> dict[str, Any]:
        """Loads all the rows as a pack, which puts each value in its one spelling, and keeps those that changed."""
        pools = self.pools(replace)
        everything = {table: {key: _nested(row) for key, row in rows.items()} for table, rows in self.rows.items()}
        findings = Findings()
        loaded = rows_of(build_box(self.game, [everything], None, findings))
        for problem in findings.problems:
            self.report(problem.key, problem.message, problem.severity)
        if any(problem.severity == "error" for problem in self.problems):
            raise_or_warn(self.problems)

        pack: dict[str, Any] = {"format": FORMAT, "game": self.game, "pools": pools}
        for table, rows in self.rows.items():
            old = self.shipped[table]
            changes = {key: _changes(old.get(key), loaded[table][key], row) for key, row in rows.items()}
            unproven = [key for key in old if changes.get(key) and loaded[table][key]["source"] == "stand-in"]
            if unproven:
                self.report(table, f"changed, but still `stand-in` in the column source: {_few(unproven)}", "warning")
            absent = [key for key in old if key not in rows]
            if absent and table in (*CARD_TABLES, "spawn_cards"):
                if replace:
                    changes |= {
                        key: {k: 0 for k in ("count", "starting", "vault") if old[key].get(k)} for key in absent
                    }
                else:
                    kind = ITEM_TABLES[table]
                    self.report(
                        table, f"leaves out the {kind} {_few(absent)}, which stay; --replace takes them out", "warning"
                    )
            pack[table] = {key: _nested(change) for key, change in changes.items() if change}
        raise_or_warn(self.problems)
        return {key: value for key, value in pack.items() if value}

    def pools(self, replace: bool) -> dict[str, list[str]]:
        """The pools whose members change. They are a column of the heroes, but a table of their own in a pack."""
        before = {hero: row["pools"] for hero, row in self.shipped["heroes"].items()}
        rows = self.rows.get("heroes", {})
        after = {} if replace and rows else dict(before)
        for hero, row in rows.items():
            after[hero] = [normalize_id(name) for name in row.pop("pools", before.get(hero, []))]
        names = sorted({name for pools in (*before.values(), *after.values()) for name in pools})
        old, new = ({name: sorted(h for h in side if name in side[h]) for name in names} for side in (before, after))
        return {name: heroes for name, heroes in new.items() if heroes != old[name]}


def _changes(old: Row | None, new: Row, written: Row) -> Row:
    keys = [key for key in new if key != "pools" and (key not in MARKS or key in written)]
    if old is None:
        given = [key for key in keys if key in written and new[key] is not None]
        return {"new": True} | {key: new[key] for key in given if new[key] != _BLANKS.get(key) or key == "equipment"}
    changed = [key for key in keys if new[key] != old[key]]
    removed = {key.partition(".")[0]: False for key in changed if new[key] is None}
    return removed | {key: new[key] for key in changed if new[key] is not None}


def _nested(row: Row) -> dict[str, Any]:
    item: dict[str, Any] = {}
    for key, value in row.items():
        outer, _, inner = key.partition(".")
        item[outer] = item.get(outer, {}) | {inner: value} if inner else value
    return item


def _few(names: list[str]) -> str:
    return ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")
