"""The names in a class list."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rulegen.problems import Place
from rulegen.ruleset.reading.names import typed_names
from rulegen.ruleset.reading.report import Mistake, Report
from rulegen.ruleset.sources.files import File
from rulegen.ruleset.tables.cells import Cell, CellRow, CellTable, filled, stands_out, texts, usual_width
from rulegen.ruleset.tables.headings import role
from rulegen.ruleset.tables.reader import read_workbook
from rulegen.ruleset.yaml.nodes import Node, Scalar

_BULLET = re.compile(r"^(?:[-–•*]|\d{1,2}[.)]) +")
_NAME_ROLES = ("name", "player", "first_name", "last_name")
_TITLE_ROWS = 6


def names_in_file(
    file: File, sheet: Node | None, language: str, report: Report, named_at: Place | None = None
) -> Sequence[Node]:
    workbook = read_workbook(file, language, report, named_at)
    table = workbook.table(sheet, "names", report)
    heading, rows = _split_heading(table)
    if not rows:
        raise Mistake("names.none", table.place(heading[0]))
    lines = workbook.text.split("\n")[rows[0][0].row - 1 :]
    is_typed = len(rows) == 1 or not table.separator or (table.separator == "," and ", " in workbook.text)
    if is_typed and any(lines) and len(filled(heading)) < 2 and '"' not in workbook.text:
        text = "\n".join(_BULLET.sub("", line.strip()) for line in lines)
        return typed_names(Scalar(text, Place(table.file), quoted=True))
    if len(rows) == 1 and not heading:
        return report.each(table.value, filled(rows[0]))
    columns = _name_columns(table, heading, rows)
    return report.each(
        lambda row: _full_name(table, row), filter(filled, ([row[at] for at in columns] for row in rows))
    )


def _split_heading(table: CellTable) -> tuple[CellRow, Sequence[CellRow]]:
    """The heading, which may be empty, and the rows of names."""
    rows = table.rows
    for index, row in reversed(list(enumerate(rows[:_TITLE_ROWS]))):
        roles = {role(text) for text in texts(row)}
        is_bold = index + 1 < len(rows) and stands_out(row, rows[index + 1])
        if roles & set(_NAME_ROLES) or roles == {"aside"} or is_bold:
            return row, rows[index + 1 :]
    return (), rows


def _name_columns(table: CellTable, heading: CellRow, rows: Sequence[CellRow]) -> list[int]:
    roles = [role(cell.text) for cell in heading]
    for wanted in (
        ("first_name", "last_name"),
        ("first_name", "name"),
        ("name", "last_name"),
        *zip(_NAME_ROLES, strict=True),
    ):
        if all(each in roles for each in wanted):
            return [roles.index(each) for each in wanted]
    # Without headings, numbers, classes, dates and addresses show by their signs.
    columns = [texts(column) for column in zip(*rows, strict=True)]
    used = [index for index, column in enumerate(columns) if column]
    worded = [at for at in used if 2 * sum(bool(re.search(r"[\d@]", text)) for text in columns[at]) < len(columns[at])]
    if len(worded) > 2 or (not worded and usual_width(rows) > 1):
        raise Mistake("names.which_columns", table.place(rows[0][0]))
    return worded or used


def _full_name(table: CellTable, cells: Sequence[Cell]) -> Scalar:
    parts = [table.value(cell) for cell in filled(cells)]
    return replace(parts[0], text=_BULLET.sub("", " ".join(part.text for part in parts)))
