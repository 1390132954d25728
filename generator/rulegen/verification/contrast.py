"""Finds one position and one ask where the usual rules and the house's lead to different things."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from rulegen.engine import OPTIONS, Ask, Game, Position
from rulegen.ruleset.model import Ruleset
from rulegen.verification.changes import changed_options
from rulegen.verification.records import Replay, final_count, play
from rulegen.verification.stage import (
    StockSize,
    cast,
    natural_asks,
    small_position,
    star_family,
    telling_seats,
)

_ENOUGH_FINDS = 10
_MOST_TRIES = 450


def found_contrast(usual: Ruleset, house: Ruleset) -> tuple[Replay, Replay] | None:
    """None where the two play alike, cannot share a table, or differ only where a note has replaced the rule."""
    changed = {key for key in changed_options(usual, house) if not OPTIONS[key].wording_only}
    shared_seats = [seats for seats in house.players if seats in usual.players]
    if changed <= {"deal"} or not shared_seats or usual.setting.deck.members != house.setting.deck.members:
        return None
    finds = (
        pair
        for pair in _contrasts(usual, house, shared_seats, shows_winner=bool(changed & {"winner", "points"}))
        if not house.replaced & (pair[0].rests_on | pair[1].rests_on)
    )
    return min(islice(finds, _ENOUGH_FINDS), key=_clumsiness, default=None)


def _contrasts(
    usual: Ruleset, house: Ruleset, shared_seats: list[int], *, shows_winner: bool
) -> Iterator[tuple[Replay, Replay]]:
    with_stock = [seats for seats in shared_seats if all(each.setting.leaves_stock(seats) for each in (usual, house))]
    # Without a stock, a large set needs enough hands to lie in without making a small one.
    sizes = sorted(each.setting.set_size for each in (usual, house))
    roomy = [seats for seats in shared_seats if seats * (sizes[0] - 1) >= sizes[1]]
    seats = telling_seats(with_stock or roomy or shared_seats)
    # Points go by a family's number, which means something else in another deck.
    usual_rules = usual.rules if usual.deck == house.deck else replace(usual.rules, points=house.rules.points)
    games = [Game(house.setting.deck, rules, seats) for rules in (usual_rules, house.rules)]
    smaller_sets, larger_sets = sorted(games, key=lambda game: game.set_size)
    if larger_sets.set_size % smaller_sets.set_size:
        stock_sizes: list[StockSize] = ["full"] if with_stock else []
    else:
        stock_sizes = ["full", "last_cards", "empty"] if with_stock else ["empty"]
    players, rng, star = cast(house, seats), Random(0), star_family(house)

    for stock_size in islice(cycle(stock_sizes), _MOST_TRIES):
        dealer = smaller_sets if stock_size == "full" else larger_sets
        position = small_position(rng, dealer, star, stock_size, rng.randint(1, 2))
        if shows_winner and stock_size == "empty":
            position = _down_to_two_hands(position)
        if any(game.start(position)[1] for game in games) or not position.hands[1]:
            continue
        for ask in _some_asks(rng, games, position):
            first, second = (_replay(game, players, position, ask, shows_winner) for game in games)
            if _result(first) != _result(second):
                yield first, second


def _down_to_two_hands(position: Position) -> Position:
    """So that one ask can lay the last set."""
    reader, *others = position.hands
    return position._replace(hands=(reader, frozenset().union(*others), *[frozenset[int]()] * (len(others) - 1)))


def _some_asks(rng: Random, games: list[Game], position: Position) -> list[Ask]:
    asks = natural_asks(games[1], position)
    asks = rng.sample(asks, min(2, len(asks)))
    if games[0].rules.must_hold != games[1].rules.must_hold:
        card = min(position.hands[1])
        asks.append(Ask(1, games[1].deck.family_of(card), card if games[1].rules.ask_for == "card" else None))
    return asks


def _replay(game: Game, players: tuple[str, ...], position: Position, ask: Ask, shows_winner: bool) -> Replay:
    move = play(game, position, ask)
    return Replay(players, position, (), (move,), final_count(game, players, move.after) if shows_winner else None)


def _result(replay: Replay) -> tuple[object, ...]:
    move = replay.moves[0]
    return bool(move.fault), move.after.hands, move.after.turn, replay.final and replay.final.winners


def _clumsiness(pair: tuple[Replay, Replay]) -> tuple[int, ...]:
    moves = [replay.moves[0] for replay in pair]
    return (
        sum(len(move.draws) > 3 for move in moves),
        sum(move.fault is not None for move in moves),
        sum(len(move.events) for move in moves),
        not all(pair[0].opening.hands),
        not pair[0].opening.stock,
        sum(map(len, pair[0].opening.hands)),
    )
