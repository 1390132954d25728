"""Problems are kept as a kind, its values and a place, and are worded only when shown."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, TypeAlias

from rulegen.messages import message

Value: TypeAlias = "str | int | Problem | tuple[Value, ...]"

# Control characters, direction overrides and lone surrogates: a file's text must not steer a terminal.
_UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """The text without anything that a terminal would obey."""
    return _UNSAFE.sub("\N{REPLACEMENT CHARACTER}", text)


@dataclass(frozen=True)
class Place:
    """A file as the user named it (or a flag, such as `--set`), and a line counted from 1."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class Cure(NamedTuple):
    """One change to `rules` that mends a problem, with the value spelled as `--set` takes it."""

    option: str
    value: str


@dataclass(frozen=True)
class Problem:
    """An error, a warning or a notice. `kind` names its message; a value may be a clause of its own."""

    kind: str
    values: Mapping[str, Value] = field(default_factory=dict)
    place: Place | None = None
    option: str | None = None
    cures: tuple[Cure, ...] = ()

    def sentence(self, language: str = "en") -> str:
        """What is wrong, without the place or the cures."""
        values = {name: _worded(value, language) for name, value in self.values.items()}
        return message(self.kind, language, **values)

    def worded(self, language: str = "en") -> str:
        """The place, what is wrong and the cures, safe to show in a terminal."""
        text = self.sentence(language)
        if self.cures:
            changes = "".join(f"\n  {cure.option}: {cure.value}" for cure in self.cures)
            text += "\n" + message("verifying.cures", language, n=len(self.cures)) + changes
        return harmless(f"{self.place}: {text}" if self.place else text)

    def __str__(self) -> str:
        return self.worded()


def _worded(value: Value, language: str) -> str | int:
    if isinstance(value, Problem):
        return value.sentence(language)
    if isinstance(value, tuple):
        return ", ".join(str(_worded(item, language)) for item in value)
    return value


class RulegenError(Exception):
    """Something that the user can mend, with every problem that was found."""

    exit_status: ClassVar[int]

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class RulesError(RulegenError):
    """A false claim, an impossible example, or rules that cannot be printed."""

    exit_status = 1


class InputError(RulegenError):
    """Input that cannot be read or does not fit, or a wrong call."""

    exit_status = 2


class MachineError(RulegenError):
    """The machine lacks something, or the output cannot be written."""

    exit_status = 3
