"""Writing a game's items as spreadsheets."""

from pathlib import Path
from typing import Final

from simulator.content.loading import Packs, load_box
from simulator.content.names import normalize_key
from simulator.content.sheets.files import Cells, write_csv, write_xlsx
from simulator.content.sheets.guide import choices, help_rows
from simulator.content.sheets.rows import KEYS, Row, heading, rows_of, to_cell
from simulator.errors import InputError, cannot_write, exists_already, unknown

# Columns that are written even when every row has the same value.
_ALWAYS: Final = ("name", "count", "health", "level", "effects", "source", "stand_ins")


def export_sheets(game: str, path: Path, *, packs: Packs = (), table: str = "", overwrite: bool = False) -> list[Path]:
    """Writes a workbook (.xlsx), one table (.csv) or a folder of CSV files, and gives the files written."""
    box = load_box(game, packs)
    tables = {name: _cells(name, rows) for name, rows in rows_of(box).items() if rows}
    suffix = path.suffix.lower()
    if suffix not in ("", ".csv", ".xlsx"):
        raise InputError(f"cannot write {path}; give a .xlsx file, a .csv file, or a folder for CSV files")
    if suffix == ".csv" and not table and normalize_key(path.stem) not in tables:
        raise InputError(f"a CSV file holds one table; choose it with --table ({', '.join(tables)}), or give a folder")
    if name := normalize_key(table or (path.stem if suffix == ".csv" else "")):
        if name not in tables:
            raise InputError(unknown("table", name, tables))
        tables = {name: tables[name]}
    files = [path] if suffix else [path / f"{name}.csv" for name in tables]
    try:
        if not overwrite and (there := next((file for file in files if file.exists()), None)):
            raise InputError(exists_already(there))
        files[0].parent.mkdir(parents=True, exist_ok=True)
        if suffix == ".xlsx":
            write_xlsx(path, tables, {name: choices(name) for name in tables}, help_rows(box, list(tables)))
        else:
            for file, cells in zip(files, tables.values(), strict=True):
                write_csv(file, cells)
    except OSError as error:
        raise InputError(cannot_write(files[0], error)) from None
    return files


def _cells(table: str, rows: dict[str, Row]) -> Cells:
    """Columns of which the game makes no use are left out, though they can be added by hand."""
    keys = [key for key in KEYS[table] if key in _ALWAYS or any(_in_use(key, row) for row in rows.values())]
    if table == "objects":  # nobody holds one
        keys.remove("level")
    body = [[identifier, *(to_cell(key, row[key]) for key in keys)] for identifier, row in rows.items()]
    return [["id", *map(heading, keys)], *body]


def _in_use(key: str, row: Row) -> bool:
    if key == "door_noisy":
        return bool(row["door"]) or not row[key]
    return row[key] == [] if key == "equipment" and not row[key] else row[key] not in (None, 0, "", [], "any", "blue")
