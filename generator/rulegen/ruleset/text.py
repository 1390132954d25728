"""A user's text, which keeps its language and its place in the file all the way to the paper."""

from dataclasses import dataclass, field

from rulegen.problems import Place


@dataclass(frozen=True)
class Text:
    """Pairs of language and text. A text given without a language has that of the file it stands in."""

    versions: tuple[tuple[str, str], ...]
    place: Place | None = field(default=None, compare=False)

    def version(self, language: str) -> tuple[str, str]:
        """The language and text to print: the wanted version, or else the first."""
        return next((version for version in self.versions if version[0] == language), self.versions[0])

    def in_language(self, language: str) -> str:
        return self.version(language)[1]
