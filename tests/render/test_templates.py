"""A user's own templates and CSS."""

import pytest
from PIL import Image, ImageOps

from rulegen.content.pictures import Pile
from rulegen.problems import InputError, Place
from rulegen.render import Style, render
from tests.pdfs import colours, fonts, grey_pages, page_letters, page_texts
from tests.render.samples import BODIES, job, point, saved


def summary_text(folder) -> str:
    return " ".join(page_texts(render([job("summary")], Style(templates=folder)).files["summary.pdf"]))


def test_own_css_is_laid_over_the_shipped_and_read_anew(tmp_path):
    for word in ("første", "andre"):
        (tmp_path / "custom.css").write_text(f"h1::after {{ content: ' {word}' }}", encoding="utf-8")
        assert f"Hopp i havet {word}" in summary_text(tmp_path)


@pytest.mark.parametrize("colour", ["#552288", "#528", "rgb(85, 34, 136)", "#552288 !important"])
def test_own_colours_reach_the_drawings(tmp_path, colour):
    (tmp_path / "custom.css").write_text(f":root {{ --main: {colour} }} .box--main:first-child {{ margin: 0 }}")
    html = render([job("summary")], Style(templates=tmp_path), "html").files["summary.html"].decode()
    assert 'fill="#552288"' in html
    assert "#0b6a86" not in html


def test_a_colour_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "custom.css").write_text(":root { --main: purple; --accent: lilla }")
    with pytest.raises(InputError, match=r'custom\.css:1: The colour "lilla"'):
        summary_text(tmp_path)


@pytest.mark.parametrize(("name", "kinds"), [("style.css", ["printing.no_own_templates"]), ("custom.css", [])])
def test_a_folder_of_which_nothing_is_used_gets_a_warning(tmp_path, name, kinds):
    (tmp_path / name).write_text("h1 { color: red }")
    assert [warning.kind for warning in render([job("summary")], Style(templates=tmp_path)).warnings] == kinds


def test_an_own_template_takes_the_shipped_ones_place(tmp_path):
    (tmp_path / "summary.html").write_text("<h1>{{ sheet.heading|line }}: {{ body.points|length }} punkter</h1>")
    assert "Hopp i havet: 5 punkter" in summary_text(tmp_path)


@pytest.mark.parametrize(
    "mistake",
    [
        "{% if %}",
        "{{ nothing.here }}",
        "{{ 1 / 0 }}",
        "{{ sheet.__class__.__mro__ }}",
        "{% include '../x.html' %}",
        "{{ theme.style.templates.joinpath('summary.html').read_text() }}",
    ],
)
def test_a_broken_template_is_refused_with_its_line(tmp_path, mistake):
    (tmp_path / "summary.html").write_text(f"<p>\n{mistake}\n</p>")
    with pytest.raises(InputError) as refusal:
        summary_text(tmp_path)
    assert refusal.value.problems[0].place == Place(str(tmp_path / "summary.html"), 2)


def test_text_that_overflows_its_box_stops_the_build(tmp_path):
    (tmp_path / "summary.html").write_text('<p data-fit style="height:5mm;width:20mm">{{ sheet.subheading|line }}</p>')
    with pytest.raises(InputError, match="Spør etter kort og samle fire like"):
        summary_text(tmp_path)


def test_a_mistake_in_own_css_is_a_warning(tmp_path):
    (tmp_path / "custom.css").write_text("h1 { colour: red }")
    (warning,) = render([job("summary")], Style(templates=tmp_path)).warnings
    assert "colour" in warning.worded()


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="no such folder"):
        summary_text(tmp_path / "missing")


def with_css(folder, css: str, *names: str, kind: str = "pdf", **style) -> bytes:
    (folder / "custom.css").write_text(css, encoding="utf-8")
    rendered = render([job(name) for name in names], Style(templates=folder, **style), kind)
    assert rendered.warnings == ()
    return list(rendered.files.values())[-1]


@pytest.mark.parametrize("css", [".tally-cards .piece { padding: 7mm }", ":root { --piece-padding: 7mm }"])
def test_tally_cards_take_more_padding(tmp_path, css):
    def name_at(css: str) -> tuple[float, float]:
        (letters,) = page_letters(with_css(tmp_path, css, "tally-cards"))
        return letters[0].x, letters[0].y

    (x, y), usual = name_at(css), name_at("")
    assert (x - 2, y - 2) == pytest.approx(usual, abs=0.1)


@pytest.mark.parametrize("css", ["body { font: 13pt serif }", ":root { --body: 13pt; --text-font: serif }"])
def test_every_document_takes_a_serif_body_at_13_pt(tmp_path, css):
    pdf = with_css(tmp_path, css, *BODIES)
    sizes = [round(letter.size) for letter in page_letters(pdf)[0]]
    assert max(set(sizes), key=sizes.count) == 13
    assert not all(font.startswith("Rulegen") for font in fonts(pdf))


def test_ink_tint_and_margin_change(tmp_path):
    pdf = with_css(tmp_path, ":root { --ink: #330000; --tint: #eeffee; --margin: 2.5cm }", "summary")
    assert {"#330000", "#eeffee"} <= colours(pdf)
    assert "#14303c" not in colours(pdf)
    assert ImageOps.invert(grey_pages(pdf)[0]).getbbox()[0] / 4 == pytest.approx(25, abs=0.5)


def test_large_print_makes_no_text_smaller_and_wins_otherwise(tmp_path):
    for body, printed in ((9, 16), (18, 18)):
        sizes = [
            round(each.size)
            for each in page_letters(with_css(tmp_path, f":root {{ --body: {body}pt }}", "rules", large_print=True))[0]
        ]
        assert max(set(sizes), key=sizes.count) == printed


def test_own_files_are_in_html_output_and_a_missing_one_is_named(tmp_path):
    (tmp_path / "logo.png").write_bytes(saved(Image.new("RGB", (46, 25)), "PNG"))
    (tmp_path / "more.css").write_text("h2 { color: var(--main); background: url('logo.png') }")
    (tmp_path / "summary.html").write_text('<img src="logo.png"><p style="background: url(logo.png)">url(a)</p>')
    html = with_css(
        tmp_path, "@import 'more.css'; :root { --masthead: url(logo.png) }", "summary", kind="html"
    ).decode()
    assert (html.count("logo.png"), html.count(">url(a)<")) == (0, 1)
    for place in ("h2 { color: #0b6a86; background: url(", '<img src="', '"background: url(', "), url("):
        assert f"{place}data:image/png;base64" in html
    (tmp_path / "logo.png").unlink()
    (warning,) = render([job("summary")], Style(templates=tmp_path), "html").warnings
    assert "logo.png was left out" in warning.worded()


@pytest.mark.parametrize("font", ["serif", "monospace"])
def test_a_caption_in_a_systems_font_stays_inside_its_picture(tmp_path, font):
    (tmp_path / "custom.css").write_text(f":root {{ --text-font: {font} }}")
    rendered = render([job("summary", points=(point("", "", Pile("Sommerfuglene")),))], Style(templates=tmp_path))
    (letters,) = page_letters(rendered.files["summary.pdf"])
    assert "Sommerfuglene" in "".join(letter.text for letter in letters)
    assert max(letter.x + letter.size * 0.12 for letter in letters) < 210 - 14
