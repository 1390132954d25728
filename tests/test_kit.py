import re

import pytest

import rulegen
from rulegen.content.look import document_names
from rulegen.kit import DOCUMENTS, BuildOptions, choose_documents, make_kit
from tests.commands import ROOT
from tests.pdfs import page_sizes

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
    house = verified(f"extends: hopp-i-havet\n{OWN_DECK}\nnames: [Åse, Ola, Per, Liv]")
    kit = make_kit(house, BuildOptions((*reversed(DOCUMENTS), "rules"), format="md"))
    assert list(kit.files) == [f"{name}.md" for name in (*DOCUMENTS, "kit")]


def test_every_document_has_a_template():
    assert sorted(DOCUMENTS) == list(document_names())


@pytest.mark.parametrize(
    ("name", "why"), [("house-rules", "no house rules"), ("class-plan", "one table"), ("answer-key", "standard deck")]
)
def test_a_document_with_nothing_to_say_is_refused_where_it_was_asked_for(verified, name, why):
    with pytest.raises(rulegen.InputError, match=f"^--only: .*{why}"):
        choose_documents(verified("extends: hopp-i-havet"), [name])
    with pytest.raises(rulegen.InputError, match=f"^hytta.yaml:2: .*{why}"):
        choose_documents(verified(f"extends: hopp-i-havet\nprint: {{documents: [{name}]}}"))


def test_a_files_print_choices_are_defaults_and_only_a_flag_names_the_folder(verified):
    ruleset = verified("extends: hopp-i-havet\nprint: {paper: a5, large_print: true, documents: [summary]}").ruleset
    (own,), (given,) = (rulegen.build(ruleset, **flags).files for flags in ({}, {"paper": "a4", "large_print": False}))
    assert (own.as_posix(), given.as_posix()) == (
        "output/hytta/summary.pdf",
        "output/hytta-a4-no-large-print/summary.pdf",
    )
    assert [page_sizes(path.read_bytes())[0] for path in (own, given)] == [(148, 210), (210, 297)]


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
    refused = rulegen.load(preset="hopp-i-havet", settings=["winner=fewest_cards"])
    for given in (refused, rulegen.Verified(refused)):
        with pytest.raises(rulegen.RulesError):
            rulegen.build(given, tmp_path)
    with pytest.raises(rulegen.InputError, match="a4, a5, letter"):
        rulegen.build(rulegen.load(preset="hopp-i-havet"), tmp_path, paper="a3")
    assert list(tmp_path.iterdir()) == []


def test_the_types_are_exported_and_one_document_needs_no_list(tmp_path):
    ruleset = rulegen.load(preset="hopp-i-havet")
    written = rulegen.build(ruleset, tmp_path, only="rules", format="md")
    assert (type(ruleset), type(written)) == (rulegen.Ruleset, rulegen.Written)
    assert [path.name for path in written.files] == ["rules.md"]
