"""A worked example as it is written: a position, the asks, and claims that nobody has checked yet.

Players are named as the keys of `hands` spell them, and a family by its key. None is a claim not made.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from rulegen.problems import Place
from rulegen.ruleset.cards import CardName
from rulegen.ruleset.text import Text

T = TypeVar("T", covariant=True)
READER_NAMES = ("du", "you")
JOKER_NAME = CardName("", "Joker")


def is_reader(name: str) -> bool:
    """Whether this player is the one whom the sheet speaks to."""
    return name.casefold() in READER_NAMES


@dataclass(frozen=True)
class Placed(Generic[T]):
    """A value and the line that gives it."""

    value: T
    place: Place | None = field(default=None, compare=False)


WrittenCards: TypeAlias = Placed[tuple[CardName, ...]]


@dataclass(frozen=True)
class Claims:
    """What an ask leads to. `next` holds None for "nobody"."""

    gets: WrittenCards | None = None
    draws: WrittenCards | None = None
    lays: Placed[tuple[str, ...]] | None = None
    next: Placed[str | None] | None = None
    over: Placed[bool] | None = None


@dataclass(frozen=True)
class Step:
    """`wanted` is a family's key or one card. A `what_if` always has `draws`."""

    target: str
    wanted: str | CardName
    by: Placed[str] | None = None
    allowed: Placed[bool] | None = None
    claims: Claims = Claims()
    what_if: Claims | None = None
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Result:
    hands: Mapping[str, WrittenCards] = field(default_factory=dict)
    sets: Mapping[str, Placed[int]] = field(default_factory=dict)
    winners: Placed[tuple[str, ...]] | None = None


@dataclass(frozen=True)
class Example:
    """Without `hands`, only the count in `result` is checked. `stock` None names no card; empty says it is empty.

    An `inherited` example gives way where it does not hold. That is one from a parent file, or one that a
    variant or `--set` was laid over.
    """

    title: Text | None = None
    hands: Mapping[str, WrittenCards] = field(default_factory=dict)
    stock: WrittenCards | None = None
    laid: Mapping[str, Placed[tuple[str, ...]]] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    result: Result = field(default_factory=Result)
    youngest: Placed[tuple[str, ...]] | None = None  # players from the youngest up, as far as they are given
    inherited: bool = False
    place: Place | None = field(default=None, compare=False)
