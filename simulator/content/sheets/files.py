"""Grids of cells, in CSV and XLSX files."""

import csv
import datetime as dt
import io
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final
from zipfile import ZipFile

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from simulator.content import limits
from simulator.content.documents import read_bytes, read_text
from simulator.content.problems import ContentError, Problem
from simulator.names import cell_name

Cells = Sequence[Sequence[str | int]]

HELP: Final = "help"  # the sheet that import passes over
_SPARE_ROWS: Final = 200  # below the last item, which have drop-downs too

# A spreadsheet would run text that starts with one of these, so CSV files guard it with an apostrophe.
FORMULA_STARTS: Final = ("=", "+", "-", "@", "'")
# What a spreadsheet writes to CSV for a formula that failed: #REF!, #NAME?, #N/A, Err:502 and their translations.
_ERROR_CODE: Final = re.compile(r"#(?:[¡¿]?[A-ZÀ-Þ][A-ZÀ-Þ/0_]+ ?[!?]|N/?[ADV]|##+)|Err:\d{3}")


@dataclass(frozen=True)
class Spoilt:
    """A cell that should have a value and has none. It matters only in a row and column that are read."""

    reason: str


Cell = str | dt.date | dt.time | dt.timedelta | Spoilt


@dataclass(frozen=True)
class Sheet:
    label: str  # what messages call it
    name: str
    rows: list[list[Cell]]
    hidden: bool = False


def write_csv(path: Path, cells: Cells) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel takes a file with no BOM for Windows-1252
        csv.writer(file).writerows([_guarded(cell) for cell in row] for row in cells)


def _guarded(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and _needs_guard(cell) else cell


def _needs_guard(text: str) -> bool:
    return text.startswith(FORMULA_STARTS) or bool(_ERROR_CODE.fullmatch(text))


def write_xlsx(
    path: Path, sheets: Mapping[str, Cells], choices: Mapping[str, Mapping[str, Sequence[str]]], help_rows: Cells
) -> None:
    """`choices` has the drop-downs, by sheet and heading."""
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
        for x, title in enumerate(cells[0], 1):
            if options := choices[name].get(str(title)):
                _add_drop_down(sheet, get_column_letter(x), len(cells) + _SPARE_ROWS, options)
    _add_help(book.create_sheet(HELP), help_rows)
    book.save(path)


def _add_drop_down(sheet: Any, column: str, rows: int, options: Sequence[str]) -> None:
    """Anything else may still be typed, after a warning, as import reads other spellings too."""
    check = DataValidation(type="list", formula1=f'"{",".join(options)}"', allow_blank=True, errorStyle="warning")
    check.showErrorMessage, check.error = True, f"This column takes {', '.join(options)}."
    check.add(f"{column}2:{column}{rows}")
    sheet.add_data_validation(check)


def _add_help(sheet: Any, rows: Cells) -> None:
    """A row of one cell is a title."""
    for column, width in zip("ABC", (26, 80, 50), strict=True):
        sheet.column_dimensions[column].width = width
    for y, row in enumerate(rows, 1):
        for x, text in enumerate(row, 1):
            cell = sheet.cell(y, x, text or None)
            cell.font = Font(bold=len(row) == 1)
            cell.alignment = Alignment(wrap_text=len(row) > 1, vertical="top")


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
    return Sheet(str(path), path.stem, [[_csv_value(cell.strip()) for cell in row] for row in rows])


def _split(text: str, separator: str, *, strict: bool) -> list[list[str]]:
    tidy = text.replace(f'" {separator}', f'"{separator}')
    return list(csv.reader(io.StringIO(tidy), delimiter=separator, skipinitialspace=True, strict=strict))


def _csv_value(cell: str) -> Cell:
    if _ERROR_CODE.fullmatch(cell):
        return _error(cell)
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell


def _read_xlsx(path: Path) -> list[Sheet]:
    data = io.BytesIO(read_bytes(path))
    try:
        archive = ZipFile(data)
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise ValueError(f"it unpacks to more than the limit of {limits.WORKBOOK_BYTES:,} bytes")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are of no concern here
            values, formulas = (openpyxl.load_workbook(data, data_only=only) for only in (True, False))
        # A script that cannot calculate stores 0 for each formula, and asks for this. openpyxl reports it as always on.
        uncalculated = bool(re.search(rb"fullCalcOnLoad=.(1|true)", archive.read("xl/workbook.xml")))
    except Exception as error:  # noqa: BLE001 - openpyxl lets every kind of error through
        raise ContentError([Problem(f"cannot be read as a workbook: {error}", str(path))]) from None
    return [
        _worksheet(f"{path}[{sheet.title}]", sheet, formulas[sheet.title], uncalculated) for sheet in values.worksheets
    ]


def _worksheet(label: str, values: Any, formulas: Any, uncalculated: bool) -> Sheet:
    # The sheet's own size counts cells that are only formatted, and `iter_rows` would make all those between.
    filled = [cell for cell in formulas._cells.values() if _value(cell.value)]
    height, width = (max((getattr(cell, axis) for cell in filled), default=0) for axis in ("row", "column"))
    if height * width > limits.SHEET_CELLS:
        message = f"reaches to {cell_name(width - 1, height - 1)}, past the limit of {limits.SHEET_CELLS:,} cells"
        raise ContentError([Problem(message, label)])
    rows: list[list[Cell]] = [[""] * width for _ in range(height)]
    for cell in filled:
        saved = values.cell(cell.row, cell.column)
        value = _error(saved.value) if saved.data_type == "e" else _value(saved.value)
        if cell.data_type == "f" and ((not value and saved.data_type == "n") or (uncalculated and value == "0")):
            fix = "recalculate the file in a spreadsheet and save it again"
            value = Spoilt(f"holds a formula with no saved value, as it was never calculated; {fix}")
        rows[cell.row - 1][cell.column - 1] = value
    for merged in values.merged_cells.ranges:
        if merged.min_col == merged.max_col <= width:  # merged downwards, it is the value of each of those rows
            for row in rows[merged.min_row : merged.max_row]:
                row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    return Sheet(label, values.title, rows, hidden=values.sheet_state != "visible")


def _value(value: object) -> Cell:
    if isinstance(value, dt.date | dt.time | dt.timedelta):
        return value
    return "" if value is None else str(value).strip()


def _error(code: str) -> Spoilt:
    return Spoilt(f"holds the spreadsheet's error {code}; mend its formula, or type the value")
