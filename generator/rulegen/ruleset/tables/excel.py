"""Excel's two formats. They store a number and its format code, and not the text that is shown."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from typing import Any

from rulegen.ruleset import limits
from rulegen.ruleset.tables.cells import Cell, too_many_cells
from rulegen.ruleset.tables.number_formats import Locale, show_number

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_DAYS_TO_1904 = 1462  # where old Macs begin to count


class _Walk:
    """The libraries go through every row and cell up to the last that has a style, also the empty ones."""

    def __init__(self, name: str) -> None:
        self._name, self._left = name, 15 * limits.CELLS

    def step(self, count: int) -> None:
        self._left -= count
        if self._left < 0:
            raise too_many_cells(self._name)


def xlsx_sheets(parts: Mapping[str, bytes], name: str, locale: Locale) -> Iterator[tuple[str, Iterator[Cell]]]:
    from openpyxl import load_workbook

    # Packed anew, so that the library sees only what was held to the limits.
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in parts.items():
            archive.writestr(path, data)
    # The library gives a formula or its value, never both, and warns of all that it could not save again.
    views = (True, False) if any(map(_FORMULA.search, parts.values())) else (True,)
    walk = _Walk(name)
    with warnings.catch_warnings(action="ignore"):
        books = [load_workbook(packed, read_only=True, data_only=view, keep_links=False) for view in views]
        for sheets in zip(*(book.worksheets for book in books), strict=True):
            if sheets[0].sheet_state == "visible":
                yield sheets[0].title, _xlsx_cells(sheets, walk, locale)


def _xlsx_cells(views: tuple[Any, ...], walk: _Walk, locale: Locale) -> Iterator[Cell]:
    for view in views:
        view.reset_dimensions()  # the size that a sheet declares is often wrong
    for number, rows in enumerate(zip(*(view.iter_rows() for view in views), strict=True), 1):
        walk.step(1 + len(rows[0]))
        for cell, written in zip(rows[0], rows[-1], strict=True) if rows[0] else ():
            if cell.value is not None:
                fault = "table.error" if cell.data_type == "e" else ""
                yield Cell(number, cell.column, _xlsx_text(cell, locale), bool(cell.font.b), fault)
            elif written.data_type == "f" and cell.data_type == "n":
                yield Cell(number, cell.column, "=", fault="table.no_value")


def _xlsx_text(cell: Any, locale: Locale) -> str:
    from openpyxl.utils.datetime import to_excel
    from openpyxl.utils.escape import unescape

    value = cell.value
    if isinstance(value, str):
        return unescape(value)
    if isinstance(value, bool):
        return str(locale[str(value).lower()])
    number = to_excel(value) if isinstance(value, date | time | timedelta) else value  # type: ignore[no-untyped-call]
    return show_number(number, cell.number_format, locale)


def xls_sheets(data: bytes, name: str, locale: Locale) -> Iterator[tuple[str, Iterator[Cell]]]:
    import xlrd.compdoc

    _refuse_circles(xlrd.compdoc.CompDoc(data, logfile=io.StringIO()).SSAT)
    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    )
    walk = _Walk(name)
    for number in range(book.nsheets):
        sheet = book.sheet_by_index(number)
        walk.step(sheet.nrows + sum(map(sheet.row_len, range(sheet.nrows))))
        if not sheet.visibility:
            yield sheet.name, _xls_cells(book, sheet, locale)
        book.unload_sheet(number)


def _refuse_circles(next_sectors: list[int]) -> None:
    """The library would follow a small file's sectors for ever, if damage has joined them in a circle."""
    chains: dict[int, int] = {}
    for first in range(len(next_sectors)):
        sector = first
        while 0 <= sector < len(next_sectors) and sector not in chains:
            chains[sector], sector = first, next_sectors[sector]
        if chains.get(sector) == first:
            raise ValueError("the sectors form a circle")


def _xls_cells(book: Any, sheet: Any, locale: Locale) -> Iterator[Cell]:
    import xlrd

    for row in range(sheet.nrows):
        for column, (kind, value) in enumerate(zip(sheet.row_types(row), sheet.row_values(row), strict=True)):
            if value == "":
                continue
            style = book.xf_list[sheet.cell_xf_index(row, column)]
            if kind == xlrd.XL_CELL_ERROR:
                value = xlrd.error_text_from_code[value]
            elif kind == xlrd.XL_CELL_BOOLEAN:
                value = locale["true" if value else "false"]
            elif kind != xlrd.XL_CELL_TEXT:
                code = book.format_map[style.format_key].format_str or "General"
                from_1904 = book.datemode and kind == xlrd.XL_CELL_DATE and re.search("(?i)[dy]", code)
                value = show_number(value + (_DAYS_TO_1904 if from_1904 else 0), code, locale)
            bold = book.font_list[style.font_index].weight >= 700
            yield Cell(row + 1, column + 1, value, bold, "table.error" if kind == xlrd.XL_CELL_ERROR else "")
