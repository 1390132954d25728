"""What a family writes is what is printed: as HTML, as Markdown and in the terminal."""

import re
from html import unescape
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rulegen.content.blocks import FreeText, Section
from rulegen.content.sheets import HouseRules, Sheet
from rulegen.content.text import Span
from rulegen.render.job import Job
from rulegen.render.text.markdown import markdown_files
from rulegen.render.text.notes import note_html
from rulegen.render.text.terminal import terminal_text
from rulegen.ruleset import load

AS_TYPED = [
    *(note.text.in_language("nb").strip() for note in load(Path(__file__).with_name("numbers-in-notes.yaml")).notes),
    "2026. Et godt år",
    "1) Bare ett punkt",
    "17.",
    "Husk:\n17. mai er det flagg\nog is",
    "+ 2 for ess\n- 1 for konge",
    "5. plass\n3. plass\n1. plass",
    "#1 vinner, 2 * 3 * 4 = 24, snake_case_navn",
    "> 5 kort gir straff",
    "Sum\n===\n---",
    "Navn: ________ og ________",
    "<b>fet</b> &amp; &lt; ~~strek~~ a|b",
    "[se](javascript:x) ![bilde](a.png)",
    "ess* og konge* teller (a)*2 og (b)*3",
    '[se](https://example.org "her")',
    "1. Først\nforklaring\n2. Så",
]


def sheet_with(text, plain=False, label=""):
    body = HouseRules("", "", (), None, Section((), (FreeText(text, label, plain=plain),)))
    return Sheet("nb", "T", (), (), (Span("T"),), (), "", "", body)


def as_markdown(text, **how):
    return markdown_files([Job("a", sheet_with(text, **how))]).files["a.md"].decode().removeprefix("# T\n")


def shown_markdown(text, **how):
    return MarkdownIt().enable(["table", "strikethrough"]).render(as_markdown(text, **how))


def in_terminal(text, **how):
    return terminal_text(sheet_with(text, **how)).removeprefix("T\n=\n").strip()


def seen(html):
    """The words as a browser shows them."""
    lines = re.sub(r"<br[ /]*>|</(?:p|li|h3|tr)>", "\n", html.replace("\n", ""))
    return unescape(re.sub(r"<[^>]+>", "", lines)).strip()


@pytest.mark.parametrize("text", AS_TYPED)
def test_numbers_signs_and_line_breaks_are_as_typed(text):
    assert seen(note_html(text)) == seen(shown_markdown(text)) == in_terminal(text) == text


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([*"*_`[]()#|!-+=~<>&\\", "1.", "a", "&lt;", " b", "\nc", "\n- d", "\n2. e"]), max_size=12)
)
def test_a_plain_note_is_never_markdown(pieces):
    text = "".join(pieces).strip()
    assert seen(note_html(text, plain=True)) == seen(shown_markdown(text, plain=True)) == text
    assert in_terminal(text, plain=True) == text


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from([*"*_`[]()#|!-+<>\\\n ", "7", "1. ", "a", "<img src=x>", "](http://a)", "\n- ", "\n  "]))
)
def test_any_note_keeps_its_letters_and_loads_nothing(pieces):
    text = "".join(pieces)
    for html in (note_html(text), shown_markdown(text)):
        assert set(re.findall(r"<(\w+)", html)) <= {
            *[
                "p",
                "br",
                "h3",
                "ul",
                "ol",
                "li",
                "span",
                "em",
                "strong",
                "code",
                "a",
                "table",
                "thead",
                "tbody",
                "tr",
                "th",
                "td",
            ]
        }
        assert html.count("7") == text.count("7")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**Takk** og «*vær så god*»", "<p><strong>Takk</strong> og «<em>vær så god</em>»</p>"),
        ("# Regler\nEn\n\nTo", "<h3>Regler</h3><p>En</p><p>To</p>"),
        ("Husk:\n* en\n* to", "<p>Husk:</p><ul><li>• en</li><li>• to</li></ul>"),
        ("- 2 for å kikke\n- 3 for juks", "<ul><li>– 2 for å kikke</li><li>– 3 for juks</li></ul>"),
        ("2. plass\n3. plass", "<ol><li>2. plass</li><li>3. plass</li></ol>"),
        (
            "1. 17. mai\n2. jul\n   * a\n   * b",
            "<ol><li>1. 17. mai</li><li>2. jul<ul><li>• a</li><li>• b</li></ul></li></ol>",
        ),
        ("[se](https://example.org/?a&b)", '<p><a href="https://example.org/?a&amp;b">se</a></p>'),
    ],
)
def test_markdown_that_is_meant_as_such(text, html):
    assert re.sub(r'</?span[^>]*>| class="list"[^>]*', "", note_html(text)) == html


def test_a_table_needs_no_empty_line_before_it():
    text = "Poeng:\n| a | b |\n|---|--:|\n| 1 | 2 |"
    assert '<td>1</td><td style="text-align: right">2</td>' in note_html(text)
    assert shown_markdown(text).count("<td") == 2
    assert in_terminal(text) == "Poeng:\n\na   b\n-   -\n1   2"


def test_a_cell_too_many_is_kept():
    assert "<td>3</td>" in note_html("| a | b |\n|---|---|\n| 1 | 2 | 3 |")


@pytest.mark.parametrize("piece", ["[", "*a ", "**_", "- ", "[*", "`", " - a\n"])
def test_the_longest_note_of_nothing_but_marks(piece):
    assert note_html((piece * 2000)[:2000])


def test_markdown_output_escapes_an_ampersand_once():
    html = shown_markdown("[R&B](https://example.org/?a=1&b=2) `a&b` <https://example.org/?c&d>")
    assert '<a href="https://example.org/?a=1&amp;b=2">R&amp;B</a> <code>a&amp;b</code>' in html
    assert "&amp;amp;" not in html


def test_markdown_output_keeps_a_list_a_minus_and_the_lines_of_a_labelled_note():
    assert shown_markdown("1. en\n2. to\n\n- a\n- b").count("<li>") == 4
    assert seen(shown_markdown("- 2 for å kikke\n- 3 for juks")) == "- 2 for å kikke\n- 3 for juks"
    assert seen(shown_markdown("en\nto", label="Hos oss")) == "Hos oss\nen\nto"


def test_the_terminal_shows_words_and_addresses_without_the_marks():
    assert in_terminal("Prøv **Gris**, se [her](https://example.org)") == "Prøv Gris, se her (https://example.org)"
