"""Gathers the mistakes of one load, so that they can all be told at once."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from rulegen.problems import InputError, Place, Problem, Value
from rulegen.ruleset import limits

T = TypeVar("T")
R = TypeVar("R")
_LONGEST_QUOTE = 200


def problem(kind: str, place: Place | None = None, /, **values: Value) -> Problem:
    """A problem from `reading.toml`, with whatever it quotes cut to a length that can be read."""
    return Problem(f"reading.{kind}", {name: _shortened(value) for name, value in values.items()}, place)


def _shortened(value: Value) -> Value:
    if not isinstance(value, str):
        return value
    line = value.replace("\n", " ")
    return line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + "…"


class Mistake(InputError):
    """Ends the reading of one value. Reading goes on with the next."""

    def __init__(self, kind: str, place: Place | None = None, /, **values: Value) -> None:
        super().__init__(problem(kind, place, **values))


class UnreadableRuleset(InputError):
    """`files` are those that were read or looked for: a change to one of them may mend it."""

    files: tuple[Path, ...] = ()


@dataclass
class Report:
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)

    def refuse(self, kind: str, place: Place | None = None, /, **values: Value) -> None:
        self._add(problem(kind, place, **values))

    def warn(self, kind: str, place: Place | None = None, /, **values: Value) -> None:
        if len(self.warnings) < limits.MISTAKES:
            self.warnings.append(problem(kind, place, **values))

    def notify(self, kind: str, place: Place | None = None, /, **values: Value) -> None:
        self.notices.append(problem(kind, place, **values))

    def add_all(self, other: "Report") -> None:
        self.warnings += other.warnings[: max(0, limits.MISTAKES - len(self.warnings))]
        for error in other.errors:
            self._add(error)

    @contextmanager
    def catching(self, option: str | None = None) -> Iterator[None]:
        """Notes a mistake made in the block, and goes on after it."""
        try:
            yield
        except UnreadableRuleset:
            raise
        except InputError as mistake:
            self._add(replace(mistake.problems[0], option=option))

    def each(self, read: Callable[[T], R], values: Iterable[T]) -> tuple[R, ...]:
        """Those of the values that can be read."""
        results = []
        for value in values:
            with self.catching():
                results.append(read(value))
        return tuple(results)

    def failure(self, *last: Problem) -> UnreadableRuleset:
        """The mistakes, file by file and line by line."""
        files = list(dict.fromkeys(error.place.file for error in self.errors if error.place))

        def order(error: Problem) -> tuple[int, int]:
            return (files.index(error.place.file), error.place.line or 0) if error.place else (-1, 0)

        distinct = [error for count, error in enumerate(self.errors) if error not in self.errors[:count]]
        failure = UnreadableRuleset(*sorted(distinct, key=order), *last)
        failure.files = tuple(dict.fromkeys(self.files))
        return failure

    def _add(self, error: Problem) -> None:
        if len(self.errors) == limits.MISTAKES:
            raise self.failure(problem("limit.mistakes", limit=limits.MISTAKES))
        self.errors.append(error)
