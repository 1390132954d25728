"""Finds a short example that teaches a hit, a miss and a laid set."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from rulegen.engine import Card, Game, Position
from rulegen.engine.events import Ended, Handed, Laid, Missed, Refilled, Skipped
from rulegen.problems import RulesError
from rulegen.ruleset.examples.model import Cards, Claims, Example, Placed, Step
from rulegen.ruleset.model import Ruleset
from rulegen.verification.records import Move, Replay, play
from rulegen.verification.replay import replay
from rulegen.verification.stage import (
    cast,
    is_quiet,
    natural_asks,
    small_position,
    star_family,
    telling_seats,
    would_hit,
)

_LESSONS = {Handed, Missed, Laid}
_MOST_ASKS = 4
_ENOUGH_PLAYS = 40
_MOST_TRIES = 400


def found_example(ruleset: Ruleset) -> Replay | None:
    """The same for the same ruleset. None only for a deck too small to give anybody a turn."""
    setting = ruleset.setting
    seats = telling_seats([seats for seats in ruleset.players if setting.leaves_stock(seats)] or ruleset.players)
    game = Game(setting.deck, ruleset.rules, seats)
    for moves in sorted(_plays(ruleset, game), key=_clumsiness):
        # Members that are alike can be read back in another order than they were played in.
        with suppress(RulesError):
            return replay(ruleset, _written(ruleset, game, moves))
    return None


def _plays(ruleset: Ruleset, game: Game) -> Iterator[list[Move]]:
    rng, star = Random(0), star_family(ruleset)
    has_stock = ruleset.setting.leaves_stock(game.seats)
    complete = 0
    for _ in range(_MOST_TRIES):
        position = small_position(rng, game, star, "full" if has_stock else "empty", rng.randint(2, 3))
        if is_quiet(game, position):
            moves = _lesson(rng, game, position, star)
            yield moves
            complete += not _untaught(moves)
            if complete == _ENOUGH_PLAYS:
                return


def _lesson(rng: Random, game: Game, position: Position, star: int) -> list[Move]:
    moves: list[Move] = []
    while len(moves) < _MOST_ASKS and not position.over and (untaught := _untaught(moves)):
        asks = natural_asks(game, position)
        asks = [ask for ask in asks if ask.family == star] or asks
        wants_hit = Handed in untaught or Missed not in untaught
        asks = [ask for ask in asks if would_hit(game, position, ask) == wants_hit] or asks
        moves.append(play(game, position, rng.choice(asks)))
        position = moves[-1].after
    return moves


def _untaught(moves: list[Move]) -> set[type]:
    return _LESSONS - {type(event) for move in moves for event in move.events}


def _clumsiness(moves: list[Move]) -> tuple[int, ...]:
    events = [event for move in moves for event in move.events]
    return (
        len(_untaught(moves)),
        sum(isinstance(event, Ended | Refilled | Skipped) for event in events),
        max(len(move.draws) for move in moves) > 3,
        _asks_in_vain(moves),
        len(moves),
        sum(move.before.turn != 0 for move in moves),
        sum(map(len, moves[0].before.hands)),
    )


def _asks_in_vain(moves: list[Move]) -> bool:
    """Whether somebody is asked for a family again, only to say no: a child would see that coming."""
    asked = [(move.ask.target, move.ask.family) for move in moves]
    return any(not move.gets and asked[at] in asked[:at] for at, move in enumerate(moves))


def _written(ruleset: Ruleset, game: Game, moves: list[Move]) -> Example:
    """The play as a user would have written it, with every claim."""
    deck, opening = ruleset.deck, moves[0].before
    players = cast(ruleset, game.seats)

    def named(cards: tuple[Card, ...] | list[Card]) -> Cards:
        return Placed(tuple(deck.card_names[card] for card in cards))

    def claims(move: Move) -> Claims:
        lays = Placed(tuple(deck.families[family].key for family in move.lays))
        following = Placed(None if move.after.turn is None else players[move.after.turn])
        return Claims(named(move.gets), named(move.draws), lays, following, Placed(move.after.over))

    def step(move: Move) -> Step:
        wanted = deck.families[move.ask.family].key if move.ask.card is None else deck.card_names[move.ask.card]
        other = _other_draw(game, move) if move is moves[-1] else None
        return Step(players[move.ask.target], wanted, claims=claims(move), what_if=claims(other) if other else None)

    return Example(
        hands={player: named(sorted(hand)) for player, hand in zip(players, opening.hands, strict=True)},
        stock=named(opening.stock),
        steps=tuple(map(step, moves)),
    )


def _other_draw(game: Game, move: Move) -> Move | None:
    """The same ask with the bottom card on top, if that would have sent the turn elsewhere."""
    stock = move.before.stock
    if len(move.draws) != 1 or len(stock) < 2:
        return None
    other = play(game, move.before._replace(stock=(stock[-1], *stock[1:-1], stock[0])), move.ask)
    return other if len(other.draws) == 1 and other.after.turn != move.after.turn else None
