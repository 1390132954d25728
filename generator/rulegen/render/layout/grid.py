"""Pieces to cut out, centred on the page with shared cut lines."""

from dataclasses import dataclass
from typing import TypeVar

from rulegen.render.drawing.pen import figure, n, path
from rulegen.render.theme import EDGE, Theme

T = TypeVar("T")

PADDING = 5.0  # inside a tally card or a player aid: scissors are not exact


@dataclass(frozen=True)
class Grid:
    theme: Theme
    columns: int
    rows: int
    width: float
    height: float

    @classmethod
    def filling(cls, theme: Theme, columns: int, rows: int) -> "Grid":
        edges = 2 * EDGE + 0.4
        return cls(theme, columns, rows, (theme.width - edges) / columns, (theme.height - edges) / rows)

    @property
    def count(self) -> int:
        return self.columns * self.rows

    def place(self, index: int, *, mirrored: bool = False) -> tuple[float, float]:
        """A piece's top left corner. `mirrored` is where it lies when the sheet is turned over its long edge."""
        row, column = divmod(index, self.columns)
        column = self.columns - 1 - column if mirrored else column
        left = (self.theme.width - self.columns * self.width) / 2
        top = (self.theme.height - self.rows * self.height) / 2
        return left + column * self.width, top + row * self.height

    def pages(self, pieces: list[T]) -> list[list[T]]:
        return [pieces[start : start + self.count] for start in range(0, len(pieces), self.count)]

    def guides(self, pieces: int) -> str:
        """The cut lines around so many pieces, as a picture of the whole page."""
        left, top = self.place(0)
        rows = -(-pieces // self.columns)
        right, bottom = left + self.columns * self.width, top + rows * self.height
        lines = [f"M{n(left + column * self.width)} {n(top)}V{n(bottom)}" for column in range(self.columns + 1)]
        lines += [f"M{n(left)} {n(top + row * self.height)}H{n(right)}" for row in range(rows + 1)]
        dashes = path("".join(lines), "none", self.theme.colours.muted, 0.12 if self.theme.outlined else 0.2)
        dashes = dashes.replace("/>", ' stroke-dasharray="1.6 1.6"/>')
        return figure(dashes, self.theme.width, self.theme.height)
