"""OpenDocument spreadsheets, which store each cell's text as it was shown.

Read here and not by a library, since those spell out every repeated row and column, or drop the text.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from rulegen.ruleset.tables.cells import Cell, too_many_cells
from rulegen.ruleset.tables.number_formats import Locale

_OFFICE, _STYLE, _TABLE, _TEXT, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("office", "style", "table", "text", "xsl-fo-compatible")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_LAST_COLUMN = 16_384
_NUMBER = re.compile(r"\d(?:[\d.,]|\s(?=\d{3}\b))*(?<=\d)")


def sheets(content: bytes, name: str, locale: Locale) -> Iterator[tuple[str, Iterator[Cell]]]:
    root = fromstring(content)
    bold = _styles_with(root, f"{_FO}font-weight", "bold")
    hidden = _styles_with(root, f"{_TABLE}display", "false")
    for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") not in hidden:
            yield table.get(f"{_TABLE}name", "?"), _cells(table, name, bold, locale)


def _styles_with(root: Element, attribute: str, value: str) -> set[str]:
    styles = root.iterfind(f"{_OFFICE}automatic-styles/{_STYLE}style")
    return {each.get(f"{_STYLE}name", "") for each in styles if any(part.get(attribute) == value for part in each)}


def _repeated(elements: Iterator[Element], what: str) -> Iterator[tuple[range, Element]]:
    """Each row or cell, with the numbers that it stands for."""
    start = 1
    for element in elements:
        end = start + max(1, int(element.get(f"{_TABLE}number-{what}-repeated", 1)))
        yield range(start, end), element
        start = end


def _cells(table: Element, name: str, bold: set[str], locale: Locale) -> Iterator[Cell]:
    column_styles: list[str | None] = []
    for columns, element in _repeated(table.iter(f"{_TABLE}table-column"), "columns"):
        count = min(columns.stop - 1, _LAST_COLUMN) - len(column_styles)
        column_styles += [element.get(f"{_TABLE}default-cell-style-name")] * count
    for rows, row in _repeated(table.iter(f"{_TABLE}table-row"), "rows"):
        found = []
        for columns, cell in _repeated(iter(row), "columns"):
            text, fault = _shown(cell, locale)
            if text and columns.stop > _LAST_COLUMN + 1:
                raise too_many_cells(name)
            for column in columns if text else ():
                usual = column_styles[column - 1] if column <= len(column_styles) else None
                found.append((column, text, cell.get(f"{_TABLE}style-name", usual) in bold, fault))
        yield from (Cell(number, *each) for number in (rows if found else ()) for each in found)


def _shown(cell: Element, locale: Locale) -> tuple[str, str]:
    """The text, and the cell's fault if it has one."""
    kind = cell.get(f"{_OFFICE}value-type")
    paragraphs = cell.findall(f"{_TEXT}p")
    text = "\n".join(map(_text, paragraphs)).strip()
    if cell.get(f"{_CALC}value-type") == "error":
        return text, "table.error"
    if cell.get(f"{_TABLE}formula") and kind is None and not paragraphs:
        return "=", "table.no_value"
    if kind == "boolean":
        return locale["true" if cell.get(f"{_OFFICE}boolean-value") == "true" else "false"], ""
    if kind in ("float", "percentage", "currency"):
        stored = cell.get(f"{_OFFICE}value", "0")
        value = abs(float(stored)) * (100 if kind == "percentage" else 1)
        text = _NUMBER.sub(lambda found: _in_locale(found[0], value, locale), text if paragraphs else stored, count=1)
    return text, ""


def _text(element: Element) -> str:
    inner = ((_SPACES.get(child.tag) or _text(child)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner)


def _in_locale(digits: str, value: float, locale: Locale) -> str:
    """With the deck's marks for those of whoever saved the file. The value tells 1,250 from 1.250."""
    groups = re.split(r"\D", digits)
    whole, decimals = "".join(groups[:-1]), groups[-1]
    if len(decimals) != 3 or abs(float(f"{whole or 0}.{decimals}") - value) < abs(float(whole + decimals) - value):
        return str(locale["thousands"].join(groups[:-1]) + locale["decimal"] + decimals) if whole else digits
    return str(locale["thousands"].join(groups))
