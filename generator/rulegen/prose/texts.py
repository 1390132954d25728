"""A user's texts in the language of the sheet, or as they are given, with a warning."""

import re
from dataclasses import replace
from textwrap import shorten

from rulegen.content.blocks import FreeText
from rulegen.content.text import Line, Span
from rulegen.problems import Problem
from rulegen.ruleset import Text

_MARKS = "[\"'«»‹›“”„‘’‚]+"
_QUOTED = re.compile(rf"^\s*{_MARKS}\s*(\S.*?)\s*{_MARKS}([.!?]*)\s*$", re.DOTALL)


class Texts:
    def __init__(self, language: str) -> None:
        self.language = language
        self._untranslated: dict[Text, None] = {}
        self._untranslated_cards: dict[Text, None] = {}

    def line(self, text: Text | None, *, on_card: bool = False) -> Line:
        if text is None:
            return ()
        language, words = text.version(self.language)
        if language == self.language:
            return (Span(words, place=text.place),)
        # A year, a sum or an age is the same in every language.
        if any(map(str.isalpha, words)):
            (self._untranslated_cards if on_card else self._untranslated)[text] = None
        return (Span(words, language=language, place=text.place),)

    def said_aloud(self, text: Text | None) -> Line:
        """Without the quotation marks that it may have been typed with, since the sheets add their own."""
        return tuple(replace(span, text=_QUOTED.sub(r"\1\2", span.text)) for span in self.line(text))

    def markdown(self, text: Text, label: str = "", *, plain: bool = False) -> FreeText:
        (span,) = self.line(text)
        return FreeText(span.text, label, span.language, span.place, plain)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """One for each text that was printed in another language, and one for all of a deck's."""
        groups = [("text", [text]) for text in self._untranslated]
        if self._untranslated_cards:
            groups.append(("cards", list(self._untranslated_cards)))
        return tuple(
            Problem(
                f"wording.untranslated.{kind}",
                {"language": self.language, "texts": tuple(self._opening_words(text) for text in texts)},
                texts[0].place,
            )
            for kind, texts in groups
        )

    def _opening_words(self, text: Text) -> str:
        words = text.in_language(self.language)
        short = shorten(words, 50, placeholder="…")
        return words[:49] + "…" if short == "…" else short
