"""The figures of `rulegen simulate`, as a table and a histogram, or as data."""

from collections.abc import Sequence
from typing import Any

from rulegen.cli.console import aligned, words
from rulegen.content.text import span_of
from rulegen.simulation import Estimate, Figures, histogram

_LONGEST_BAR = 20


def as_text(names: Sequence[str], figures: Sequence[Figures], seed: int) -> str:
    """The ruleset's column, then its parent's."""
    games, seats = figures[0].games, len(figures[0].wins)
    rows = [
        ["", *names],
        [words("simulate.asks"), *(_interval(each.asks) for each in figures)],
        [words("simulate.ties"), *(_interval(each.ties, 100, "%") for each in figures)],
    ]
    for seat in range(seats):
        label = words("simulate.wins", n=seat + 1)
        rows.append([label, *(_interval(each.wins[seat], 100, "%") for each in figures)])
    if any(each.youngest_wins for each in figures):
        shares = (_interval(each.youngest_wins, 100, "%") if each.youngest_wins else "" for each in figures)
        rows.append([words("simulate.youngest_wins"), *shares])

    rows += [[""] * len(rows[0]), [words("simulate.histogram"), *names]]
    bins = histogram(figures)
    tallest = max(map(max, bins.values()))
    for asks, counts in bins.items():
        bars = (f"{'█' * round(_LONGEST_BAR * count / tallest)} {count or ''}".strip() for count in counts)
        rows.append([f"  {span_of(asks[0], asks[-1])}", *bars])

    heading = words("simulate.heading", n=games, seats=seats, seed=seed)
    return "\n\n".join([heading, aligned(rows, "   "), words("simulate.footnote")])


def _interval(estimate: Estimate, scale: int = 1, unit: str = "") -> str:
    value, low, high = (scale * figure for figure in estimate)
    return f"{value:5.1f}{unit:1} ({low:.1f}–{high:.1f})"


def as_data(names: Sequence[str], figures: Sequence[Figures], seed: int) -> dict[str, Any]:
    own, *parents = map(_data, names, figures)
    run = {"games": figures[0].games, "seats": len(figures[0].wins), "seed": seed}
    return run | own | {"parent": parents[0] if parents else None}


def _data(name: str, figures: Figures) -> dict[str, Any]:
    return {
        "name": name,
        "asks_per_game": _rounded(figures.asks),
        "ties": _rounded(figures.ties),
        "wins_by_seat": [_rounded(wins) for wins in figures.wins],
        "youngest_wins": figures.youngest_wins and _rounded(figures.youngest_wins),
        "unfinished": figures.unfinished,
        "games_by_asks": figures.games_by_asks,
    }


def _rounded(estimate: Estimate) -> dict[str, float]:
    return {name: round(figure, 6) for name, figure in estimate._asdict().items()}
