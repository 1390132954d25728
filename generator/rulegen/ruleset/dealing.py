"""Fits an inherited deal, and if need be the number of players, to a deck that it was not made for."""

from dataclasses import replace
from typing import Literal

from rulegen.content.text import span_of
from rulegen.engine import GameSetup
from rulegen.engine.options import deal_rows
from rulegen.problems import Place, Problem
from rulegen.ruleset.reading.report import problem

_USUAL_HAND = 5


def fitting_players(setup: GameSetup, smallest_hand: int = 2) -> range:
    """Those of the players who can have that many cards each, and at least the fewest."""
    most = max(setup.players[0], _cards_to_deal(setup) // smallest_hand)
    return range(setup.players[0], min(most, setup.players[-1]) + 1)


def with_fitting_deal(setup: GameSetup) -> GameSetup:
    """No hand grows, and a third of the deck is left to draw from. Where all the cards were dealt, they still are."""

    def cards_for(seats: int) -> int | Literal["all"]:
        cards = setup.rules.dealt(seats) or _USUAL_HAND
        return cards if cards == "all" else max(1, min(cards, _cards_to_deal(setup) // seats))

    return replace(setup, rules=replace(setup.rules, deal=deal_rows(setup.players, cards_for)))


def deal_notice(setup: GameSetup, place: Place | None) -> Problem:
    rows = tuple(
        problem("deal.all" if row.cards == "all" else "deal.row", players=span_of(row.fewest, row.most), n=row.cards)
        for row in setup.deal
    )
    players = span_of(setup.players[0], setup.players[-1])
    return problem("deal.fitted", place, cards=setup.deck.size, players=players, rows=rows)


def _cards_to_deal(setup: GameSetup) -> int:
    return 2 * setup.deck.size // 3
