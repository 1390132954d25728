"""Pages look as their stored pictures do. After a wanted change: `python3 scripts/test.py --renew-pictures -k look`."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from rulegen.content.pictures import PlayingCard
from rulegen.content.sheets import DeckCard
from rulegen.render import Style, page_images, render
from tests.render.samples import BODIES, job

PICTURES = Path(__file__).with_name("pictures")
WIDTH = 420  # two pixels to the millimetre
TOLERANCE = 20  # of 255, after blurring: another machine's rasteriser stays under it, and a thin line does not

PLAYING_CARDS = tuple(
    DeckCard(PlayingCard(rank, suit), rank) for rank, suit in zip("A245789K", "♠♥♣♦" * 2, strict=True)
)
JOBS = {name: job(name) for name in BODIES} | {"playing-cards": job("deck", cards=PLAYING_CARDS)}


@cache
def pages(name: str) -> Image.Image:
    return side_by_side(JOBS[name], Style())


def side_by_side(one, style) -> Image.Image:
    (pdf,) = render([one], style).files.values()
    drawn = [Image.open(BytesIO(page)).reduce(2) for page in page_images(pdf, width=2 * WIDTH)]
    strip = Image.new("RGB", (WIDTH * len(drawn), drawn[0].height))
    for number, page in enumerate(drawn):
        strip.paste(page, (WIDTH * number, 0))
    return strip


def difference(drawn: Image.Image, name: str) -> int:
    stored = Image.open(PICTURES / f"{name}.png").convert("RGB")
    if stored.size != drawn.size:
        return 255
    blurred = (image.filter(ImageFilter.GaussianBlur(1.2)) for image in (stored, drawn))
    return max(most for _, most in ImageChops.difference(*blurred).getextrema())


@pytest.mark.parametrize("name", JOBS)
def test_a_document_looks_as_its_picture(name, request, tmp_path):
    if request.config.getoption("--renew-pictures"):
        pages(name).quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
            PICTURES / f"{name}.png", optimize=True
        )
    pages(name).save(tmp_path / "drawn.png")
    assert difference(pages(name), name) <= TOLERANCE, f"compare {tmp_path / 'drawn.png'} with the stored picture"


def test_tally_cards_without_tick_boxes_are_noticed():
    boxes = tuple(replace(box, ticks=0) for box in BODIES["tally-cards"].boxes)
    assert difference(side_by_side(job("tally-cards", boxes=boxes), Style()), "tally-cards") > TOLERANCE


def test_a_seven_with_six_pips_is_noticed(monkeypatch):
    from rulegen.render.drawing.deck import _PIPS

    monkeypatch.setitem(_PIPS, "7", _PIPS["6"])
    assert difference(side_by_side(JOBS["playing-cards"], Style()), "playing-cards") > TOLERANCE
