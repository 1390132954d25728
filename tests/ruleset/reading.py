"""Saves a ruleset in the working folder, and asks the command line how it was read."""

import json
from pathlib import Path
from textwrap import dedent

from tests.commands import run

FILE = "regler.yaml"
ANIMALS = "deck:\n  families:\n    Gården: [Ku, Sau]\n    Havet: [Torsk, Hval]\n"


def save(content: str | bytes, name: str = FILE) -> Path:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return path


def shown(content: str | bytes, *flags: str) -> dict:
    """The resolved ruleset, which must be read without a word of complaint."""
    outcome = run("show", "--json", save(content), *flags)
    assert outcome.status == 0, outcome.stderr
    assert "Warning:" not in outcome.stderr
    return json.loads(outcome.stdout)


def warned(content: str | bytes) -> tuple[dict, str]:
    outcome = run("show", "--json", save(content))
    assert outcome.status == 0, outcome.stderr
    return json.loads(outcome.stdout), outcome.stderr


def refused(content: str | bytes, *flags: str) -> str:
    outcome = run("show", "--json", save(content), *flags)
    assert (outcome.status, outcome.stdout) == (2, "")
    return outcome.stderr
