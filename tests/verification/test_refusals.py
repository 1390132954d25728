"""Rules that cannot be printed, and the search for games that cannot end."""

from itertools import product

import pytest

from rulegen.engine import DealRow, Deck, Game, GameSetup, LaidSet, Position, Rules
from rulegen.problems import Cure, RulesError
from rulegen.verification import verify
from rulegen.verification.endless import stuck_position
from tests.commands import run
from tests.rulesets import house

ALIKE = "players: 2\ndeck: {families: {A: [Ku, Ku], B: [Sau, Sau], C: [Gris, Gris]}}"


def refusal(more="", **rules):
    with pytest.raises(RulesError) as raised:
        verify(house(more, **rules))
    (problem,) = raised.value.problems
    return problem


@pytest.mark.parametrize(
    ("more", "rules", "said"),
    [
        (
            "",
            {"deal": 9},
            "6 players with 9 cards each need 54 cards, and the deck has 52. The largest deal that fits is 8",
        ),
        ("deck: {ranks: [A, 2, 3, 4]}", {}, "The largest deal that fits is 2"),
        ("players: 2-8", {}, "when the number of players is 7, 8"),
        ("", {"set_size": 3}, "4 cards, which cannot be divided into sets of 3"),
        ("", {"deal": "all", "ends_when": "stock_empty"}, "the deal leaves no stock"),
        ("players: 2-4", {"deal": 13, "ends_when": "hand_or_stock_empty"}, "no stock when the number of players is 4"),
        ("", {"winner": "fewest_cards"}, "by then nobody has cards"),
        (ALIKE, {"deal": 2, "ask_for": "card"}, "have the same name"),
        ("", {"hand_over": "one", "after_hit": "left"}, "Kari holds K♣ K♦, Ola holds K♥ K♠, the stock is empty"),
    ],
)
def test_a_refusal_says_why_and_each_of_its_cures_works(more, rules, said):
    problem = refusal(more, **rules)
    assert said in str(problem)
    assert problem.place.file == "house.yaml"
    assert problem.cures
    for option, value in problem.cures:
        assert verify(house(more, **rules | {option: value})).replays


def test_the_endless_game_is_refused_for_fours_and_accepted_for_pairs():
    endless = ["--preset", "hopp-i-havet", "--set", "hand_over=one", "--set", "after_hit=left"]
    refused = run("check", *endless)
    assert refused.status == 1
    assert "hand_over: all" in refused.stderr
    assert run("check", *endless, "--variant", "pairs").status == 0
    cures = refusal(hand_over="one", after_hit="left").cures
    assert {Cure("hand_over", "all"), Cure("after_hit", "again"), Cure("set_size", "2")} <= set(cures)


@pytest.mark.parametrize(
    ("more", "rules", "kinds"),
    [
        ("", {"deal": "all"}, ["two_without_stock"]),
        ("players: 3-6", {"deal": "all", "after_miss": "asked"}, []),
        ("", {"after_miss": "asked"}, ["may_never_get_a_turn"]),
        ("players: 2", {"after_miss": "asked"}, []),
        ("", {"after_miss": "asked", "refill": 0}, []),
        ("", {"after_miss": "asked", "ends_when": "hand_empty"}, []),
        ("", {"after_miss": "asked", "refill_when": "at_once"}, []),
        ("", {"draw": "until_match"}, ["one_player_draws_all"]),
        ("", {"draw": "until_match", "draw_keeps_turn": "match_and_set"}, []),
        ("", {"draw": "until_match", "draw_keeps_turn": "match_and_set", "set_size": 2}, ["one_player_draws_all"]),
        ("", {"draw": "until_match", "after_hit": "left"}, []),
        ("players: 4\nnames: [A, B, C, D, E]", {}, ["table_too_small"]),
    ],
)
def test_warnings(more, rules, kinds):
    assert [warning.kind.rpartition(".")[2] for warning in verify(house(more, **rules)).warnings] == kinds


def gets_stuck(game):
    """By brute force: whether any way to hold one family's very cards, with no stock, cannot reach the end."""
    laid = (LaidSet(None, 1, tuple(game.deck.family_cards[1])),)
    waiting = [
        game.start(
            Position(tuple(frozenset(c for c, o in enumerate(owners) if o == s) for s in range(game.seats)), (), laid)
        )[0]
        for owners in product(range(game.seats), repeat=game.deck.members)
    ]
    leads_to = {}
    while waiting:
        position = waiting.pop()
        if position not in leads_to:
            leads_to[position] = {game.ask(position, ask)[0] for ask in game.legal_asks(position)}
            waiting += leads_to[position]
    can_end = {position for position in leads_to if position.over}
    while more := {position for position, afters in leads_to.items() if afters & can_end} - can_end:
        can_end |= more
    return len(can_end) < len(leads_to)


@pytest.mark.parametrize(
    ("members", "set_size", "seats"), [(4, 4, 2), (4, 4, 3), (4, 4, 4), (4, 2, 3), (3, 3, 3), (6, 3, 2)]
)
def test_the_search_agrees_with_brute_force(members, set_size, seats):
    deck = Deck(2, members)
    for (ask_for, hand_over), after_hit, after_miss, ends_when in product(
        [("rank", "all"), ("rank", "one"), ("card", "all")],
        ["again", "left", "asked"],
        ["left", "asked"],
        ["all_sets", "hand_empty"],
    ):
        rules = Rules(
            (DealRow(2, 6, "all"),),
            set_size,
            ask_for,
            True,
            hand_over,
            after_hit,
            after_miss=after_miss,
            ends_when=ends_when,
        )
        found = stuck_position(GameSetup(deck, rules, range(seats, seats + 1)))
        assert (found is not None) == gets_stuck(Game(deck, rules, seats)), rules
