"""Words as people type them, and the nearest right word for one that is wrong."""

import re
import unicodedata
from collections.abc import Iterable

from rulegen.problems import Problem
from rulegen.ruleset.reading.report import problem

DASHES = "-‐‑‒–—−"
_JOINERS = re.compile(rf"[{DASHES}\s_]+")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "ae"})
_OTHER_SPELLINGS = {"color": "colour"}


def fold(word: str) -> str:
    """One spelling for `Draw-Keeps-Turn` and `draw_keeps_turn`, or for `Sjøn` and `sjon`. A phone adds full stops."""
    letters = unicodedata.normalize("NFKD", word.strip().removesuffix(".").casefold().translate(_PLAIN_LETTERS))
    folded = _JOINERS.sub("_", "".join(letter for letter in letters if not unicodedata.combining(letter)))
    return _OTHER_SPELLINGS.get(folded, folded)


def caseless(name: str) -> str:
    """One spelling for a name in either case. Unlike a keyword, `Bjørn` is not `Bjorn`."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def match(word: str, words: Iterable[str]) -> str | None:
    folded = fold(word)
    return next((known for known in words if fold(known) == folded), None)


def nearest(word: str, words: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches

    folded = {fold(known[:80]): known for known in words}
    return next((folded[close] for close in get_close_matches(fold(word[:80]), folded, 1, likeness)), None)


def suggestion(word: str, words: Iterable[str]) -> Problem | str:
    """The sentence "Did you mean …?", or nothing where no word is near."""
    close = nearest(word, words)
    return problem("did_you_mean", word=close) if close else ""
