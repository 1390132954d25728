"""Themes, a house's colours and logo, and a theme folder of one's own."""

from functools import cache

import pytest
from PIL import Image, ImageOps

from rulegen import build, load
from rulegen.content.look import Look, themes
from rulegen.content.pictures import Backs, Person
from rulegen.problems import InputError
from rulegen.render import Style, render
from rulegen.render.colours import contrast
from rulegen.render.fonts import Font
from tests.pdfs import colour_pages, colours, fonts, grey_pages, page_letters, page_texts
from tests.render.samples import BODIES, job, photo_of, point, saved

JOBS = [job(name) for name in BODIES]


@cache
def kit(theme: str, paper: str = "a4", large_print: bool = False):
    return render(JOBS, Style(paper, large_print, look=Look(theme)))


def summary(**style) -> bytes:
    rendered = render([job("summary")], Style(**style))
    assert rendered.warnings == ()
    return rendered.files["summary.pdf"]


def test_the_default_theme_comes_first():
    assert themes() == ("sea", "christmas", "classic", "plain")


@pytest.mark.parametrize(
    ("theme", "paper", "large_print"), [("classic", "a5", True), ("christmas", "letter", False), ("plain", "a4", False)]
)
def test_a_theme_keeps_to_the_paper_the_least_sizes_and_the_shipped_fonts(theme, paper, large_print):
    rendered = kit(theme, paper, large_print)
    pdf = rendered.files["kit.pdf"]
    assert rendered.warnings == ()
    assert all(name.startswith("Rulegen") for name in fonts(pdf))
    assert min(letter.size for page in page_letters(pdf) for letter in page) > (14 if large_print else 8) - 0.01
    for page in grey_pages(pdf):
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 40


def test_plain_has_only_black_and_white():
    assert colours(kit("plain").files["kit.pdf"]) == {"#000000", "#ffffff"}


@pytest.mark.parametrize("pale", ["#ffffe0", "#ffc0cb", "#ffffff", "#00ff00"])
def test_text_can_be_read_in_a_pale_house_colour(pale):
    pdf = render([job("scoreboard"), job("house-rules")], Style(look=Look(colour=pale, accent=pale))).files["kit.pdf"]
    assert pale in colours(pdf)
    for letters, page in zip(page_letters(pdf), colour_pages(pdf, 8), strict=True):
        for letter in letters:
            around = page.crop(
                [round(side * 8) for side in (letter.x - 0.5, letter.y - 0.5, letter.x + 2, letter.y + 3)]
            )
            ground = max(each for each in around.getcolors(9999) if "#" + bytes(each[1]).hex() != letter.colour)[1]
            assert contrast(letter.colour, "#" + bytes(ground).hex()) >= 4.5, letter


MAGENTA = Image.new("RGB", (300, 300), "#ff00ff")
MAGENTA_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="9"><path d="M0 0H9V9H0Z" fill="#f0f"/></svg>'
)


def magenta_box(page):
    magenta = Image.new("1", page.size)
    magenta.putdata([r > 240 and g < 30 and b > 240 for r, g, b in page.get_flattened_data()])
    left, top, right, bottom = magenta.getbbox()
    return (right - left) / (bottom - top), (left + right) / 2


def test_a_logo_takes_the_mascots_place_and_keeps_its_shape():
    logo = photo_of(saved(MAGENTA.resize((300, 100)), "PNG"))
    for pdf in list(render([job("summary"), job("tally-cards")], Style(look=Look(logo=logo))).files.values())[:2]:
        head = colour_pages(pdf)[0].crop((0, 0, 840, 160))
        assert magenta_box(head.crop((420, 0, 840, 160)))[0] == pytest.approx(3, abs=0.3)
        assert not any(r > 220 and 110 < g < 150 and b < 70 for r, g, b in head.get_flattened_data()), "the goldfish"


def test_a_logo_stands_in_the_middle_of_the_diploma():
    pdf = render([job("diploma")], Style(look=Look(logo=photo_of(saved(MAGENTA, "PNG"))))).files["diploma.pdf"]
    assert magenta_box(colour_pages(pdf)[0]) == (pytest.approx(1, abs=0.05), pytest.approx(420, abs=3))


@pytest.mark.parametrize("suffix", ["png", "svg"])
@pytest.mark.parametrize(("piece", "name"), [("masthead", "summary"), ("picture-trophy", "diploma")])
def test_square_art_is_printed_whole(folder, piece, name, suffix):
    (folder / "theme.toml").write_text("")
    (folder / f"art/{piece}.{suffix}").write_bytes(saved(MAGENTA, "PNG") if suffix == "png" else MAGENTA_SVG.encode())
    rendered = render([job(name)], Style(theme=folder))
    assert rendered.warnings == ()
    assert magenta_box(colour_pages(rendered.files[f"{name}.pdf"])[0])[0] == pytest.approx(1, abs=0.04)


@pytest.mark.parametrize("format", ["pdf", "html"])
@pytest.mark.parametrize(
    ("file", "text", "says"),
    [
        ("theme.toml", '[colours]\nmian = "red"', "Did you mean main?"),
        ("art/masthead.svg", "<svg", "cannot be read"),
        ("art/mascot.png", "no picture", "cannot be read"),
        ("art/back.svg", MAGENTA_SVG.replace("#f0f", "var(--mian)"), 'no token "mian"'),
        ("art/trophy.svg", MAGENTA_SVG, "picture-trophy"),
        ("custom.css", "", "is called theme.css"),
    ],
)
def test_a_slip_in_a_theme_gets_a_warning_that_names_its_file(folder, file, text, says, format):
    (folder / "theme.toml").write_text('[colours]\nmain2 = "red"')
    (folder / "theme.css").write_text("h2 { color: var(--main2) }")
    (folder / file).write_text(text)
    (warning,) = render([job("diploma")], Style(theme=folder), format).warnings
    assert warning.place.file == str(folder / file)
    assert says in str(warning)


def test_own_art_may_stand_beside_a_script_that_is_set_as_html(folder):
    (folder / "theme.toml").write_text("")
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><g transform="translate(1, 2)"><g/></g></svg>'
    (folder / "art/picture-reader.svg").write_text(art)
    points = (point("Spør", "", Person("reader"), Backs(2, "محمد")),)
    assert "Spør" in page_texts(render([job("summary", points=points)], Style(theme=folder)).files["summary.pdf"])[0]


@pytest.fixture
def folder(tmp_path):
    (own := tmp_path / "skolen").mkdir()
    (own / "art").mkdir()
    return own


def test_a_theme_folder_needs_only_what_differs(folder):
    (folder / "theme.toml").write_text('extends = "classic"\n[colours]\nmain = "rebeccapurple"\nroof = "#123456"')
    (folder / "theme.css").write_text("h1::after { content: ' på skolen' }")
    (folder / "art/masthead.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 46 25">'
        '<path d="M0 20L23 0L46 20Z" fill="var(--roof)"/></svg>'
    )
    pdf = summary(theme=folder)
    assert "Hopp i havet på skolen" in page_texts(pdf)[0]
    assert {"#663399", "#123456"} <= colours(pdf)
    assert any("Book" in name for name in fonts(pdf))


@pytest.mark.parametrize("font", ["Comic Snas", "Rulegen Dispaly", "Snas 3"])
def test_a_font_that_is_not_found_gets_a_warning(folder, font):
    (folder / "theme.toml").write_text(f'[fonts]\ntext-font = "{font}"\ncard-font = "{font}"')
    (warning,) = render([job("summary")], Style(theme=folder)).warnings
    assert str(warning).startswith(str(folder))
    assert f'no font "{font}"' in str(warning)


def test_a_shipped_font_may_lead_a_list(folder):
    (folder / "theme.toml").write_text('[fonts]\ntext-font = "Rulegen Book, serif"')
    names = fonts(summary(theme=folder))
    assert all(name.startswith("Rulegen") for name in names)
    assert any("Book" in name for name in names)


def test_a_theme_brings_a_font_with_a_number_in_its_name(folder):
    (folder / "skole.ttf").write_bytes(Font("Rulegen Book", "Regular").path.read_bytes())
    (folder / "theme.css").write_text('@font-face { font-family: "Skole 2"; src: url(skole.ttf) }')
    (folder / "theme.toml").write_text('[fonts]\ntext-font = "Skole 2"')
    assert any("Skole" in name for name in fonts(summary(theme=folder)))


def test_a_theme_draws_its_own_players_and_the_ink_saver_outlines_them(folder):
    (folder / "theme.toml").write_text('[colours]\nhat = "#123456"')
    (folder / "art/picture-reader.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<path d="M1 8L4 1L8 8Z" fill="var(--hat-fill)" stroke="var(--hat-outline)" stroke-width="0.2"/></svg>'
    )

    def pixels(**style):
        page = colour_pages(render([job("picture-rules")], Style(**style)).files["picture-rules.pdf"])[0]
        return list(page.convert("RGB").get_flattened_data()).count((0x12, 0x34, 0x56))

    assert pixels(theme=folder) > 3 * pixels(theme=folder, ink_saver=True) > pixels() == 0


def test_a_theme_that_extends_none_has_no_goldfish(folder):
    (folder / "theme.toml").write_text('[colours]\nmain = "#004400"\naccent = "#440000"')
    assert "#f0822a" not in colours(summary(theme=folder))


@pytest.mark.parametrize(
    ("toml", "says"),
    [
        ("[colours\n", "line 1"),
        ('[colors]\nmain = "red"', 'no table "colors"'),
        ('main = "red"', 'no table "main"'),
        ('[colours]\nmain = "lilla"', 'colour "lilla" for main'),
        ('[colours]\nmain = "var(--main)"', "for main"),
        ('[colours]\ntint = { of = "nothing", lightness = 0.9 }', "for tint"),
        ("[colours]\nfamilies = []", "for families"),
        ('[sizes]\nbody = "big"', 'size "big" for body'),
        ("[sizes]\nbody = 12", 'size "12" for body'),
        ('[sizes]\ncard-marker = "2em"', 'value "2em" for card-marker'),
        ('[sizes]\nbody = "0pt"', 'size "0pt" for body'),
        ('[sizes]\nmargin = "20cm"', 'size "20cm" for margin'),
        ('extends = "jul"', "sea, christmas, classic, plain"),
    ],
)
def test_a_mistake_in_a_theme_names_its_file_and_cause(folder, toml, says):
    (folder / "theme.toml").write_text(toml)
    with pytest.raises(InputError) as refusal:
        summary(theme=folder)
    assert str(refusal.value).startswith(str(folder / "theme.toml"))
    assert says in str(refusal.value)


def test_a_given_theme_wins_over_the_files_and_gets_a_folder_of_its_own(write):
    ruleset = load(write("jul.yaml", "extends: hopp-i-havet\nlook: {theme: christmas}"))
    own, given = (build(ruleset, only="summary", theme=theme).files[0] for theme in (None, "plain"))
    assert (own.parent.name, given.parent.name) == ("jul", "jul-plain")
    assert "#b01f2b" in colours(own.read_bytes()) - colours(given.read_bytes())
    with pytest.raises(InputError, match='no theme "jul"'):
        build(ruleset, theme="jul")
