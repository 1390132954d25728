"""What the engine finds where nothing is written, or what is written gives way."""

import pytest

from rulegen.engine import OPTIONS
from rulegen.engine.events import Handed, Laid, Missed
from rulegen.ruleset import RANKS
from rulegen.verification import verify
from rulegen.verification.contrast import find_contrast
from rulegen.verification.example_search import find_example
from tests.rulesets import VALUES, covering_set, house, ruleset_from


def notices(verified):
    return [notice.kind.rpartition(".")[2] for notice in verified.notices]


def lessons(replay):
    return {type(event) for move in replay.moves for event in move.events}


def custom(families, members):
    deck = ", ".join(f"F{f}: [{', '.join(f'K{f}x{m}' for m in range(members))}]" for f in range(families))
    return f"deck: {{families: {{{deck}}}}}"


def test_a_found_example_is_short_and_teaches_a_hit_a_miss_and_a_set():
    for rules in covering_set():
        replay = find_example(house(**rules))
        assert {Handed, Missed, Laid} <= lessons(replay), rules
        assert len(replay.moves) <= 3, rules
        assert sum(map(len, replay.opening.hands)) <= 12, rules


@pytest.mark.parametrize(
    ("families", "members", "players", "rules"),
    [
        (60, 8, "2-6", {}),
        (8, 3, "2-4", {"deal": 4}),
        (10, 6, "12", {"deal": 3, "set_size": 3}),
        (4, 2, "3", {"deal": 2}),
    ],
)
def test_examples_are_found_for_any_deck(families, members, players, rules):
    (replay,) = verify(house(f"players: {players}\n{custom(families, members)}", **rules)).replays
    assert {Handed, Missed, Laid} <= lessons(replay)


def test_a_found_example_is_seeded_and_has_the_familys_names():
    text = "title: Hytta\nnames: [Åse, Du, Bjørn, Ola]"
    first, second = (verify(ruleset_from(text)).replays for _ in range(2))
    assert first == second
    assert first[0].players == ("Du", "Åse", "Bjørn")


def test_an_inherited_example_stays_while_it_holds_and_gives_way_when_it_does_not():
    assert notices(verify(house(refill=3))) == []
    verified = verify(house(draw_keeps_turn="never"))
    assert notices(verified) == ["example_gave_way", "found_example"]
    assert [replay.title for replay in verified.replays] == [None]


def test_an_inherited_variant_is_dropped_when_it_is_refused_or_changes_nothing():
    verified = verify(ruleset_from("extends: finns-i-sjon\nrules: {after_hit: left, aloud: true}"))
    assert [variant.name for variant, _ in verified.variants] == ["pairs", "two-players"]
    assert {"variant_refused", "variant_changes_nothing"} <= set(notices(verified))


NEEDS = {"points": {"winner": "most_points"}, "winner": {"ends_when": "hand_empty", "points": "{A: 15, K: 10}"}}
CHANGES = [
    (key, value)
    for key, values in VALUES.items()
    for value in values[1:]
    if not OPTIONS[key].wording_only and key != "deal"
]


@pytest.mark.parametrize(("key", "value"), CHANGES)
def test_every_change_of_play_has_one_ask_that_shows_it(key, value):
    base = NEEDS.get(key, {})
    usual, here = find_contrast(house(**base), house(**base | {key: value}))
    (before,), (after,) = usual.moves, here.moves
    assert (before.before, before.ask) == (after.before, after.ask)
    assert (before.after, before.fault, usual.final) != (after.after, after.fault, here.final)


def test_a_change_of_wording_or_of_nothing_has_no_contrast():
    assert verify(house(tie="replay")).has_house_rules
    assert verify(house(tie="replay")).contrast is None
    assert not verify(house("title: Hytta")).has_house_rules
    assert verify(house("notes: [Si takk.]")).has_house_rules


def test_the_build_says_when_a_note_costs_the_sheet_its_example():
    assert notices(verify(house("notes: [{replaces: miss, text: Trekk to.}]"))) == ["example_overruled"]
    assert notices(verify(house("notes: [{replaces: deal, text: Fem hver.}]"))) == []


@pytest.mark.parametrize(("ranks", "scores"), [(13, (5, 4, 4)), (6, (3, 2, 1)), (8, (4, 2, 2)), (2, (2, 0, 0))])
def test_the_score_that_is_shown_is_the_closest_with_one_winner(ranks, scores):
    deck = f"deck: {{ranks: [{', '.join(RANKS[:ranks])}]}}"
    assert verify(house(deck, deal=1)).score.scores == scores


def test_the_build_says_when_points_do_not_count():
    assert "points_unused" in notices(verify(house(points="{A: 15}")))
    assert "points_unused" not in notices(verify(house(points="{A: 15}", winner="most_points")))
