"""Plays whole games."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from rulegen.engine import Game, Position
from rulegen.simulation.player import Memory, choose_ask

# Players who always make the surest ask can pass one card to and fro for ever, where people would try something else.
_PATIENCE = 100
_ASKS_PER_CARD_AT_MOST = 200


class GameResult(NamedTuple):
    """A game that was given up has no winners. `youngest` is a seat, in a game where age counts."""

    asks: int
    winners: tuple[int, ...]
    youngest: int | None = None


def play_games(game: Game, seed: int, numbers: Iterable[int], names: Sequence[str] = ()) -> list[GameResult]:
    """A game's deal depends on the seed and its number alone, so work can be split and two rulesets get like deals."""
    seated = (*names, *[""] * game.seats)[: game.seats]
    return [_play(game, Random(f"{seed}/{number}"), seated) for number in numbers]


def positions(game: Game, random: Random) -> Iterator[Position]:
    """One game: the position before each ask, and then the last one, which is not over if the game was given up."""
    cards = game.cards
    random.shuffle(cards)
    position, events = game.start(game.deal(cards))
    memory = Memory(game)
    memory.see(events)
    idle = 0
    for _ in range(_ASKS_PER_CARD_AT_MOST * len(cards)):
        if (asker := position.turn) is None:
            break
        yield position
        if idle > _PATIENCE and random.random() < 0.5:
            move = random.choice(game.legal_asks(position))
        else:
            targets = [seat for seat, hand in enumerate(position.hands) if hand and seat != asker]
            move = choose_ask(game, position.hands[asker], targets, memory, random)
        before = position
        position, events = game.ask(position, move)
        memory.hear(asker, move)
        memory.see(events)
        progressed = len(position.laid) > len(before.laid) or len(position.stock) < len(before.stock)
        idle = 0 if progressed else idle + 1
    yield position


def _play(game: Game, random: Random, names: Sequence[str]) -> GameResult:
    *before_asks, end = positions(game, random)
    by_age = random.sample(range(game.seats), game.seats) if game.rules.goes_by_age else []
    if game.rules.first == "youngest":
        by_age.sort(key=lambda seat: seat != 0)
    youngest = by_age[0] if by_age else None
    scores = game.scores(end, game.rules.head_starts(names, youngest))
    return GameResult(len(before_asks), game.winners(scores, end.laid, by_age) if end.over else (), youngest)
