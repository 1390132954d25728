"""A sheet never contradicts its own notes."""

import re

import pytest

from rulegen.content.blocks import WorkedExample
from rulegen.content.pictures import Backs, Cards, PlayingCard, Score, Turn
from rulegen.engine import TOPICS
from tests.rulesets import parts_of, ruleset_from, sheets_of, words_of

NOTE = "Our own way."
SUM = r"sum = |of 13|should have|in all, so|26 pairs"
# Words that give a topic's rule away, written from the rules and not from the statements' own tags.
GIVEAWAYS = {
    "deck": rf"52|joker|sevens|kings|queen|clubs|number or letter|{SUM}",
    "deal": rf"\d cards each|Shuffle|One hand with|{SUM}",
    "ask": r"Do you have|you hold yourself|that you hold|must hold|at least one such|exact card|out loud",
    "hit": r"Yes:|get them all|are given|gives you|hand them all|After a yes|one card or all",
    "miss": r"No:|in the lake!|After a no|[Yy]ou draw what|something else|You get a no|Draw one card|card you drew",
    "set": rf"four|Four|\bbooks?\b|pair|two of one|lays? down \w+ \w+s\.|{SUM}",
    "empty": rf"run out|out of cards and|out of the round|draw [37]|Draw at once|all the cards are laid|{SUM}",
    "end": rf"Play until|round (ends|is over)|round over|play on|out of the round|lake is empty|{SUM}",
    "winner": rf"\bwins?\b|Most books|point per|\btie\b|Several rounds|{SUM}",
}


def kit(note, rules="{draw_keeps_turn: never, hand_over: one, refill: 3, must_hold: true}"):
    return sheets_of(ruleset_from(f"extends: finns-i-sjon\nlanguage: en\nrules: {rules}\nnotes: [{note}]"))


def rule_words(sheets):
    """Headings and labels only say what a note is about."""
    words = words_of([sheet for name, sheet in sheets.items() if name != "deck"])
    return re.sub(r"Who wins\??|When the round ends|Out of cards\??", "", words)


@pytest.mark.parametrize("rules", ["{}", "{draw_keeps_turn: never, hand_over: one, refill: 3}"])
@pytest.mark.parametrize("topic", TOPICS)
def test_a_note_that_replaces_a_rule_leaves_nothing_that_rests_on_it(topic, rules):
    assert re.search(GIVEAWAYS[topic], rule_words(kit(f"{{beside: {topic}, text: {NOTE}}}", rules)))
    sheets = kit(f"{{replaces: {topic}, text: {NOTE}}}", rules)
    words = rule_words(sheets)
    assert [words[max(0, hit.start() - 40) : hit.end() + 40] for hit in re.finditer(GIVEAWAYS[topic], words)] == []
    page_one = sheets["rules"].body.opening + sheets["rules"].body.closing
    when = {"hit": " · When you get a yes", "miss": " · When you get a no"}.get(topic, "")
    assert all(f"In our house{when} {NOTE}" in words_of(part) for part in (page_one, sheets["summary"]))
    assert NOTE in words_of(sheets["house-rules"])


@pytest.mark.parametrize(
    ("topic", "kind", "rests_on_it"),
    [
        ("deck", PlayingCard, lambda card: True),
        ("deal", Backs, lambda backs: "players" in backs.caption),
        ("ask", WorkedExample, lambda example: bool(example.points)),
        ("hit", Cards, lambda cards: cards.caption == "Player asked"),
        ("miss", Turn, lambda turn: turn.to == "left"),
        ("set", Cards, lambda cards: cards.laid),
        ("empty", Backs, lambda backs: backs.count == 3),
        ("end", Score, lambda score: True),
        ("winner", Score, lambda score: True),
    ],
)
def test_a_note_that_replaces_a_rule_leaves_no_picture_of_it(topic, kind, rests_on_it):
    def pictured(how):
        sheets = kit(f"{{{how}: {topic}, text: {NOTE}}}")
        return any(map(rests_on_it, parts_of([sheet for name, sheet in sheets.items() if name != "deck"], kind)))

    assert pictured("beside")
    assert not pictured("replaces")


def test_a_note_beside_a_rule_stands_at_it_and_with_the_other_notes():
    sheets = kit(f"{{beside: hit, text: {NOTE}}}, Winner skips the dishes.")
    answer = sheets["rules"].body.opening[1].blocks[0].points[1]
    assert re.search(f"Yes: .* In our house {NOTE} No:", words_of(answer))
    assert NOTE in words_of(sheets["summary"].body.points[1])
    for notes in (sheets["rules"].body.more[0], sheets["house-rules"].body.notes):
        assert f"When you get a yes {NOTE}" in words_of(notes)
        assert "Winner skips the dishes." in words_of(notes)


def test_a_note_that_replaces_a_rule_stands_where_that_rule_stood():
    sheets = kit("{replaces: deal, text: Deal nine.}, {replaces: end, text: Stop at six.}, {replaces: hit, text: Bow.}")
    assert re.search("Deal nine.* left over .*Stop at six.* most books wins", words_of(sheets["rules"]))
    assert re.search("Deal nine.* left over .*Ask a player .*Bow", words_of(sheets["summary"]))


def test_hidden_parts_are_left_out():
    sheet = sheets_of(ruleset_from("extends: finns-i-sjon\nhide: [variants, questions, mistakes, tips, examples]"))[
        "rules"
    ]
    assert [words_of(section.heading) for section in sheet.body.more] == ["Om spillet", "Se også", "Kilder"]
    assert (sheet.body.example, sheet.body.further_examples, sheet.footer) == (None, (), "")


def test_the_number_of_rounds_outlasts_a_note_on_who_wins():
    sheets = sheets_of(ruleset_from("extends: go-fish\nrules: {rounds: 3}\nnotes: [{replaces: winner, text: Fewest.}]"))
    assert sheets["scoreboard"].body.rounds == 3
    assert all("You play 3 rounds." in words_of(sheets[name]) for name in ("rules", "summary", "house-rules"))
