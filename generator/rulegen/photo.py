"""A card's picture, on its way from the ruleset's folder to the paper."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rulegen.problems import Place


@dataclass(frozen=True)
class Photo:
    """Read only when it is drawn, so that a deck of large photos is never in memory all at once."""

    path: str
    digest: str  # of the file's bytes: equal pictures are scaled once, and a changed one is scaled anew
    read: Callable[[], bytes] = field(compare=False, repr=False)
    place: Place | None = field(default=None, compare=False)
