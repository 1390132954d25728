"""Fits an inherited deal, and if need be the number of players, to a deck that it was not made for."""

from dataclasses import replace

from rulegen.content.text import span_of
from rulegen.engine import DealRow, GameSetup
from rulegen.problems import Place, Problem
from rulegen.ruleset.reading.report import problem

_USUAL_HAND = 5


def deal_fits(setup: GameSetup) -> bool:
    for seats in setup.players:
        cards = setup.rules.dealt(seats)
        if cards is None or seats * (1 if cards == "all" else cards) > setup.total_cards:
            return False
    return setup.always_has_stock or not setup.rules.ends_on_stock


def fitting_players(setup: GameSetup, smallest_hand: int = 2) -> range:
    """Those of the players who can have that many cards each, and at least the fewest."""
    most = max(setup.players[0], _cards_to_deal(setup) // smallest_hand)
    return range(setup.players[0], min(most, setup.players[-1]) + 1)


def with_fitting_deal(setup: GameSetup) -> GameSetup:
    """No hand grows, and a third of the deck is left to draw from. Where all the cards were dealt, they still are."""
    rows = []
    for seats in setup.players:
        cards = setup.rules.dealt(seats) or _USUAL_HAND
        fitting = cards if cards == "all" else max(1, min(cards, _cards_to_deal(setup) // seats))
        rows.append(DealRow(seats, seats, fitting))
    joined = replace(setup, rules=replace(setup.rules, deal=tuple(rows))).deal
    return replace(setup, rules=replace(setup.rules, deal=joined))


def deal_notice(setup: GameSetup, place: Place | None) -> Problem:
    rows = tuple(
        problem("deal.all" if row.cards == "all" else "deal.row", players=span_of(row.fewest, row.most), n=row.cards)
        for row in setup.deal
    )
    players = span_of(setup.players[0], setup.players[-1])
    return problem("deal.fitted", place, cards=setup.deck.size, players=players, rows=rows)


def _cards_to_deal(setup: GameSetup) -> int:
    return 2 * setup.deck.size // 3
