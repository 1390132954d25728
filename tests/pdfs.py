"""Reading real PDFs, for every test that needs to."""

from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from math import hypot
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageStat
from pypdf import PdfReader

MM_PER_POINT = 25.4 / 72


class Letter(NamedTuple):
    """`size` is in points as printed; `x` and `y` are millimetres from the page's top left corner."""

    text: str
    size: float
    x: float
    y: float


def _pages(pdf: bytes) -> Iterator[pypdfium2.PdfPage]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        yield from document


def page_texts(pdf: bytes) -> list[str]:
    """Each page's text, with every run of white space as one space."""
    return [" ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split()) for page in _pages(pdf)]


def page_sizes(pdf: bytes) -> list[tuple[int, int]]:
    """In whole millimetres."""
    return [(round(page.get_width() * MM_PER_POINT), round(page.get_height() * MM_PER_POINT)) for page in _pages(pdf)]


def page_letters(pdf: bytes) -> list[list[Letter]]:
    return [list(_letters(page)) for page in _pages(pdf)]


def _letters(page: pypdfium2.PdfPage) -> Iterator[Letter]:
    text = page.get_textpage()
    matrix = pypdfium2.raw.FS_MATRIX()
    for index in range(text.count_chars()):
        character = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
        if not character.isspace():
            pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
            size = pypdfium2.raw.FPDFText_GetFontSize(text, index) * hypot(matrix.c, matrix.d)
            left, _, _, top = text.get_charbox(index)
            yield Letter(character, size, left * MM_PER_POINT, (page.get_height() - top) * MM_PER_POINT)


def grey_pages(pdf: bytes, pixels_per_mm: float = 4) -> list[Image.Image]:
    return [page.render(scale=pixels_per_mm * MM_PER_POINT).to_pil().convert("L") for page in _pages(pdf)]


def ink(pdf: bytes) -> float:
    """How many wholly black pages the document's ink would make."""
    return sum(1 - ImageStat.Stat(page).mean[0] / 255 for page in grey_pages(pdf))


def fonts(pdf: bytes) -> dict[str, bool]:
    """Each font's name, and whether it is embedded."""
    found = {}
    for page in PdfReader(BytesIO(pdf)).pages:
        for reference in page["/Resources"]["/Font"].values():
            descriptor = reference.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]
            found[descriptor["/FontName"].partition("+")[2]] = "/FontFile2" in descriptor
    return found
