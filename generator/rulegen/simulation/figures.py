"""What many games add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from rulegen.simulation.playing import Outcome

_Z = 1.96  # for 95% intervals
_MOST_BINS = 10


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Figures:
    """`ties`, `wins` (alone, by seat) and the `unfinished` games account for every game."""

    games: int
    unfinished: int
    asks: Estimate
    games_by_asks: dict[int, int]
    ties: Estimate
    wins: tuple[Estimate, ...]


def summarise(outcomes: Sequence[Outcome], seats: int) -> Figures:
    games = len(outcomes)
    asks = [outcome.asks for outcome in outcomes]
    winners = Counter(outcome.winners for outcome in outcomes)
    return Figures(
        games=games,
        unfinished=winners[()],
        asks=_mean(asks),
        games_by_asks=dict(sorted(Counter(asks).items())),
        ties=_share(sum(count for seats, count in winners.items() if len(seats) > 1), games),
        wins=tuple(_share(winners[(seat,)], games) for seat in range(seats)),
    )


def histogram(columns: Sequence[Figures]) -> dict[range, list[int]]:
    """Asks per game, in bins that all the columns share → each column's number of games."""
    least = min(min(column.games_by_asks) for column in columns)
    most = max(max(column.games_by_asks) for column in columns)
    widths = (step * 10**power for power in range(9) for step in (1, 2, 5))
    width = next(width for width in widths if most // width - least // width < _MOST_BINS)
    bins = (range(start, start + width) for start in range(least - least % width, most + 1, width))
    return {
        span: [sum(games for asks, games in column.games_by_asks.items() if asks in span) for column in columns]
        for span in bins
    }


def _mean(values: Sequence[int]) -> Estimate:
    mean = fmean(values)
    margin = _Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return Estimate(mean, max(0, mean - margin), mean + margin)


def _share(count: int, total: int) -> Estimate:
    """Wilson's interval, which holds also for a share near 0 or 1."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    margin = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return Estimate(count / total, max(0, middle - margin), min(1, middle + margin))
