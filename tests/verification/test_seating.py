"""A class moves between rounds."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulegen.verification import verify
from rulegen.verification.seating import seating
from tests.rulesets import house


def class_of(count, most, **rules):
    return house(f"players: 2-{most}\nnames: [{', '.join(f'Elev {n}' for n in range(count))}]", **rules)


def repeats(plan):
    meetings = Counter(frozenset(pair) for tables in plan for table in tables for pair in combinations(table, 2))
    return sum(meetings.values()) - len(meetings)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(7, 60), st.integers(1, 5), st.integers(3, 6))
def test_everybody_sits_once_in_each_round_at_even_tables(count, rounds, most):
    ruleset = class_of(count, most)
    plan = seating(ruleset.tables, rounds)
    assert (len(plan), plan[0]) == (rounds, ruleset.tables)
    for tables in plan:
        assert sorted(name for table in tables for name in table) == sorted(ruleset.names)
        sizes = list(map(len, tables))
        assert sizes == list(map(len, ruleset.tables))
        assert max(sizes) - min(sizes) <= 1
    assert plan == seating(ruleset.tables, rounds)
    assert rounds == 1 or repeats(plan) < repeats([ruleset.tables] * rounds)


@pytest.mark.parametrize(
    ("count", "most", "rounds"), [(24, 4, 3), (24, 4, 4), (26, 4, 5), (30, 5, 3), (60, 6, 5), (9, 3, 4)]
)
def test_nobody_meets_twice_where_there_is_room(count, most, rounds):
    assert repeats(verify(class_of(count, most, rounds=rounds)).seating) == 0


def test_two_tables_mix_as_far_as_they_can():
    assert repeats(seating(class_of(8, 4).tables, 2)) == 4


def test_one_table_or_no_number_of_rounds_has_one_seating():
    assert len(verify(class_of(4, 6, rounds=3)).seating) == len(verify(class_of(24, 4)).seating) == 1


def test_two_of_one_name_both_get_a_seat():
    _, second = seating((("Emma", "Per"), ("Emma", "Ola")), 2)
    assert sorted(name for table in second for name in table) == ["Emma", "Emma", "Ola", "Per"]
