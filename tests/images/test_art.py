"""The shipped colour pictures, and finding them by name."""

import tomllib
from io import BytesIO

import pytest
from PIL import Image
from resvg_py import svg_to_bytes

from rulegen.images import art


def drawn(symbol):
    png = svg_to_bytes(art.picture(symbol), width=64, background="white", skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGB")


def test_the_art_is_small_and_has_its_licences():
    files = list(art.ARCHIVE.parent.iterdir())
    assert sum(file.stat().st_size for file in files) < 2_000_000
    assert len([file for file in files if file.name.startswith("LICENSE")]) == 3


def test_a_flag_is_a_flag():
    assert drawn("🇳🇴").getpixel((8, 16)) == pytest.approx((237, 41, 57), abs=30)
    assert drawn("🇸🇪").getpixel((50, 32)) == pytest.approx((254, 203, 0), abs=30)


def test_an_emoji_is_found_however_a_keyboard_writes_it():
    assert art.picture("❤") == art.picture("❤️") is not None
    assert art.picture("👩🏿‍🍳") not in (None, art.picture("👩‍🍳"))


@pytest.mark.parametrize("symbol", ["", " ", "A", "12", "Å", "★", "🐄A", "🐄🐑🐖", "\ufe0f", "\u200d"])
def test_what_is_no_emoji_has_no_picture(symbol):
    assert art.picture(symbol) is None


def test_two_emoji_are_a_figure_with_a_thing():
    with_apple, with_pear = drawn("👦🍎"), drawn("👦🍐")
    assert with_apple.crop((0, 0, 64, 30)).tobytes() == with_pear.crop((0, 0, 64, 30)).tobytes()
    assert with_apple.getpixel((48, 52)) != with_pear.getpixel((48, 52))


@pytest.mark.parametrize(
    ("language", "names", "symbols"),
    [
        ("nb", "Ku, Sau, Gris, Høne, en hest, KATTEN, Norge, Løven", "🐄🐑🐖🐔🐎🐈🇳🇴🦁"),
        ("nn", "Ku, Sau, Kval, ein hund, Noreg", "🐄🐑🐋🐕🇳🇴"),
        ("sv", "Ko, Får, Räv, Lejon, Hästen", "🐄🐑🦊🦁🐎"),
        ("da", "Ko, Ræv, Frø, Æblet", "🐄🦊🐸🍎"),
        ("de", "die Kuh, Schaf, Apfel, Katzen, Österreich", "🐄🐑🍎🐈🇦🇹"),
        ("en", "a cow, Sheep, Foxes, Ladybird, Wales", "🐄🐑🦊🐞🏴󠁧󠁢󠁷󠁬󠁳󠁿"),
    ],
)
def test_everyday_names_find_their_pictures(language, names, symbols):
    assert [art.bare(art.symbol_named(name, language)) for name in names.split(", ")] == art.emoji_in(symbols)


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("Mormor Åse", "nb"),
        ("Fisker", "nb"),
        ("Tre", "nb"),
        ("Tea", "nb"),
        ("3 + 4", "nb"),
        ("Turkey", "en"),
        ("", "en"),
    ],
)
def test_a_name_without_a_sure_picture_gets_none(name, language):
    assert art.symbol_named(name, language) is None


def test_every_everyday_name_has_a_picture():
    languages = tomllib.loads(art.ARCHIVE.with_name("names.toml").read_text(encoding="utf-8"))
    assert [symbol for words in languages.values() for symbol in words["names"] if not art.picture(symbol)] == []


def test_a_search_puts_the_surest_first_and_takes_half_a_word():
    assert art.search("sau", "nb")[0].symbol == "🐑"
    assert ("🦒", "sjiraff") in art.search("sjir", "nn")
    assert "🚒" in [found.symbol for found in art.search("bil", "nb")]
    assert art.search(" ", "nb") == art.search("xyzzy", "nb") == []
