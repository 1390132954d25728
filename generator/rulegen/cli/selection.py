"""RULESET on the command line: a file or a preset, with the flags that change it."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from rulegen.cli import completion
from rulegen.problems import InputError, Problem
from rulegen.ruleset import Ruleset, load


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
        return load(
            self.path,
            preset=self.preset,
            variants=self.variants,
            settings=self.settings,
            lang=self.lang,
            names=self.names,
        )


def listed(text: str) -> tuple[str, ...]:
    """The items between commas."""
    return tuple(filter(None, map(str.strip, text.split(","))))


language_option = click.option(
    "--lang", metavar="CODE", shell_complete=completion.language_codes, help="The language of the rules, such as en."
)

_PARAMETERS = (
    click.argument("path", metavar="[FILE]", required=False, type=click.Path(path_type=Path, readable=False)),
    click.option(
        "--preset", metavar="NAME", shell_complete=completion.preset_names, help="A ready-made game, in place of FILE."
    ),
    click.option(
        "--variant",
        "variants",
        metavar="NAME",
        multiple=True,
        shell_complete=completion.variant_names,
        help="Play one of the game's variants. May repeat.",
    ),
    click.option(
        "--set",
        "settings",
        metavar="KEY=VALUE",
        multiple=True,
        shell_complete=completion.settings,
        help="Change one rule, such as refill=3. May repeat.",
    ),
    language_option,
    click.option("--names", metavar="A,B,C", help="The players, for the scoreboard and the tally cards."),
)


def takes_ruleset(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command the parameters of RULESET, which it gets as one `Selection`, first."""

    @wraps(function)
    def with_selection(**given: Any) -> None:
        selection = Selection(**{name: given.pop(name) for name in Selection.__dataclass_fields__})
        function(selection, **given)

    command: Callable[..., None] = with_selection
    for parameter in reversed(_PARAMETERS):
        command = parameter(command)
    return command
