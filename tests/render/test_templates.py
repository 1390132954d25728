"""A user's own templates and CSS."""

import pytest

from rulegen.problems import InputError, Place
from rulegen.render import Style, render
from tests.pdfs import page_texts
from tests.render.samples import job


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
    with pytest.raises(InputError, match=r'custom\.css: The colour "lilla"'):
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
