"""What many games add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from rulegen.simulation.playing import GameResult

_Z = 1.96  # for 95% intervals
_MOST_BINS = 10


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Figures:
    """`ties`, `wins` (alone, by seat) and the `unfinished` games account for every game.

    `youngest_wins` is given where age counts.
    """

    games: int
    unfinished: int
    asks: Estimate
    games_by_asks: dict[int, int]
    ties: Estimate
    wins: tuple[Estimate, ...]
    youngest_wins: Estimate | None


def summarise(results: Sequence[GameResult], seats: int) -> Figures:
    games = len(results)
    asks = [result.asks for result in results]
    winners = Counter(result.winners for result in results)
    by_youngest = sum(result.winners == (result.youngest,) for result in results)
    return Figures(
        games=games,
        unfinished=winners[()],
        asks=_mean(asks),
        games_by_asks=dict(sorted(Counter(asks).items())),
        ties=_share(sum(count for seats, count in winners.items() if len(seats) > 1), games),
        wins=tuple(_share(winners[(seat,)], games) for seat in range(seats)),
        youngest_wins=None if results[0].youngest is None else _share(by_youngest, games),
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
    # Imported here, since `check` loads this package for its trial and needs no figures.
    from statistics import fmean, stdev

    mean = fmean(values)
    margin = _Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return Estimate(mean, max(0, mean - margin), mean + margin)


def _share(count: int, total: int) -> Estimate:
    """Wilson's interval, which holds also for a share near 0 or 1."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    margin = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return Estimate(count / total, max(0, middle - margin), min(1, middle + margin))
