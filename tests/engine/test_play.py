"""Each rule of play, in the smallest position that shows it."""

import pytest

from rulegen.engine import Ask, DealRow, Deck, Game, IllegalAsk, LaidSet, Position, Rules
from rulegen.engine.events import Ended, Laid, Skipped

DECK = Deck(13, 4)
RANKS = "A23456789TJQK"


def cards(text):
    return tuple(DECK.card(RANKS.index(rank), "cdhs".index(suit)) for rank, suit in text.split())


def position(*hands, stock="", laid=()):
    return Position(tuple(frozenset(cards(hand)) for hand in hands), cards(stock), laid)


def ask(target, wanted):
    return Ask(target, RANKS.index(wanted[0]), cards(wanted)[0] if len(wanted) == 2 else None)


def played(start, move, **rules):
    return Game(DECK, Rules(**rules), len(start.hands)).ask(start, move)


def hand(after, seat):
    return tuple(sorted(after.hands[seat]))


@pytest.mark.parametrize(("hand_over", "got"), [("all", "7c 7d 7s"), ("one", "7c 7d")])
def test_a_hit_hands_over_all_or_the_first_in_deck_order(hand_over, got):
    after, _ = played(position("7c", "2c", "7s 7d 3c"), ask(2, "7"), hand_over=hand_over)
    assert hand(after, 0) == cards(got)


@pytest.mark.parametrize(("after_hit", "turn"), [("again", 0), ("left", 1), ("asked", 2)])
def test_who_plays_after_a_hit(after_hit, turn):
    assert played(position("7c", "2c", "7d 3c"), ask(2, "7"), after_hit=after_hit)[0].turn == turn


@pytest.mark.parametrize(
    ("keeps", "turns"),
    [("match", (0, 0, 1, 1)), ("never", (1, 1, 1, 1)), ("match_and_set", (0, 1, 1, 1)), ("match_or_set", (0, 0, 0, 1))],
)
def test_when_a_draw_keeps_the_turn(keeps, turns):
    draws = [("7c 7d 7h Kc", "7s"), ("7c Kc", "7s"), ("7c Kc Kd Kh", "Ks"), ("7c", "9s")]
    starts = [position(held, "2c", "3c", stock=f"{top} Ac") for held, top in draws]
    assert tuple(played(start, ask(2, "7"), draw_keeps_turn=keeps)[0].turn for start in starts) == turns


def test_a_miss_without_a_stock_passes_the_turn_by_after_miss():
    assert played(position("7c", "2c", "3c"), ask(2, "7"), after_miss="asked")[0].turn == 2


def test_drawing_until_a_match_wants_the_very_card_in_a_game_of_exact_cards():
    start = position("7c", "2c", stock="9s 7d 7h Ac")
    assert hand(played(start, ask(1, "7"), draw="until_match")[0], 0) == cards("7c 7d 9s")
    assert hand(played(start, ask(1, "7h"), draw="until_match", ask_for="card")[0], 0) == cards("7c 7d 7h 9s")


def test_three_of_a_rank_in_the_pair_game_lays_the_first_two():
    after, events = Game(DECK, Rules(set_size=2), 2).start(position("7s 7c 7h", "2c", stock="Ac"))
    assert events == (Laid(0, 6, cards("7c 7h"), "deal"),)
    assert hand(after, 0) == cards("7s")


def test_a_refill_is_repeated_while_it_is_laid_at_once():
    after, _ = played(position("7c", "7d 2c", stock="9c 9d 3c 4c 5c"), ask(1, "7"), set_size=2, refill=2)
    assert (hand(after, 0), after.turn) == (cards("3c 4c"), 0)


def test_at_once_the_asker_refills_before_the_player_asked():
    after, _ = played(position("7c", "2c", "7d", stock="3c 4c 5c"), ask(2, "7"), set_size=2, refill_when="at_once")
    assert (hand(after, 0), hand(after, 2)) == (cards("3c"), cards("4c"))


def test_at_their_own_turn_the_player_asked_waits():
    after, _ = played(position("7c", "2c", "7d", stock="3c"), ask(2, "7"))
    assert not after.hands[2]


@pytest.mark.parametrize("when", ["own_turn", "at_once"])
def test_a_refill_can_use_up_the_turn(when):
    start = position("7c", "2c", "7d 4d", stock="3c 4c")
    assert played(start, ask(2, "7"), set_size=2, refill_when=when, after_refill="pass")[0].turn == 1


def test_refills_at_the_start_cost_nobody_a_turn():
    rules = Rules(set_size=2, refill_when="at_once", after_refill="pass")
    assert Game(DECK, rules, 2).start(position("7c 7d", "2c", stock="3c 4c"))[0].turn == 0


def test_refill_deal_draws_as_many_as_were_dealt_at_this_table():
    start = position("7c", "7d 2c", "2d", "2h", stock="3c 4c 5c 6c 8c 9c Tc")
    assert len(played(start, ask(1, "7"), set_size=2, refill="deal")[0].hands[0]) == 5


def test_the_only_player_with_cards_passes_without_drawing():
    after, events = played(position("7c", "7d", stock="3c 4c"), ask(1, "7"))
    assert Skipped(0, "nobody_to_ask") in events
    assert (hand(after, 0), hand(after, 1), after.turn) == (cards("7c 7d"), cards("3c"), 1)


def test_a_player_who_cannot_draw_is_skipped():
    assert played(position("7c", "", "3c"), ask(2, "7"))[0].turn == 2


@pytest.mark.parametrize(
    ("start", "rules", "why"),
    [
        (position("7c 7h 7s", "7d"), {}, "all_sets"),
        (position("7c", "7d", stock="2c"), {"refill": 0}, "nobody_can_play"),
        (position("7c", "7d", "2c", stock="3c"), {"ends_when": "hand_empty"}, "hand_empty"),
        (position("7c", "2c", stock="7d"), {"ends_when": "hand_or_stock_empty"}, "stock_empty"),
    ],
)
def test_the_end(start, rules, why):
    after, events = played(start, ask(1, "7"), **rules)
    assert (after.over, events[-1]) == (True, Ended(why))


@pytest.mark.parametrize(
    ("move", "rules", "fault"),
    [
        (ask(0, "7"), {}, "self"),
        (ask(2, "7"), {}, "target_empty"),
        (ask(1, "9"), {}, "not_held"),
        (ask(1, "K"), {"must_hold": False}, "laid"),
        (ask(1, "7d"), {}, "needs_rank"),
        (ask(1, "7"), {"ask_for": "card"}, "needs_card"),
        (ask(1, "7c"), {"ask_for": "card"}, "own_card"),
    ],
)
def test_illegal_asks(move, rules, fault):
    start = position("7c", "2c", "", laid=(LaidSet(1, 12, cards("Kc Kd Kh Ks")),))
    with pytest.raises(IllegalAsk, match=fault):
        played(start, move, **rules)


def test_dealing_everything_gives_earlier_seats_the_extra_cards():
    game = Game(DECK, Rules(deal=(DealRow(2, 6, "all"),)), 5)
    assert [len(each) for each in game.deal(range(52)).hands] == [11, 11, 10, 10, 10]


@pytest.mark.parametrize(
    ("rules", "winners"),
    [({}, (0,)), ({"winner": "most_points", "points": ((12, 2),)}, (0, 1)), ({"winner": "fewest_cards"}, (2,))],
)
def test_all_who_tie_for_best_win(rules, winners):
    end = position("3c", "4c", "", laid=(LaidSet(0, 0, ()), LaidSet(0, 1, ()), LaidSet(1, 12, ())))
    game = Game(DECK, Rules(**rules), 3)
    assert game.winners(game.scores(end)) == winners
