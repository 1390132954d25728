"""The three ways to ask. All write to standard error."""

import shutil
import textwrap
from collections.abc import Mapping
from typing import TypeVar

import click

from rulegen.cli import console
from rulegen.problems import harmless

Choice = TypeVar("Choice")


def choose(question: str, choices: Mapping[Choice, str], default: Choice | None = None, help: str = "") -> Choice:
    """A numbered menu."""
    click.secho("\n" + _wrapped(question), bold=True, err=True)
    if help:
        click.secho(_wrapped(help), dim=True, err=True)
    for number, text in enumerate(choices.values(), 1):
        console.tell(_wrapped(text, f"{number:3}  "))
    values = list(choices)
    usual = values.index(default) + 1 if default in values else 1
    return values[ask_number(console.words("new.choice"), 1, len(values), usual) - 1]


def ask_number(question: str, least: int, most: int, default: int | None = None) -> int:
    def read(typed: str) -> int:
        if not (str(typed).strip().isdecimal() and least <= int(typed) <= most):
            raise click.BadParameter(console.words("new.number_between", least=least, most=most))
        return int(typed)

    return int(click.prompt(harmless(question), default, value_proc=read, err=True))


def ask_text(question: str, default: str = "") -> str:
    console.tell()
    styled = click.style(question, bold=True)
    typed = click.prompt(styled, harmless(default), show_default=bool(default), prompt_suffix=" ", err=True)
    return harmless(" ".join(str(typed).split()))


def _wrapped(text: str, lead: str = "") -> str:
    width = min(shutil.get_terminal_size().columns, 100) - 1
    return textwrap.fill(text, width, initial_indent=lead, subsequent_indent=" " * len(lead))
