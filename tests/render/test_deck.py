"""Cards, their backs and their photos."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader

from rulegen.content.pictures import Cards, FamilyCard, Picture, PlayingCard
from rulegen.content.sheets import DeckCard
from rulegen.problems import InputError
from rulegen.render import Job, Style, picture_svg, render
from rulegen.render.drawing.symbols import DEFAULT_SYMBOLS
from rulegen.render.fonts import metrics
from tests.pdfs import grey_pages, page_letters, page_texts
from tests.render.samples import PLACE, deck_of, job, photo_of, saved, typed


def pdf_of(deck: Job, **style: object) -> bytes:
    rendered = render([deck], Style(**style))
    assert rendered.warnings == ()
    return rendered.files["deck.pdf"]


def with_photo(data: bytes) -> Job:
    return job("deck", cards=deck_of({"Havet": ["Hval"]}, photo_of(data)).cards)


def printed_photo(data: bytes):
    (image,) = PdfReader(BytesIO(pdf_of(with_photo(data)))).pages[0].images
    return image


def inked_box(page: Image.Image) -> list[float]:
    """In millimetres, from a page of 4 pixels to each."""
    return [side / 4 for side in ImageOps.invert(page).getbbox()]


@pytest.mark.parametrize(
    ("paper", "across", "card"), [("a4", 3, (63, 88)), ("a5", 2, (63, 88)), ("letter", 3, (59, 83))]
)
def test_cards_have_their_size_between_the_cut_lines(paper, across, card):
    left, top, right, bottom = inked_box(grey_pages(pdf_of(job("deck"), paper=paper))[0])
    assert ((right - left) / across, (bottom - top) / across) == pytest.approx(card, abs=0.3)


def test_a_back_lands_on_its_card_on_a_part_full_sheet_even_after_drift():
    cards = deck_of({"Havet": ["Hval"]}).cards * 10
    *_, front, back = pages = grey_pages(pdf_of(job("deck", cards=cards), backs=True))
    assert len(pages) == 4
    left, top, right, bottom = inked_box(ImageOps.mirror(back))
    card_left, card_top, *_ = inked_box(front)
    margins = (left - card_left, top - card_top, card_left + 63 - right, card_top + 88 - bottom)
    assert min(margins) > 4 + 2
    assert margins[:2] == pytest.approx(margins[2:], abs=1)


def test_each_copy_is_marked_and_starts_a_sheet():
    pages = page_texts(pdf_of(job("deck", copies=("Bord 1", "Bord 2"))))
    assert [(page.count("Bord 1"), page.count("Bord 2")) for page in pages] == [(9, 0), (3, 0), (0, 9), (0, 3)]


def test_eight_long_members_fit_also_in_large_print():
    names = [f"Frøken Nummer {number}" for number in range(8)]
    text = page_texts(pdf_of(job("deck", cards=deck_of({"Storfamilien": names}).cards), large_print=True))[0]
    assert all(text.count(name) == 9 for name in names)


def test_a_card_without_hints_has_only_its_name_and_has_it_large():
    (letters,) = page_letters(pdf_of(job("deck", cards=(DeckCard(FamilyCard("3 + 4", None), "kort", typed("3 + 4")),))))
    assert "".join(letter.text for letter in letters) == "3+4"
    assert letters[0].size > 50


def test_a_sum_on_a_small_card_stays_on_one_line():
    svg = picture_svg(Picture((Cards((FamilyCard("12 − 3", None),)),), ""))
    assert svg.count("<text") == 1


def test_a_playing_card_has_its_rank_in_two_corners():
    cards = tuple(DeckCard(PlayingCard(rank, "♥"), rank) for rank in ("A", "10", "Kn"))
    (letters,) = page_letters(pdf_of(job("deck", cards=cards)))
    assert sorted(letter.text for letter in letters) == sorted("AA1010KnKnKn")


def test_sixty_families_have_sixty_symbols_that_can_be_drawn():
    assert len(set(DEFAULT_SYMBOLS)) == 60
    assert set(DEFAULT_SYMBOLS[13:]) <= set(metrics()["emoji"])


def halves(mode: str = "RGB", size: tuple[int, int] = (3000, 1000)) -> Image.Image:
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, "red")
    image.paste("blue", (size[0] // 2, 0, *size))
    return image.convert(mode)


def test_a_phones_photo_is_turned_upright_scaled_and_loses_its_location():
    exif = Image.Exif()
    exif[0x0112] = 6
    exif[0x8825] = {1: "N", 2: (59.0, 54.0, 0.0)}
    printed = printed_photo(saved(halves(), exif=exif, comment="hytta"))
    image = printed.image
    assert image.height / image.width == pytest.approx(3, abs=0.05)
    assert 40 < image.height / 300 * 25.4 < 65
    assert image.getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=12)
    assert b"Exif" not in printed.data
    assert b"hytta" not in printed.data


@pytest.mark.parametrize(("mode", "file_format"), [("CMYK", "JPEG"), ("P", "GIF"), ("RGB", "WEBP"), ("RGB", "TIFF")])
def test_colours_survive_any_format(mode, file_format):
    image = printed_photo(saved(halves(mode, (300, 100)), file_format)).image
    assert image.getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=12)


def test_a_heic_photo_is_turned_once():
    image = printed_photo(Path(__file__).with_name("turned.heic").read_bytes()).image
    assert image.height / image.width == pytest.approx(3, abs=0.05)
    assert image.getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=20)


def test_what_is_transparent_is_white():
    assert printed_photo(saved(Image.new("RGBA", (50, 50)), "PNG")).image.getpixel((5, 5)) == (255, 255, 255)


def test_an_svg_is_drawn():
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"><rect width="10" height="10"/></svg>'
    assert grey_pages(pdf_of(with_photo(svg)))[0].getpixel((42 * 4, 55 * 4)) == 0


@pytest.mark.parametrize(
    "data",
    [b"", b"not a picture", saved(halves())[:900], b"<html></html>", b'<svg><g id="a"><use href="#a"/></g></svg>'],
    ids=["empty", "text", "cut short", "html", "endless"],
)
def test_an_unreadable_picture_is_refused_by_name(data):
    with pytest.raises(InputError, match=f"{PLACE}: The picture bilder/hval.jpg cannot be read"):
        render([with_photo(data)], Style())


def test_too_many_pixels_are_refused_before_they_are_decoded():
    with pytest.raises(InputError, match="120 megapixels"):
        render([with_photo(saved(Image.new("1", (11_000, 11_000)), "PNG"))], Style())


def test_progress_counts_different_photos():
    photos = [photo_of(saved(Image.new("RGB", (9, 9), colour))) for colour in ("red", "green", "red")]
    cards = tuple(card for photo in photos for card in deck_of({"Havet": ["Hval"]}, photo).cards)
    told = []
    render([job("deck", cards=cards)], Style(), "html", progress=lambda *count: told.append(count))
    assert told == [(1, 2), (2, 2)]
