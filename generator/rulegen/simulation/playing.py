"""Plays whole games."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from rulegen.engine import Game
from rulegen.simulation.memory import Memory
from rulegen.simulation.player import choose_ask

# Players who always make the surest ask can pass one card to and fro for ever, where people would try something else.
_PATIENCE = 100
_ASKS_PER_CARD_AT_MOST = 200


class Outcome(NamedTuple):
    """A game that was given up has no winners."""

    asks: int
    winners: tuple[int, ...]


def play_games(game: Game, seed: int, numbers: Iterable[int]) -> list[Outcome]:
    """A game's deal depends on the seed and its number alone, so work can be split and two rulesets get like deals."""
    return [_play(game, Random(f"{seed}/{number}")) for number in numbers]


def _play(game: Game, random: Random) -> Outcome:
    cards = list(range(game.deck.size))
    random.shuffle(cards)
    position, events = game.start(game.deal(cards))
    memory = Memory(game)
    memory.see(events)
    asks = idle = 0
    while (asker := position.turn) is not None:
        if asks == _ASKS_PER_CARD_AT_MOST * len(cards):
            return Outcome(asks, ())
        if idle > _PATIENCE and random.random() < 0.5:
            move = random.choice(game.legal_asks(position))
        else:
            targets = [seat for seat, hand in enumerate(position.hands) if hand and seat != asker]
            move = choose_ask(game, position.hands[asker], targets, memory, random)
        before = position
        position, events = game.ask(position, move)
        memory.hear(asker, move)
        memory.see(events)
        asks += 1
        progressed = len(position.laid) > len(before.laid) or len(position.stock) < len(before.stock)
        idle = 0 if progressed else idle + 1
    return Outcome(asks, game.winners(game.scores(position)))
