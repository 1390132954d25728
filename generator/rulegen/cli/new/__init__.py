"""`rulegen new`"""

import os
import shlex
import sys
from pathlib import Path

import click

from rulegen.cli import completion, console
from rulegen.cli.new.draft import Draft
from rulegen.cli.new.interview import ask_for_game, interview
from rulegen.cli.new.spelling import file_text
from rulegen.cli.selection import Selection, language_option
from rulegen.output import write_new_file
from rulegen.problems import InputError, MachineError, Problem
from rulegen.verification import verify


@click.command("new")
@click.argument("path", metavar="[FILE]", required=False, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--from",
    "parent",
    metavar="NAME",
    shell_complete=completion.presets_or_files,
    help="The game to build on: a preset or a file.",
)
@language_option
def command(path: Path | None, parent: str | None, lang: str | None) -> None:
    """Write a house-rule file, by answering questions.

    FILE is house-rules.yaml unless you name another, and is never overwritten. Outside a terminal nothing is asked.
    """
    path = path or Path(console.words("new.file_name"))
    if os.path.lexists(path):  # said now, and not after all the questions
        raise InputError(Problem("writing.exists", {"path": str(path)}))
    if not path.absolute().parent.is_dir():
        raise MachineError(Problem("writing.no_folder", {"path": str(path)}))
    asks = in_terminal()
    if parent is None and not asks:
        raise InputError(Problem("commands.new.no_game"))
    draft = Draft(Selection.named(parent or ask_for_game(), lang))
    verify(draft.usual)
    if asks:
        interview(draft)
    quoted = f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
    write_new_file(path, file_text(draft, path, quoted))
    console.tell(console.words("new.wrote", path=path, quoted=quoted))


def in_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()
