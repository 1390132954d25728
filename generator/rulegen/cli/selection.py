"""RULESET on the command line: a file or a preset, with the flags that change it."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from rulegen.cli import completion, console
from rulegen.language import languages
from rulegen.problems import InputError, Problem
from rulegen.ruleset import Ruleset, load, presets


@dataclass(frozen=True)
class Selection:
    path: Path | None = None
    preset: str | None = None
    variants: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    lang: str | None = None
    names: str | None = None

    @classmethod
    def named(cls, name: str, lang: str | None = None) -> "Selection":
        """A file if there is one of that name or it looks like a path, and else a preset."""
        path = Path(name)
        if path.suffix or path.name != name or (os.path.lexists(path) and not path.is_dir()):
            return cls(path, lang=lang)
        return cls(preset=name, lang=lang)

    @property
    def is_given(self) -> bool:
        return self.path is not None or self.preset is not None

    def require_one(self) -> None:
        if not self.is_given:
            raise InputError(Problem("commands.no_ruleset"))
        if self.path is not None and self.preset is not None:
            raise InputError(Problem("commands.two_rulesets"))

    def load(self) -> Ruleset:
        self.require_one()
        return load(**vars(self))


def listed(text: str) -> tuple[str, ...]:
    """The items between commas."""
    return tuple(filter(None, map(str.strip, text.split(","))))


language_option = click.option("--lang", metavar="CODE", shell_complete=completion.offering(languages))

_PARAMETERS = (
    click.argument("path", metavar="[FILE]", required=False, type=click.Path(path_type=Path, readable=False)),
    click.option("--preset", "presets", metavar="NAME", multiple=True, shell_complete=completion.offering(presets)),
    click.option("--variant", "variants", metavar="NAME", multiple=True, shell_complete=completion.variant_names),
    click.option("--set", "settings", metavar="KEY=VALUE", multiple=True, shell_complete=completion.settings),
    language_option,
    click.option("--names", metavar="A,B,C|FILE", shell_complete=completion.offering(paths="file")),
)


def takes_rulesets(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command the parameters of RULESET. It gets them first, as a list with a `Selection` for each --preset."""

    @wraps(function)
    def with_selections(presets: tuple[str, ...], **given: Any) -> None:
        shared = {name: given.pop(name) for name in Selection.__dataclass_fields__ if name != "preset"}
        # Of a name that is given twice, the last place counts.
        names = reversed(dict.fromkeys(reversed(presets or (None,))))
        function([Selection(preset=name, **shared) for name in names], **given)

    command: Callable[..., None] = with_selections
    for parameter in reversed(_PARAMETERS):
        command = parameter(command)
    return command


def takes_ruleset(function: Callable[..., None]) -> Callable[..., None]:
    """As `takes_rulesets`, for a command that works on one `Selection`."""

    @takes_rulesets
    @wraps(function)
    def with_selection(selections: list[Selection], **given: Any) -> None:
        if len(selections) > 1:
            console.warn([Problem("commands.last_preset", {"name": selections[-1].preset or ""})])
        function(selections[-1], **given)

    return with_selection
