"""Every document and every theme looks as its stored picture does."""

from dataclasses import replace

import pytest

from rulegen.content.look import Look, themes
from rulegen.content.sheets import TallyBox
from rulegen.render import Style
from tests.render.look import TOLERANCE, assert_looks_as_stored, difference, side_by_side
from tests.render.samples import BODIES, job


@pytest.mark.parametrize("name", [name for name in BODIES if name != "deck"])
def test_a_document_looks_as_its_picture(name, request):
    assert_looks_as_stored(side_by_side([job(name)], Style()), name, request)


@pytest.mark.parametrize("theme", themes()[1:])
def test_a_theme_looks_as_its_picture(theme, request):
    drawn = side_by_side([job("summary"), job("tally-cards")], Style(look=Look(theme)))
    assert_looks_as_stored(drawn, f"theme-{theme}", request)


def test_the_picture_shows_tally_cards_without_tick_boxes(tmp_path):
    boxes = tuple(replace(box, ticks=0) for box in BODIES["tally-cards"].boxes)
    assert difference(side_by_side([job("tally-cards", boxes=boxes)], Style()), "tally-cards") > TOLERANCE
    (tmp_path / "custom.css").write_text(".tick { visibility: hidden }")
    assert difference(side_by_side([job("tally-cards")], Style(templates=tmp_path)), "tally-cards") > TOLERANCE


def test_a_pair_decks_tally_cards_look_as_their_picture(request):
    boxes = (TallyBox(None, 1, is_bare=True),) * 12
    assert_looks_as_stored(side_by_side([job("tally-cards", boxes=boxes)], Style()), "tally-cards-of-pairs", request)
