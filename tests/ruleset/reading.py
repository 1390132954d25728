"""Saves a ruleset in the working folder, and asks the command line how it was read."""

import io
import json
from pathlib import Path
from textwrap import dedent

from tests.commands import run

FILE = "regler.yaml"
TABLES = Path(__file__).parent / "tables"
ANIMALS = "deck:\n  families:\n    Gården: [Ku, Sau]\n    Havet: [Torsk, Hval]\n"


def save(content: str | bytes, name: str = FILE) -> Path:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return path


def workbook(rows, bold=(), formats=None, **sheets) -> bytes:
    """An xlsx file with the rows on the sheet "Ark". Any other sheet is given cell by cell."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    first = book.active
    first.title = "Ark"
    for row in rows:
        first.append(row)
    for cell in bold:
        first[cell].font = Font(bold=True)
    for cell, code in (formats or {}).items():
        first[cell].number_format = code
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for cell, value in cells.items():
            sheet[cell] = value
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def shown(content: str | bytes, *flags: str) -> dict:
    """The resolved ruleset, which must be read without a word of complaint."""
    outcome = run("show", "--json", save(content), *flags)
    assert outcome.status == 0, outcome.stderr
    assert "Warning:" not in outcome.stderr
    return json.loads(outcome.stdout)


def warned(content: str | bytes) -> tuple[dict, str]:
    outcome = run("show", "--json", save(content))
    assert outcome.status == 0, outcome.stderr
    return json.loads(outcome.stdout), outcome.stderr


def refused(content: str | bytes, *flags: str) -> str:
    outcome = run("show", "--json", save(content), *flags)
    assert (outcome.status, outcome.stdout) == (2, "")
    return outcome.stderr
