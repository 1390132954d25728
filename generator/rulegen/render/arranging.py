"""Sums for templates that Jinja would make hard to read: sharing room out, and choosing a grid."""

from collections.abc import Sequence
from typing import NamedTuple


class Cells(NamedTuple):
    """`scale` is how many times the wanted size there is room for in a cell."""

    columns: int
    width: float
    height: float
    scale: float


def level(needs: Sequence[float], room: float) -> float:
    """The size to which the small ones grow, so that all together fill the room."""
    rest = sorted(needs)
    while rest and rest[-1] > room / len(rest):
        room -= rest.pop()
    return room / len(rest) if rest else 0


def best_cells(count: int, room: tuple[float, float], wanted: tuple[float, float]) -> Cells:
    """The grid in which so many cells of the wanted shape are largest."""

    def cells(columns: int) -> Cells:
        width, height = room[0] / columns, room[1] / -(-max(count, 1) // columns)
        return Cells(columns, width, height, min(width / wanted[0], height / wanted[1]))

    # One cell alone in the last row looks forgotten.
    grids = map(cells, range(1, max(count, 1) + 1))
    return max(grids, key=lambda grid: grid.scale * (0.85 if count % grid.columns == 1 else 1))


def even_parts(count: int, parts: int) -> list[range]:
    """The numbers up to `count`, in so many runs of nearly one length."""
    return [range(-(-count * part // parts), -(-count * (part + 1) // parts)) for part in range(parts)]
