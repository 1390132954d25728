"""The ways to ask. All write to standard error."""

import shutil
import textwrap
from collections.abc import Mapping
from string import ascii_lowercase
from typing import TypeVar

import click

from rulegen.cli import console
from rulegen.problems import harmless

Choice = TypeVar("Choice")


def choose(question: str, choices: Mapping[Choice, str], default: Choice | None = None, help: str = "") -> Choice:
    """A menu with letters: among numbers, whoever types 3 for three cards would get the third answer."""
    click.secho("\n" + _wrapped(question), bold=True, err=True)
    if help:
        click.secho(_wrapped(help), dim=True, err=True)
    letters = dict(zip(ascii_lowercase, choices, strict=False))
    for letter, value in letters.items():
        console.tell(_wrapped(choices[value], f"  {letter}  "))

    def read(typed: str) -> str:
        if (letter := typed.strip().lower()) not in letters:
            raise click.BadParameter(console.words("new.letter_between", last=max(letters)))
        return letter

    usual = next((letter for letter, value in letters.items() if value == default), "a")
    return letters[click.prompt(console.words("new.choice"), usual, value_proc=read, err=True)]


def say(text: str) -> None:
    console.tell("\n" + _wrapped(text[:1].upper() + text[1:]))


def ask_number(question: str, least: int, most: int, default: int | None = None) -> int:
    def read(typed: str) -> int:
        if not (str(typed).strip().isdecimal() and least <= int(typed) <= most):
            raise click.BadParameter(console.words("new.number_between", least=least, most=most))
        return int(typed)

    return int(click.prompt(harmless(question), default, value_proc=read, prompt_suffix=" ", err=True))


def ask_text(question: str, default: str = "") -> str:
    console.tell()
    styled = click.style(question, bold=True)
    typed = click.prompt(styled, harmless(default), show_default=bool(default), prompt_suffix=" ", err=True)
    return harmless(" ".join(str(typed).split()))


def _wrapped(text: str, lead: str = "") -> str:
    width = min(shutil.get_terminal_size().columns, 100) - 1
    return textwrap.fill(text, width, initial_indent=lead, subsequent_indent=" " * len(lead))
