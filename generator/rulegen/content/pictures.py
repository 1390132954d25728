"""Pictures, as rows of things to draw from left to right."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulegen.images.photo import Photo


@dataclass(frozen=True)
class PlayingCard:
    """`rank` is the letter or number on the card. Without a suit it stands for the whole rank.

    A `marked` card is one that has just moved.
    """

    rank: str
    suit: str | None = None
    marked: bool = False


@dataclass(frozen=True)
class FamilyCard:
    """A custom card, or a whole family. `name` may be empty.

    `family` is its number, which picks the colour and, where `symbol` is None, the symbol. It is None for a
    deck without hints, whose cards must not give their family away. `emblem` is the card's own symbol.
    """

    name: str
    family: int | None
    symbol: str | None = None
    emblem: str | None = None
    photo: Photo | None = None
    marked: bool = False
    colour: str | None = None  # the family's own, as #rrggbb


@dataclass(frozen=True)
class Joker:
    """`name` is the word on a full-size card."""

    name: str = ""
    marked: bool = False


Face: TypeAlias = PlayingCard | FamilyCard | Joker


@dataclass(frozen=True)
class Cards:
    """A hand or, when `laid`, a set on the table. No faces is an empty hand."""

    faces: tuple[Face, ...]
    caption: str = ""
    laid: bool = False


@dataclass(frozen=True)
class Backs:
    """A hand, face down."""

    count: int
    caption: str = ""


@dataclass(frozen=True)
class Pile:
    """The stock."""

    caption: str = ""
    empty: bool = False


@dataclass(frozen=True)
class Arrow:
    """Cards move from what is on its left to what is on its right. An arrow means nothing else."""


@dataclass(frozen=True)
class Person:
    """The reader looks the same in every picture, and unlike the others."""

    who: Literal["reader", "other"]


@dataclass(frozen=True)
class Speech:
    """A bubble from the person on its left: a question about a card, a yes or a no."""

    says: Literal["question", "yes", "no"]
    face: Face | None = None


@dataclass(frozen=True)
class Turn:
    """Who plays next: the reader again, the one on the left, the one who was asked, or the other of two."""

    to: Literal["again", "left", "asked", "other"]


@dataclass(frozen=True)
class Score:
    """Each player's count, with the winners marked. With a `total` it is drawn as a sum."""

    counts: tuple[int, ...]
    winners: tuple[int, ...]
    total: int | None = None


@dataclass(frozen=True)
class Sign:
    """`house`: the house has its own rule here. `finish`: the game is over. `trophy`: the winner."""

    name: Literal["house", "finish", "trophy"]


Part: TypeAlias = Cards | Backs | Pile | Arrow | Person | Speech | Turn | Score | Sign


@dataclass(frozen=True)
class Picture:
    """`description` says the same in words, for a reader who cannot see it."""

    parts: tuple[Part, ...]
    description: str
