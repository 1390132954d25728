"""The teachers' page, from its two spreadsheets to the copier."""

from functools import cache

from PIL import ImageChops, ImageFilter

from rulegen import load, verify
from rulegen.kit import BuildOptions, make_kit
from tests.commands import ROOT
from tests.pdfs import colours, grey_pages, page_texts

SAMPLES = ROOT / "docs" / "teachers"


@cache
def kit() -> bytes:
    ruleset = load(SAMPLES / "gloser.xlsx", names=str(SAMPLES / "klasse.xlsx"), settings=["rounds=3"])
    return make_kit(verify(ruleset), BuildOptions(theme="plain")).files["kit.pdf"]


def test_no_page_stands_twice():
    pages = page_texts(kit())
    assert len(set(pages)) == len(pages) < 22
    assert sum(page.count("Runde 3 · Bord") for page in pages) == 7


def test_it_survives_being_turned_into_black_and_white():
    assert colours(kit()) <= {"#000000", "#ffffff"}
    for page in grey_pages(kit(), pixels_per_mm=6):  # about 150 dpi
        printed = page.point(lambda grey: 255 * (grey < 200))
        near_what_is_copied = (
            page.point(lambda grey: 255 * (grey < 128))
            .filter(ImageFilter.BoxBlur(2))
            .point(lambda grey: 255 * (grey > 0))
        )
        lost = ImageChops.subtract(printed, near_what_is_copied)
        assert lost.histogram()[255] < 0.002 * printed.histogram()[255]
