"""Sums for templates that Jinja would make hard to read: sharing room out, and choosing a grid."""

from collections.abc import Sequence
from typing import NamedTuple

from rulegen.content.text import Line
from rulegen.render.measuring import TextMeasurer

_MOST_LINES = 5  # of a name at the head of a column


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


def name_columns(
    text: TextMeasurer, names: Sequence[Line], room: float, sizes: Sequence[float], least_width: float, padding: float
) -> list[float]:
    """A column's width for each name: equal if they can be, and none if the names fit whole at none of the sizes."""
    for size in sizes:
        needs = [
            max(text.widest_word(name, size, "display"), text.width(name, size, "display") / _MOST_LINES) + padding
            for name in names
        ]
        needs = [min(max(need, least_width), room) for need in needs]
        if sum(needs) <= room:
            return [max(need, level(needs, room)) for need in needs]
    return []
