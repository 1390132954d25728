"""The layouts to try for a document."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    """The layouts come best first, and the first is nearly always the only one tried.

    One will do if nothing overflows and it takes no more than `pages` or, without that, does not end in a nearly
    empty page. Failing that, the shortest is used.
    """

    layouts: Sequence[object]
    pages: int | None = None
