"""Reading spreadsheets as a pack of whatever differs from the game."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Final

from simulator.content.expansions import expansions, game_and_packs
from simulator.content.loading import build_box, load_box, merge_packs, raise_or_warn
from simulator.content.names import normalize_key
from simulator.content.problems import ContentError, Problem, Severity
from simulator.content.resolve.tables import resolve_box
from simulator.content.schema.enemies import EnemyTable
from simulator.content.schema.pack import CARD_TABLES, FORMAT
from simulator.content.schema.values import says_yes
from simulator.content.sheets.files import HELP, Sheet, Spoilt, read_sheets
from simulator.content.sheets.rows import KEYS, LISTS, MARKS, Row, from_cell, heading, rows_of
from simulator.content.tree import Findings
from simulator.errors import unknown
from simulator.games.registry import GAMES
from simulator.model.value import LEVELS
from simulator.names import cell_name, normalize_id

Rows = dict[str, dict[str, Row]]

_HEADINGS: Final = {
    table: {"id": "id", "new": "new"} | {heading(key): key for key in keys} for table, keys in KEYS.items()
}
_TOTALS: Final = ("total", "totals", "sum")
_ATTACKS: Final = ("attack", "second_attack")
_ATTACK_FLAGS: Final = ("dual", "noisy", "reload")

# The keys whose 0 takes an item out of the game.
_COPIES: Final = {
    **dict.fromkeys(CARD_TABLES, ("count", "starting", "vault")),
    "spawn_cards": ("count",),
    "enemies": ("figures",),
}

# What a blank cell means. In any other column it leaves a new item at its default, and is refused for a known one.
_BLANKS: Final[dict[str, Any]] = {
    **{key: [] for key in (*LISTS, "effects")},
    **dict.fromkeys(("starting", "vault", "door", "armor", "breaks", "xp", "reach", "deflects", "ripostes"), 0),
    **dict.fromkeys(("ambushes", "arrival_moves"), 0),
    **{key: False for key, it in EnemyTable.model_fields.items() if it.default is False and key != "new"},
    "equipment": False,
    **{f"{attack}.{key}": False for attack in _ATTACKS for key in _ATTACK_FLAGS},
    **dict.fromkeys(("blue", "yellow", "orange", "red"), "nothing"),
    "body": "",
    "level": "blue",
}
# 2-Jan, Jan-02, 01/02/2024, 2024-01-02, 01-02, or a date's serial number.
_DATE: Final = re.compile(
    r"(?i)\d+[-/. ]+(?!to\b)[^\W\d]{3,}.*|[^\W\d]{3,}\.?[-/ ]\d+.*|\d+[-/.]\d+[-/.].*|\d+/\d+|0\d-\d+|\d{5}"
)


def import_sheets(paths: Iterable[Path], *, game: str = "", replace: bool = False) -> dict[str, Any]:
    """A pack, as a mapping, that makes the game's items what the sheets say.

    Unless given, the game is the one with most ids in common, with an expansion if the sheets hold most of what it adds
    to a table. Items that a sheet leaves out stay as they are; with `replace` cards leave their decks, enemies the box,
    and heroes their pools.
    """
    paths = list(paths)
    sheets = [sheet for path in paths for sheet in read_sheets(path, _is_header) if sheet.name != HELP]
    if not any(_is_header(row) for sheet in sheets for row in sheet.rows):
        message = "has no header row; one needs the column `id` or `name` and at least one more, as `export` writes"
        raise ContentError(Problem(message, str(path)) for path in paths)
    games = {name: rows_of(load_box(name)) for name in ([game] if game else GAMES)}
    words = {normalize_id(str(cell)) for sheet in sheets for row in sheet.rows for cell in row}
    for name in () if game else expansions():
        # One id in common may be chance, and an expansion changes the whole game.
        tables, base = rows_of(load_box(name)), games[game_and_packs(name)[0]]
        added = [rows.keys() - base[table].keys() for table, rows in tables.items()]
        if any(len(words & ids) > max(len(ids) / 2, 1) for ids in added):
            games[name] = tables
    shared = {name: sum(len(words & rows.keys()) for rows in tables.values()) for name, tables in games.items()}
    if len({game_and_packs(name)[0] for name in shared if shared[name] == max(shared.values())}) > 1:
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
    called_new: set[str] = field(default_factory=set)  # the ids with yes in the column `new`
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
        if sheet.hidden:
            self.problems.append(Problem("is a hidden sheet; unhide it to import it, or delete it", sheet.label))
            return
        if self.is_spoilt(sheet, top, range(len(sheet.rows[top]))):
            return
        header = [normalize_key(str(cell)) for cell in sheet.rows[top]]
        body = [(n, row) for n, row in enumerate(sheet.rows) if n > top and any(row) and row != sheet.rows[top]]
        table = self.table_of(sheet, header)
        self.cells[table] = (sheet.label, 0, "")
        self.rows.setdefault(table, {})
        columns = self.columns(table, header, sheet.label, top)
        named = {normalize_id(str(cell)) for _, row in body for cell in row}
        for y, row in body:
            if any(row[len(header) :]):
                message = "has more cells than the header; put quotes round a cell that holds the separator"
                self.problems.append(Problem(message, sheet.label, y + 1))
                continue
            if self.is_spoilt(sheet, y, [x for key, x in columns.items() if key in ("id", "name")]):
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
            if says_yes(texts.get("new")):
                self.called_new.add(identifier)
            for key, x in columns.items():
                self.cells[f"{path}.{key}"] = (sheet.label, y + 1, f"cell {cell_name(x, y)} ({heading(key)})")
            if identifier not in self.shipped[table] and not replace and identifier not in self.called_new:
                absent = self.shipped[table].keys() - named
                if meant := get_close_matches(identifier, sorted(absent), n=1, cutoff=0.8):
                    self.report(path, f"did you mean {meant[0]!r}? If it is new, say yes in a column `new`")
            self.rows[table][identifier] = self.row(table, identifier, texts)

    def is_spoilt(self, sheet: Sheet, y: int, columns: Iterable[int]) -> bool:
        """Reports those of a row's cells that have lost their value."""
        cells = [(x, cell) for x in columns for cell in sheet.rows[y][x : x + 1] if isinstance(cell, Spoilt)]
        self.problems += [Problem(cell.reason, sheet.label, y + 1, f"cell {cell_name(x, y)}") for x, cell in cells]
        return bool(cells)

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
        word = normalize_id(str(texts.get("id") or texts.get("name", "")))
        if texts.get("id") and (word in self.shipped[table] or says_yes(texts.get("new"))):
            return word
        return next((key for key, row in self.shipped[table].items() if normalize_id(row["name"]) == word), word)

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
        gone = [attack for attack in _ATTACKS if self.has_no_attack(table, identifier, attack, texts)]
        row |= dict.fromkeys(gone, False)
        for key, text in texts.items():
            path = f"{table}.{identifier}.{key}"
            if key in ("id", "new") or key.partition(".")[0] in gone:
                continue
            if isinstance(text, Spoilt):
                self.report(path, text.reason)
            elif not isinstance(text, str) or (key.endswith(".range") and _DATE.fullmatch(text)):
                fix = (
                    'type the range again as "1 to 2"' if key.endswith(".range") else "format it as text and retype it"
                )
                self.report(path, f"holds the date {text}, which the spreadsheet made of what was typed; {fix}")
            elif text:
                try:
                    row[key] = from_cell(table, key, text)
                except ValueError as error:
                    self.report(path, str(error))
            elif (table, key) == ("enemies", "health"):
                row[key] = []
            elif key in _BLANKS and (old is None or old[key] is not None or "." not in key):
                row[key] = _BLANKS[key]
            elif old and old[key] is not None and key not in ("name", "source"):
                self.report(path, f"is blank; type its value, which in the game is {old[key]}")
        return row

    def has_no_attack(self, table: str, identifier: str, attack: str, texts: dict[str, Any]) -> bool:
        """Whether a row's cells for an attack are all blank. A half-filled one is reported, and counts as none."""
        cells = {key.partition(".")[2]: text for key, text in texts.items() if key.startswith(f"{attack}.")}
        had_one = self.shipped[table].get(identifier, {}).get(f"{attack}.type")
        if not any(says_yes(text) if key in _ATTACK_FLAGS else text for key, text in cells.items()):
            return "type" in cells or bool(cells and not had_one)
        needed = ["type", "dice", "accuracy"] if cells.get("type") == "" or not had_one else []
        blank = [f"{attack}.{key}" for key in needed if cells.get(key, had_one or "") == ""]
        if blank:
            names = " and ".join(map(heading, blank))
            message = f"the attack is half filled; fill in {names}, or empty all its cells for no attack"
            self.report(f"{table}.{identifier}.{blank[0]}", message)
        return bool(blank)

    def pack(self, replace: bool) -> dict[str, Any]:
        """Loads all the rows as a pack, which puts each value in its one spelling, and keeps those that changed."""
        pools = self.pools(replace)
        everything = {table: {key: _nested(row) for key, row in rows.items()} for table, rows in self.rows.items()}
        findings = Findings()
        game, expansion = game_and_packs(self.game)
        loaded = rows_of(resolve_box(game, *merge_packs(game, [*expansion, everything], None, findings)))
        self.tell(findings.problems)

        pack: dict[str, Any] = {"format": FORMAT, "game": game, "extends": expansion, "pools": pools}
        for table, rows in self.rows.items():
            old = self.shipped[table]
            changes = {key: _changes(old.get(key), loaded[table][key], row) for key, row in rows.items()}
            unproven = [key for key in old if changes.get(key) and loaded[table][key]["source"] == "stand-in"]
            if unproven:
                self.report(table, f"changed, but still `stand-in` in the column source: {_few(unproven)}", "warning")
            changes |= self.left_out(table, loaded["heroes"], replace)
            pack[table] = {key: _nested(change) for key, change in changes.items() if change}
        # Only now can keys that do nothing be refused: a cell that is as the game has it is no part of the pack.
        build_box(self.game, [pack], None, findings := Findings())
        self.tell(findings.errors)
        raise_or_warn(self.problems)
        return {key: value for key, value in pack.items() if value}

    def tell(self, problems: Iterable[Problem]) -> None:
        """Puts a pack's problems at their cells, and stops if there is any error so far."""
        for problem in problems:
            self.report(problem.key, problem.message, problem.severity)
        if any(problem.severity == "error" for problem in self.problems):
            raise_or_warn(self.problems)

    def left_out(self, table: str, heroes: dict[str, Row], replace: bool) -> dict[str, Row]:
        """The changes to the game's items that have no row. Heroes leave their pools instead."""
        old = self.shipped[table]
        absent = [key for key in old if key not in self.rows[table]]
        if replace and table == "skills":
            for hero in self.rows.get("heroes", heroes):
                if lost := [key for level in LEVELS for key in heroes[hero][f"skills.{level}"] if key in absent]:
                    self.report(
                        table, f"leaves out {_few(lost)}, which {hero} still has; put it back, or change {hero}"
                    )
        if table not in _COPIES or not absent:
            return {}
        if replace:
            return {key: {copies: 0 for copies in _COPIES[table] if old[key][copies]} for key in absent}
        self.report(table, f"leaves out {_few(absent)}, which stay; --replace takes them out", "warning")
        return {}

    def pools(self, replace: bool) -> dict[str, list[str]]:
        """The pools whose members change. They are a column of the heroes, but a table of their own in a pack."""
        before = {hero: row["pools"] for hero, row in self.shipped["heroes"].items()}
        rows = self.rows.get("heroes", {})
        after = {} if replace and rows else dict(before)
        for hero, row in rows.items():
            after[hero] = [normalize_id(name) for name in row.pop("pools", before.get(hero, []))]
        self.check_new_pools(before, after)
        names = sorted({name for pools in (*before.values(), *after.values()) for name in pools})
        old, new = ({name: sorted(h for h in side if name in side[h]) for name in names} for side in (before, after))
        return {name: heroes for name, heroes in new.items() if heroes != old[name]}

    def check_new_pools(self, before: dict[str, list[str]], after: dict[str, list[str]]) -> None:
        """A pool that the game lacks is a slip if it looks like a known one, or takes its only hero out of one."""
        known = {name for pools in before.values() for name in pools}
        members = Counter(name for pools in after.values() for name in pools)
        for hero, pools in after.items():
            for name in (name for name in pools if name not in known and hero not in self.called_new):
                leaves = not set(before.get(hero, ())) <= set(pools)
                if get_close_matches(name, known - set(pools), cutoff=0.7) or (leaves and members[name] == 1):
                    fix = "If it is new, say yes in a column `new`"
                    self.report(f"heroes.{hero}.pools", f"{unknown('pool', name, known)} {fix}")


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
