"""Positions and moves. Seats are numbered clockwise from 0."""

from typing import NamedTuple

from rulegen.engine.deck import Card


class LaidSet(NamedTuple):
    """`owner` is None for a set that an example leaves out of its story."""

    owner: int | None
    family: int
    cards: tuple[Card, ...]


class Position(NamedTuple):
    """`stock` is listed from the top. `turn` is None once the game is over."""

    hands: tuple[frozenset[Card], ...]
    stock: tuple[Card, ...]
    laid: tuple[LaidSet, ...] = ()
    turn: int | None = 0

    @property
    def over(self) -> bool:
        return self.turn is None


class Ask(NamedTuple):
    """The player whose turn it is asks `target` for a family, or for one `card` of it."""

    target: int
    family: int
    card: Card | None = None
