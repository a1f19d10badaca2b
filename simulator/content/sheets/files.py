"""Grids of cells, in CSV and XLSX files."""

import csv
import datetime as dt
import io
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final
from zipfile import ZipFile

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from simulator.content import limits
from simulator.content.documents import read_bytes, read_text
from simulator.content.problems import ContentError, Problem

Cells = Sequence[Sequence[str | int]]

# A spreadsheet would run text that starts with one of these, so CSV files guard it with an apostrophe.
FORMULA_STARTS: Final = ("=", "+", "-", "@", "'")


@dataclass(frozen=True)
class Sheet:
    """Cells hold text, except those that a spreadsheet stored as dates."""

    label: str  # what messages call it
    name: str
    rows: list[list[str | dt.date | dt.time | dt.timedelta]]


def write_csv(path: Path, cells: Cells) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel takes a file with no BOM for Windows-1252
        csv.writer(file).writerows([_guarded(cell) for cell in row] for row in cells)


def _guarded(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell


def write_xlsx(path: Path, sheets: Mapping[str, Cells]) -> None:
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "B2"
        for x, column in enumerate(zip(*cells, strict=True), 1):
            sheet.column_dimensions[get_column_letter(x)].width = min(60, 2 + max(len(str(cell)) for cell in column))
            for y, value in enumerate(column, 1):
                cell = sheet.cell(y, x, None if value == "" else value)
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s" if value else "n", "@"
            sheet.cell(1, x).font = Font(bold=True)
    book.save(path)


def read_sheets(path: Path, is_header: Callable[[Sequence[object]], bool]) -> list[Sheet]:
    """The sheets of a workbook, of a CSV file, or of a folder of CSV files."""
    if path.is_dir():
        return [_read_csv(file, is_header) for file in sorted(path.iterdir()) if file.suffix.lower() == ".csv"]
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise ContentError([Problem(f"cannot read {path.suffix} files; save it as .xlsx or .csv", str(path))])
    return _read_xlsx(path) if path.suffix.lower() in (".xlsx", ".xlsm") else [_read_csv(path, is_header)]


def _read_csv(path: Path, is_header: Callable[[Sequence[object]], bool]) -> Sheet:
    text = read_text(path)
    try:
        # The separator is the one under which a header appears. Sniffing is misled by titles above it.
        separator = next((mark for mark in ",;\t|" if any(map(is_header, _split(text, mark, strict=False)))), ",")
        rows = _split(text, separator, strict=True)
    except csv.Error as error:
        raise ContentError([Problem(f"is not valid CSV: {error}; is a quote left open?", str(path))]) from None
    return Sheet(str(path), path.stem, [[_unguarded(cell.strip()) for cell in row] for row in rows])


def _split(text: str, separator: str, *, strict: bool) -> list[list[str]]:
    tidy = text.replace(f'" {separator}', f'"{separator}')
    return list(csv.reader(io.StringIO(tidy), delimiter=separator, skipinitialspace=True, strict=strict))


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def _read_xlsx(path: Path) -> list[Sheet]:
    data = io.BytesIO(read_bytes(path))
    try:
        if sum(part.file_size for part in ZipFile(data).infolist()) > limits.WORKBOOK_BYTES:
            raise ValueError(f"it unpacks to more than the limit of {limits.WORKBOOK_BYTES:,} bytes")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are of no concern here
            values, formulas = (openpyxl.load_workbook(data, data_only=only) for only in (True, False))
    except Exception as error:  # noqa: BLE001 - openpyxl lets every kind of error through
        raise ContentError([Problem(f"cannot be read as a workbook: {error}", str(path))]) from None
    return [_worksheet(f"{path}[{sheet.title}]", sheet, formulas[sheet.title]) for sheet in values.worksheets]


def _worksheet(label: str, values: Any, formulas: Any) -> Sheet:
    if values.max_row * values.max_column > limits.SHEET_CELLS:
        raise ContentError([Problem(f"has more than the limit of {limits.SHEET_CELLS:,} cells", label)])
    rows = [[_value(cell.value) for cell in row] for row in values.iter_rows(min_row=1, min_col=1)]
    for cell in (cell for row in formulas.iter_rows() for cell in row if cell.data_type == "f"):
        if values[cell.coordinate].value is None and values[cell.coordinate].data_type == "n":
            message = "holds a formula with no saved value; open the file in a spreadsheet and save it again"
            raise ContentError([Problem(message, label, key=f"cell {cell.coordinate}")])
    for merged in values.merged_cells.ranges:
        if merged.min_col == merged.max_col:  # merged downwards, it is the value of each of those rows
            for row in rows[merged.min_row : merged.max_row]:
                row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    return Sheet(label, values.title, rows)


def _value(value: object) -> str | dt.date | dt.time | dt.timedelta:
    if isinstance(value, dt.date | dt.time | dt.timedelta):
        return value
    return "" if value is None else str(value).strip()
