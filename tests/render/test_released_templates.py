"""The first release's templates and style sheets, given as `--templates`, whole or in part."""

import shutil
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from rulegen.content.sheets import TallyOwner
from rulegen.render import Style, render
from tests.pdfs import colours, page_texts
from tests.render.samples import job

RELEASED = Path(__file__).with_name("released_templates")
DOCUMENTS = ("rules", "summary", "scoreboard", "tally-cards", "house-rules", "picture-rules", "player-aids", "deck")


@cache
def pdf_of(name: str, templates: Path | None) -> bytes:
    rendered = render([job(name)], Style(backs=True, templates=templates))
    assert rendered.warnings == ()
    return rendered.files[f"{name}.pdf"]


def words(pdf: bytes) -> set[str]:
    return {word for page in page_texts(pdf) for word in page.split() if word.isalpha() and len(word) > 2}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_each_document_is_built_with_all_its_words_on_as_many_pages(name):
    released, shipped = pdf_of(name, RELEASED), pdf_of(name, None)
    assert words(released) == words(shipped)
    assert len(page_texts(released)) == len(page_texts(shipped))


def test_every_tally_card_is_there():
    (pdf,) = render([job("tally-cards", owners=(TallyOwner(()),) * 5)], Style(templates=RELEASED)).files.values()
    found = Counter(" ".join(page_texts(pdf)).split())
    assert (found["Navn:"], found["10"]) == (8, 8)


def test_main_and_accent_still_colour_them(tmp_path):
    own = shutil.copytree(RELEASED, tmp_path / "own")
    (own / "custom.css").write_text(":root { --main: #552288; --accent: #208020 }")
    for name in ("summary", "tally-cards"):
        found = colours(pdf_of(name, own))
        assert {"#552288", "#208020"} <= found
        assert not {"#0b6a86", "#f0822a"} & found


@pytest.mark.parametrize("part", sorted(part.name for part in RELEASED.iterdir()))
def test_a_part_of_them_works_with_the_shipped_rest(tmp_path, part):
    copy = shutil.copytree if part == "css" else shutil.copy
    copy(RELEASED / part, tmp_path / part)
    for name in [Path(part).stem] if Path(part).stem in DOCUMENTS else DOCUMENTS:
        assert words(pdf_of(name, tmp_path)) == words(pdf_of(name, None)), name


def test_measures_that_those_templates_did_not_use_are_there_too(tmp_path):
    names = "frame.art_scale frame.room theme.palette.main theme.colours.ink theme.margin theme.style.paper layout.card"
    (tmp_path / "summary.html").write_text(" ".join(f"{{{{ {name} }}}}" for name in names.split()))
    art_scale, _, *rest = page_texts(pdf_of("summary", tmp_path))[0].split()[:7]
    assert (round(float(art_scale)), rest[:2], rest[3:]) == (1, ["#0b6a86", "#14303c"], ["a4", "25"])
