"""Tells xlsx, xls and ods apart, and holds each to the limits before a library reads it."""

from rulegen.language import phrasebook
from rulegen.problems import Place
from rulegen.ruleset import limits
from rulegen.ruleset.reading.report import Mistake, Report
from rulegen.ruleset.sources.archive import unpack
from rulegen.ruleset.tables import excel, ods
from rulegen.ruleset.tables.cells import CellTable, CellTableBuilder, too_many_cells

_MOST_ELEMENTS = 5 * limits.CELLS
_PICTURE_FOLDERS = ("xl/media/", "Pictures/")


def read_spreadsheet(data: bytes, name: str, language: str, report: Report) -> tuple[CellTable, ...]:
    locale = phrasebook(language).tables["cells"]
    parts = _checked_parts(data, name) if data.startswith(b"PK") else None
    if parts is None:
        sheets = excel.xls_sheets(data, name, locale)
    elif "content.xml" in parts:
        sheets = ods.sheets(parts["content.xml"], name, locale)
    elif any(path.endswith(".iwa") for path in parts):
        raise Mistake("table.numbers_app", Place(name))
    else:
        sheets = excel.xlsx_sheets(parts, name, locale)
    builder = CellTableBuilder(name)
    try:
        for sheet, cells in sheets:
            builder.add(cells, sheet)
    except (Mistake, MemoryError):
        raise
    except Exception as error:  # the libraries meet a damaged file with whatever error it leads them into
        raise Mistake("table.damaged", Place(name)) from error
    if any(path.startswith(_PICTURE_FOLDERS) for path in parts or ()):
        report.warn("table.pictures", Place(name))
    return tuple(builder.tables)


def _checked_parts(data: bytes, name: str) -> dict[str, bytes]:
    parts = unpack(data, name, limits.SPREADSHEET_UNPACKED_BYTES)
    # No spreadsheet declares entities, which can multiply.
    if any("<!ENTITY".encode(encoding) in part for part in parts.values() for encoding in ("utf-8", "utf-16-le")):
        raise Mistake("table.damaged", Place(name))
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > _MOST_ELEMENTS:
        raise too_many_cells(name)
    return parts
