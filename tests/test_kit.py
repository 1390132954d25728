import re

import pytest

import rulegen
from rulegen.kit import DOCUMENTS, BuildOptions, choose_documents, make_kit
from tests.commands import ROOT

USUAL = ["rules", "summary", "scoreboard", "tally-cards"]
OWN_DECK = "title: Dyr\nplayers: 2\nrules: {deal: 2}\ndeck:\n  families: {A: [Ku, Sau], B: [Sei, Hval], C: [Ørn, Måke]}"


@pytest.fixture
def verified(write):
    return lambda text: rulegen.verify(rulegen.load(write("hytta.yaml", text)))


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ("extends: hopp-i-havet\ntitle: Bare et navn", []),
        ("extends: hopp-i-havet\nrules: {refill: 3}", ["house-rules"]),
        ("extends: hopp-i-havet\nnotes: [Si takk.]", ["house-rules"]),
        (OWN_DECK, ["deck"]),
    ],
)
def test_a_kit_has_the_documents_that_its_ruleset_calls_for(verified, text, more):
    assert [document.name for document in choose_documents(verified(text))] == USUAL + more


def test_every_document_can_be_asked_for_and_comes_once_in_the_kits_order(verified):
    house = verified("extends: hopp-i-havet\nrules: {refill: 3}")
    kit = make_kit(house, BuildOptions((*reversed(DOCUMENTS), "rules"), format="md"))
    assert list(kit.files) == [f"{name}.md" for name in (*DOCUMENTS, "kit")]


def test_house_rules_cannot_be_asked_for_where_there_are_none(verified):
    with pytest.raises(rulegen.InputError, match="no house rules"):
        choose_documents(verified("extends: hopp-i-havet"), ["house-rules"])


def test_the_fingerprint_follows_the_rules_and_not_the_files_layout(verified, write):
    def fingerprint(text, only="summary"):
        return make_kit(verified(text), BuildOptions((only,), format="md")).fingerprint

    write("base.yaml", "extends: hopp-i-havet")
    house = "extends: base.yaml\nrules: {refill: 3}"
    first = fingerprint(house)
    assert fingerprint(f"# Our rules\n\n{house}", "scoreboard") == first
    assert fingerprint(f"{house}\nnames: [Åse, Ola]") != first
    write("base.yaml", "extends: hopp-i-havet\nrules: {refill: 2}")
    assert fingerprint(house) != first


def test_the_python_example_in_the_docs_runs(write, capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/commands.md").read_text(encoding="utf-8"), re.S)
    exec(example, {})
    assert capsys.readouterr().out == "output/hopp-i-havet-refill-3-a5/summary.pdf\n"


def test_build_verifies_what_it_is_given(tmp_path):
    with pytest.raises(rulegen.RulesError):
        rulegen.build(rulegen.load(preset="hopp-i-havet", settings=["winner=fewest_cards"]), tmp_path)
    with pytest.raises(rulegen.InputError, match="a4, a5, letter"):
        rulegen.build(rulegen.load(preset="hopp-i-havet"), tmp_path, paper="a3")
    assert list(tmp_path.iterdir()) == []
