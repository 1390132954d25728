"""The single changes that are tried as cures for a refusal or a warning."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulegen.engine import OPTIONS, DealRow
from rulegen.engine.options import MOST_PLAYERS, deal_rows
from rulegen.problems import Cure
from rulegen.ruleset import Ruleset, spell_option


def single_changes(ruleset: Ruleset) -> Iterator[tuple[Cure, Ruleset]]:
    values: dict[str, list[Any]] = {key: [*each.choices] for key, each in OPTIONS.items() if not each.wording_only}
    values |= {"set_size": [*ruleset.deck.shape.set_sizes], "deal": _deals(ruleset), "head_start": [None]}
    for key, options in values.items():
        for value in options:
            changed = replace(ruleset, rules=replace(ruleset.rules, **{key: value}))
            if (spelled := spell_option(changed, key)) != spell_option(ruleset, key):
                yield Cure(key, spelled), changed


def _deals(ruleset: Ruleset) -> list[tuple[DealRow, ...]]:
    """The largest deal that fits, and the largest up to five that leaves a stock. Tables that work keep their deal."""
    setup, rules = ruleset.setup, ruleset.rules
    failing = [seats for seats in ruleset.players if not setup.deal_works(seats)]
    kept = [seats for seats in ruleset.players if setup.deal_works(seats)] if failing else []
    most = max(failing or ruleset.players)
    # A larger table is never dealt more than a smaller one.
    ceiling = min((setup.largest_hand(seats) for seats in kept if seats < most), default=7)
    sizes = {min(ceiling, setup.total_cards // most), min(ceiling, 5, (setup.total_cards - 1) // most)}

    def deal(cards: int) -> tuple[DealRow, ...]:
        if not kept:
            return (DealRow(2, MOST_PLAYERS, cards),)
        return deal_rows(ruleset.players, lambda seats: (seats in kept and rules.dealt(seats)) or cards)

    return [deal(cards) for cards in sorted(sizes, reverse=True) if cards]
