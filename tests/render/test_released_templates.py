"""The first release's templates and style sheets, given as `--templates`, whole or in part."""

import re
import shutil
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from rulegen import load, verify
from rulegen.kit import BuildOptions, make_kit
from tests.pdfs import colours, page_texts

RELEASED = Path(__file__).with_name("released_templates")
DOCUMENTS = ("rules", "summary", "scoreboard", "tally-cards", "house-rules", "picture-rules", "player-aids", "deck")


@cache
def kit(templates: Path | None, preset: str = "quartett", only: tuple[str, ...] = DOCUMENTS):
    ruleset = load(preset=preset, settings=["must_hold=false"], names="Åse, Bjørn")
    return make_kit(verify(ruleset), BuildOptions(only, {"backs": True}, templates=templates))


def letters(pdf: bytes) -> set[str]:
    """Its words, also where a line ends in the middle of one."""
    return set(re.findall(r"[^\W\d_]{3,}", re.sub("[‐-] ?", "", " ".join(page_texts(pdf)))))


@pytest.mark.parametrize("name", DOCUMENTS)
def test_each_document_is_built_with_all_its_words(name):
    released, shipped = (kit(templates).files[f"{name}.pdf"] for templates in (RELEASED, None))
    assert kit(RELEASED).warnings == ()
    assert letters(shipped) - letters(released) <= MARGIN_NOTES.get(name, set())


# The note on two-sided printing is newer than those templates.
MARGIN_NOTES = {"deck": set()}


def test_every_tally_card_is_there():
    (one,) = kit(RELEASED, "hopp-i-havet", ("tally-cards",)).files.values()
    words = Counter(" ".join(page_texts(one)).split())
    assert (words["Åse"], words["Bjørn"], words["Navn"], words["10"]) == (1, 1, 2, 4)


def test_main_and_accent_still_colour_them(tmp_path):
    own = shutil.copytree(RELEASED, tmp_path / "own")
    (own / "custom.css").write_text(":root { --main: #552288; --accent: #208020 }")
    for pdf in kit(own, "hopp-i-havet", ("rules", "scoreboard", "tally-cards")).files.values():
        found = colours(pdf)
        assert {"#552288", "#208020"} <= found
        assert not {"#0b6a86", "#f0822a"} & found


@pytest.mark.parametrize("part", ["css", "macros.html", "summary.html"])
def test_a_part_of_them_works_with_the_shipped_rest(tmp_path, part):
    copy = shutil.copytree if part == "css" else shutil.copy
    copy(RELEASED / part, tmp_path / part)
    only = ("summary", "tally-cards")
    mixed = kit(tmp_path, only=only)
    assert mixed.warnings == ()
    assert letters(mixed.files["kit.pdf"]) == letters(kit(None, only=only).files["kit.pdf"])
