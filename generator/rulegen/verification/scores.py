"""A final score to show, where no example gives one."""

from collections.abc import Iterable
from random import Random

from rulegen.engine import Game, Position
from rulegen.ruleset.model import Ruleset
from rulegen.verification.records import Count
from rulegen.verification.stage import cast, natural_asks, telling_seats, would_hit

_GAMES = 6


def sample_score(ruleset: Ruleset, known: Iterable[str]) -> Count:
    """A close result with one winner if there is one: an even split, or else the score of a real game."""
    setting = ruleset.setting
    seats = telling_seats(ruleset.players)
    game = Game(setting.deck, ruleset.rules, seats)
    if setting.played_out and ruleset.rules.winner == "most_sets":
        best = (setting.total_sets + 2 * seats - 2) // seats  # the least that leaves everybody else with fewer
        each, extra = divmod(setting.total_sets - best, seats - 1)
        scores = (best, *(each + (seat < extra) for seat in range(seats - 1)))
    else:
        for seed in range(_GAMES):
            scores = game.scores(_played_to_the_end(game, Random(seed)))
            if len(game.winners(scores)) == 1:
                break
    total = setting.total_score if setting.played_out else None
    return Count(cast(ruleset, seats, known), scores, game.winners(scores), total)


def _played_to_the_end(game: Game, rng: Random) -> Position:
    position, _ = game.start(game.deal(rng.sample(range(game.deck.size), game.deck.size)))
    while not position.over:
        asks = natural_asks(game, position)
        # Peeking keeps the game short; any legal ask now and then keeps it from going round in circles.
        hits = [ask for ask in asks if would_hit(game, position, ask)]
        luck = rng.random()
        choices = game.legal_asks(position) if luck < 0.05 else hits if hits and luck < 0.7 else asks
        position, _ = game.ask(position, rng.choice(choices))
    return position
