"""xlsx, xls and ods."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from reqlint.exchange.files import check_archive, damage_reported, encrypted_error, exchange_extra
from reqlint.exchange.tables.grid import Grid, column_index, even_rows
from reqlint.model import ReqlintError

_Formats = Mapping[tuple[int, int], str]
_MOST_CELLS = 30_000_000
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^<>/]*><(?!/)')
_DIGIT_FORMAT = re.compile(r'(?:"([^"]*)"|((?:\\.)*))(0+)(?:\.(0+))?(%?)')


def grids_of(path: Path) -> list[Grid]:
    with exchange_extra(f"Reading {path.suffix} files"):
        from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    if path.suffix.lower() != ".xls":
        check_archive(path)
        _refuse_stray_cells(path)
    with damage_reported(path, "a workbook"), path.open("rb") as file:
        try:
            workbook = CalamineWorkbook.from_filelike(file)
        except PasswordError as error:
            raise encrypted_error(path) from error
        grids = []
        for about in workbook.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                rows = _rows(path, workbook.get_sheet_by_name(about.name))
                grids.append(Grid(about.name, rows, about.visible != SheetVisibleEnum.Visible))
        return grids


def _refuse_stray_cells(path: Path) -> None:
    """calamine sets memory aside for the whole rectangle around a sheet's values, and aborts if it cannot."""
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            cells = _FILLED_CELL.findall(archive.read(name)) if "worksheets/" in name else []
            last_column = max((letters.decode() for letters, _ in cells), key=column_index, default="A")
            last_row = max((int(row) for _, row in cells), default=1)
            if (column_index(last_column) + 1) * last_row > _MOST_CELLS:
                raise ReqlintError(
                    f"{path}: a sheet has values as far as column {last_column} and row {last_row}; "
                    "delete the stray cells"
                )


def _rows(path: Path, sheet: Any) -> list[list[str]]:
    values = sheet.to_python(skip_empty_area=False)
    has_numbers = any(isinstance(value, float) for row in values for value in row)
    formats = (
        _number_formats(path, sheet.name) if has_numbers and path.suffix.lower() in (".xlsx", ".xlsm") else {}
    )
    rows = even_rows(
        [
            [_shown(value, formats.get((y, x), "")) for x, value in enumerate(row)]
            for y, row in enumerate(values)
        ]
    )
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        # A cell that is merged downwards speaks for each of its rows.
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(row):
                row[left] = rows[top][left]
    return rows


def _number_formats(path: Path, sheet: str) -> _Formats:
    """calamine gives the number 1.1 for a cell that shows 1.10; the format tells the two apart."""
    with exchange_extra("Reading .xlsx files"):
        from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
        cells = load_workbook(file, read_only=True, data_only=True)[sheet]
        cells.reset_dimensions()
        return {
            (cell.row - 1, cell.column - 1): cell.number_format
            for row in cells.iter_rows()
            for cell in row
            if isinstance(cell.value, int | float)
        }


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value).replace("\r\n", "\n").replace("\r", "\n")


def _number(value: float, number_format: str) -> str:
    """With the zeros, the prefix and the percent sign that the format adds, but never rounded."""
    digits = _DIGIT_FORMAT.fullmatch(number_format)
    if not digits:
        return f"{value:.15g}"
    quoted, escaped, whole_zeros, decimal_zeros, percent = digits.groups("")
    written = f"{abs(value) * (100 if percent else 1):.15g}"
    if "e" not in written:
        whole, _, decimals = written.partition(".")
        written = f"{whole.zfill(len(whole_zeros))}.{decimals.ljust(len(decimal_zeros), '0')}".rstrip(".")
    return (quoted or escaped[1::2]) + ("-" if value < 0 else "") + written + percent
