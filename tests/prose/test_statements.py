"""A statement is printed where it holds, and nowhere else."""

import re

import pytest

from rulegen.content.pictures import Score
from rulegen.prose import differences
from rulegen.ruleset import load
from rulegen.verification import verify
from tests.rulesets import house, parts_of, sheets_of, words_of


def english(more="", **rules):
    return sheets_of(house(more, "en", **rules))


def kit_words(more="", **rules):
    sheets = english(f"{more}\nhide: [variants]", **rules)
    return words_of([sheet for name, sheet in sheets.items() if name != "house-rules"])


@pytest.mark.parametrize(
    ("statement", "more", "rules"),
    [
        ("They hold it until", "", {"must_hold": "false"}),
        ("Asking for a rank that is not in your hand", "", {"must_hold": "false"}),
        ("what you already hold several of", "", {"set_size": 2}),
        ("You must hand them all over", "", {"hand_over": "one"}),
        ("all count the same", "", {"ask_for": "card"}),
        ("sum = 13", "", {"ends_when": "stock_empty"}),
        ("sum = 13", "", {"refill": 0}),
        ("of 13", "", {"ends_when": "hand_empty"}),
        ("Play until all the cards are laid down", "", {"refill": 0}),
        ("Not with two players", "", {"set_size": 2}),
        ("Not with two players", "players: 3-6", {}),
        ("Not with two players", "", {"winner": "most_points", "points": "{A: 2}"}),
        ("the player with the most cards", "players: 2", {}),
        ("goes left", "players: 2", {}),
        ("clockwise", "", {"after_miss": "asked"}),
        ("If nobody else has cards", "", {"refill_when": "at_once"}),
        ("out of the round", "", {"ends_when": "stock_empty"}),
        ("Out of cards?", "", {"ends_when": "hand_empty"}),
        ("Show the card", "", {"draw_keeps_turn": "never"}),
        ("the sea is empty You do not draw", "", {"ends_when": "stock_empty"}),
        ("If you already have", "", {"deal": 3}),
        ("no jokers", "notes: [Jokers are wild.]", {}),
        ("shared win", "", {"tie": "replay"}),
        ("sixth player", "players: 2-4", {}),
    ],
)
def test_a_statement_goes_when_an_option_makes_it_false(statement, more, rules):
    assert statement in kit_words()
    assert statement not in kit_words(more, **rules)


@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        (
            {"after_hit": "asked", "draw_keeps_turn": "never", "after_miss": "asked"},
            [
                "You are given cards The player you asked is next.",
                "You draw what you asked for Keep the card. The player you asked is next.",
                "You draw something else Keep the card. The player you asked is next.",
                "You get a no, and the sea is empty You do not draw. The player you asked is next.",
            ],
        ),
        (
            {"draw_keeps_turn": "match_and_set", "draw": "until_match", "ends_when": "stock_empty"},
            [
                "You are given cards Ask again, someone else if you like.",
                "You draw what you asked for, and get a book Show the card. Ask again, someone else if you like.",
                "You draw what you asked for, but do not get a book Keep the card. The turn goes left.",
                "You empty the sea without finding it The round is over.",
            ],
        ),
        (
            {"deal": "all", "after_hit": "left"},
            ["You are given cards The turn goes left.", "You get a no The turn goes left."],
        ),
    ],
)
def test_the_outcome_table(rules, rows):
    table = english(**rules)["rules"].body.opening[1].blocks[1]
    assert [words_of(row) for row in table.rows] == rows


def test_no_tie_is_possible_only_for_two_with_an_odd_total():
    assert "can never end in a tie" in kit_words("players: 2")
    assert "can never end in a tie" not in kit_words("players: 2", set_size=2)
    assert "can never end in a tie" not in kit_words()


@pytest.mark.parametrize("preset", ["hopp-i-havet", "finns-i-sjon"])
def test_the_pair_game_says_nothing_that_holds_only_for_fours(preset):
    sheets = sheets_of(load(preset=preset, variants=["pairs"]))
    assert not re.search(
        r"fire (like|med|kort)|ned fire|firergrupp|fyrtal|\b13\b", words_of(list(sheets.values())), re.IGNORECASE
    )
    assert sum(box.ticks for box in sheets["tally-cards"].body.boxes) == 26


def test_a_game_without_a_stock_has_no_word_about_one():
    words = words_of(list(sheets_of(load(preset="authors")).values()))
    assert not re.search(r"pond|stock|pile|draw|fish|middle", words, re.IGNORECASE)


def test_the_scoreboard_follows_what_is_counted():
    points = english(winner="most_points", points="{A: 15, K: 10}", rounds=3)["scoreboard"].body
    assert (points.check, points.rounds) == ("sum = 36", 3)
    assert "A 2 3 4 5 6 7 8 9 10 J Q K 15 1 1 1 1 1 1 1 1 1 1 1 10" in words_of(points.guide)
    cards = english(winner="fewest_cards", ends_when="hand_empty", overall="rounds_won")["scoreboard"]
    assert "how many cards each has left" in words_of(cards.subheading)
    assert (cards.body.check, cards.body.total_label) == ("", "Wins")
    (score,) = parts_of(english(winner="fewest_cards", ends_when="hand_empty")["summary"], Score)
    assert (score.counts[score.winners[0]], score.total) == (0, None)


def test_a_set_does_not_seem_to_stop_the_drawing_for_a_match():
    rules = {"draw": "until_match", "draw_keeps_turn": "match_or_set"}
    assert "anything that gives you" in kit_words(draw_keeps_turn="match_or_set")
    assert "anything that gives you" not in kit_words(**rules)
    assert "If you empty the sea without finding it, but get a book, you ask again" in kit_words(**rules)
    assert "but get a book" not in kit_words(**rules, ends_when="stock_empty")


@pytest.mark.parametrize(("deal", "players"), [("{2: 7, 3-6: all}", "3–6"), ("{2: 26, 3: 5, 4: 13, 5-6: 5}", "2, 4")])
def test_the_tables_that_get_no_stock_are_named(deal, players):
    assert f"With {players} players no cards are left over, and nobody draws." in kit_words(deal=deal)
    assert "nobody draws" not in kit_words()


def test_points_are_told_in_words_and_added_up_on_the_tally_card():
    sheets = sheets_of(load(preset="go-fish-short", variants=["points"]))
    assert "2–10 score their number, aces score 15, jacks score 11," in words_of(sheets["rules"])
    cards = english(winner="most_points", points="{A: 15, 2: 2}")["tally-cards"].body
    assert (cards.total_label, cards.total_of) == ("Points", "of 28")


def test_a_refill_as_large_as_the_deal_is_pictured_for_every_table():
    assert "7 or 5 cards" in words_of(english(refill="deal")["picture-rules"])
    assert "7 or 5 cards" not in words_of(english("players: 2-3", refill="deal")["picture-rules"])


def test_the_final_count_has_the_players_of_the_example():
    (count,) = sheets_of(load(preset="quartett", lang="nb"))["rules"].body.further_examples
    assert "Lena" in words_of(count)


def test_a_class_gets_a_scoreboard_per_table_a_tally_card_per_child_and_a_deck_per_table():
    sheets = sheets_of(load(preset="quartett", names=[f"Kind {number}" for number in range(23)]))
    assert [len(table.names) for table in sheets["scoreboard"].body.tables] == [6, 6, 6, 5]
    assert len(sheets["tally-cards"].body.owners) == 23
    assert sheets["deck"].body.copies == ("Tisch 1", "Tisch 2", "Tisch 3", "Tisch 4")


def test_a_deck_without_hints_keeps_its_families_off_the_cards_and_asks_its_own_question():
    deck = "deck: {hints: false, families: {'10': [3+7, 5+5], '8': [4+4, 2+6], '6': [3+3, 1+5]}}"
    sheets = english(f"players: 2\n{deck}\nterms: {{ask: {{en: 'What makes {{}}?'}}}}", deal=2)
    assert {(card.family, card.members, card.face.family) for card in sheets["deck"].body.cards} == {((), (), None)}
    assert "“What makes 10?”" in words_of(sheets["rules"])


def test_the_house_sheet_has_only_what_differs():
    sheet = english(draw_keeps_turn="never", refill=3)["house-rules"].body
    assert [words_of(row.subject) for row in sheet.differences] == ["The turn after a no", "Out of cards"]
    assert words_of(sheet.differences[0].here) == "The turn goes left, whatever you draw."
    assert words_of(sheet.contrast.usually) != words_of(sheet.contrast.here)


def test_an_option_that_cannot_matter_is_no_difference():
    plain, with_refill = (verify(house(deal="all", **rules)) for rules in ({}, {"refill": 3}))
    assert differences(plain, with_refill) == ()


def test_a_deck_of_pairs_is_a_difference_in_what_is_collected():
    sheet = english("players: 2\ndeck: {families: {A: [A, a], B: [B, b], C: [C, c]}}", deal=2)["house-rules"].body
    assert any("four" in words_of(row.usually) and "two" in words_of(row.here) for row in sheet.differences)


def test_a_number_of_rounds_does_not_seem_to_change_how_they_are_counted():
    (row,) = english(rounds=3)["house-rules"].body.differences
    assert words_of(row.here) == f"You play 3 rounds. {words_of(row.usually)}"
