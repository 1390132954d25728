"""A deck as a spreadsheet saves it → the same nodes as `families` written out in YAML."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import NamedTuple

from rulegen.language import languages, phrasebook
from rulegen.problems import Place
from rulegen.ruleset import limits
from rulegen.ruleset.reading.report import Mistake, Report
from rulegen.ruleset.reading.spelling import caseless, fold, suggestion
from rulegen.ruleset.sources.decoding import decode
from rulegen.ruleset.yaml.nodes import Items, MappingNode, Node, Scalar

_SEPARATORS = (";", ",", "\t", "|")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[;,]*$', re.IGNORECASE | re.MULTILINE)
_ROWS_BEFORE_HEADINGS = 50
_MOST_ROWS = limits.FAMILIES * (limits.MEMBERS[-1] + 2)  # each family may have a row of headings and one for its name
_MOST_COLUMNS = 100
_SPREADSHEET_ERROR = re.compile(r"#(?:[A-ZÆØÅ/0]{3,8}[!?]|N/A|I/T)")


class _Row(NamedTuple):
    place: Place
    cells: list[str]


@dataclass
class _Family:
    name: Scalar
    cards: list[Node] = field(default_factory=list)


def read_families(data: bytes, name: str, report: Report) -> MappingNode:
    text = decode(data, name, report)
    if not text.strip():
        raise Mistake("csv.empty", Place(name))
    headings, rows, separator = _find_headings(text, name)
    columns = _columns(headings, report)
    families: dict[str, _Family] = {}
    family = None
    for count, row in enumerate(rows):
        if count > _MOST_ROWS:
            raise Mistake("limit.cards", row.place, families=limits.FAMILIES, members=limits.MEMBERS[-1])
        if row.cells == headings.cells:
            continue
        with report.catching():
            cells = _cells(row, columns, headings, separator)
            if named := cells.pop("family", None):
                family = families.get(named.text) or families.setdefault(named.text, _Family(named))
            if cells and family is None:
                raise Mistake("csv.no_family", row.place)
            if cells and "name" not in cells:
                raise Mistake("csv.no_name", row.place)
            if cells and family:
                family.cards.append(
                    MappingNode(tuple((Scalar(key, row.place), cells[key]) for key in cells), row.place)
                )
    return MappingNode(
        tuple((each.name, Items((*each.cards,), each.name.place)) for each in _joined(families)), Place(name)
    )


def _joined(families: dict[str, _Family]) -> list[_Family]:
    """`havet` and `Havet` are one family, unless only keeping them apart makes the families equal, as A and a."""
    sizes = {len(family.cards) for family in families.values()}
    if len(sizes) == 1 and sizes <= set(limits.MEMBERS):
        return list(families.values())
    joined: dict[str, _Family] = {}
    for name, family in families.items():
        joined.setdefault(caseless(name), _Family(family.name)).cards += family.cards
    for family in joined.values():
        family.cards.sort(key=lambda card: card.place.line or 0)
    return list(joined.values())


@cache
def _column_words() -> dict[str, str]:
    words = {fold(word): column for code in languages() for word, column in phrasebook(code).column_words.items()}
    return words | {"symbol": "symbol"}


def _column(heading: str) -> str | None:
    return _column_words().get(fold(heading[:80].strip(" :*#")))


def _rows(text: str, name: str, separator: str) -> Iterator[_Row]:
    """The rows that have something in them."""
    lines = (line.rstrip(" \n") + "\n" for line in io.StringIO(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield _Row(Place(name, line), [cell.strip() for cell in cells[:_MOST_COLUMNS]])
            line = reader.line_num + 1
    except csv.Error:
        raise Mistake("csv.quote", Place(name, line)) from None


def _find_headings(text: str, name: str) -> tuple[_Row, Iterator[_Row], str]:
    """The separator is the one that gives a row with both a family and a name column: no guessing is needed."""
    declared = _SEPARATOR_LINE.match(text)
    extra = [declared[1]] if declared and declared[1] not in '" ' else []
    closest: _Row | None = None
    unreadable = []
    for separator in dict.fromkeys((*extra, *_SEPARATORS)):
        rows = _rows(text, name, separator)
        try:
            for row in islice(rows, _ROWS_BEFORE_HEADINGS):
                found = set(map(_column, row.cells))
                if {"family", "name"} <= found:
                    return row, rows, separator
                if closest is None and found & {"family", "name"}:
                    closest = row
        except Mistake as mistake:
            unreadable.append(mistake)
    if len(unreadable) >= len(_SEPARATORS):
        raise unreadable[0]
    if closest is None:
        raise Mistake("csv.no_headings", Place(name, 1), hint="")
    strange = (cell for cell in closest.cells[:20] if cell and not _column(cell))
    hint = next(filter(None, (suggestion(cell, _column_words()) for cell in strange)), "")
    raise Mistake("csv.no_headings", closest.place, hint=hint)


def _columns(headings: _Row, report: Report) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, heading in enumerate(headings.cells):
        column = _column(heading) if heading else None
        if column in columns:
            raise Mistake("csv.column_twice", headings.place, word=heading, other=headings.cells[columns[column]])
        if column:
            columns[column] = index
        elif heading:
            report.warn("csv.unknown_column", headings.place, word=heading, hint=suggestion(heading, _column_words()))
    return columns


def _cells(row: _Row, columns: dict[str, int], headings: _Row, separator: str) -> dict[str, Scalar]:
    last = max(columns.values())
    if last == len(headings.cells) - 1 and any(row.cells[last + 1 :]):
        # An unquoted separator has cut a text in two.
        raise Mistake("csv.extra_cell", row.place, word=next(filter(None, row.cells[last + 1 :])), separator=separator)
    cells = {column: row.cells[index] for column, index in columns.items() if index < len(row.cells)}
    for cell in cells.values():
        if _SPREADSHEET_ERROR.fullmatch(cell):
            raise Mistake("csv.spreadsheet_error", row.place, word=cell)
    return {column: Scalar(cell, row.place, quoted=True) for column, cell in cells.items() if cell}
