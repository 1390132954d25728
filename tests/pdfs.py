"""Reading real PDFs, for every test that needs to."""

import ctypes
import re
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
    colour: str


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
            channels = [ctypes.c_uint() for _ in "rgba"]
            pypdfium2.raw.FPDFText_GetFillColor(text, index, *channels)
            colour = "#" + bytes(channel.value for channel in channels[:3]).hex()
            yield Letter(character, size, left * MM_PER_POINT, (page.get_height() - top) * MM_PER_POINT, colour)


def grey_pages(pdf: bytes, pixels_per_mm: float = 4) -> list[Image.Image]:
    return [page.convert("L") for page in colour_pages(pdf, pixels_per_mm)]


def colour_pages(pdf: bytes, pixels_per_mm: float = 4) -> list[Image.Image]:
    return [page.render(scale=pixels_per_mm * MM_PER_POINT).to_pil().convert("RGB") for page in _pages(pdf)]


def colours(pdf: bytes) -> set[str]:
    """Every colour that something is filled or stroked with."""
    reader = PdfReader(BytesIO(pdf))
    forms = (form.get_object() for page in reader.pages for form in page["/Resources"].get("/XObject", {}).values())
    streams = [*(page.get_contents() for page in reader.pages), *_with_inner_forms(forms)]
    found = (
        re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) (?:rg|RG)\b", stream.get_data())
        for stream in streams
        if stream is not None
    )
    return {"#" + bytes(round(float(part) * 255) for part in colour).hex() for each in found for colour in each}


def _with_inner_forms(forms) -> Iterator:
    for form in {id(form): form for form in forms}.values():
        if form["/Subtype"] == "/Form":
            yield form
            yield from _with_inner_forms(
                inner.get_object() for inner in form["/Resources"].get("/XObject", {}).values()
            )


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
