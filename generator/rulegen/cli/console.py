"""Results go to standard output and messages to standard error, in whatever encoding the console has."""

import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

import click

from rulegen.messages import message
from rulegen.problems import Problem, harmless
from rulegen.user_language import user_language

_STAND_INS = {
    **dict(zip("♣♦♥♠", "CDHS", strict=True)),
    **dict.fromkeys("«»“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("–—−·•", "-"),
    **{"æ": "ae", "ø": "oe", "å": "aa", "Æ": "Ae", "Ø": "Oe", "Å": "Aa", "ß": "ss"},
    **{"→": "->", "×": "x", "±": "+-", "█": "#"},
}


def prepare() -> None:
    """Make any text printable and any file nameable, whatever the locale."""
    if sys.getfilesystemencoding() == "ascii" and not sys.flags.utf8_mode:
        # Python could not open `blåhval.jpg` in this locale, and UTF-8 mode can only be chosen at its start.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    codecs.register_error("stand_in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand_in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letter = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _STAND_INS.get(letter, unaccented or "?"), error.start + 1


def obeys_colour_codes(platform: str, environ: Mapping[str, str]) -> bool:
    """The classic Windows console prints them as they are. The terminals that obey them there say who they are."""
    return platform != "win32" or any(name in environ for name in ("WT_SESSION", "TERM_PROGRAM", "TERM"))


def words(key: str, /, **values: object) -> str:
    """A message of `commands.toml`."""
    return message(f"commands.{key}", user_language(), **values)


def aligned(rows: Sequence[Sequence[str]], gutter: str = "  ") -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(gutter.join(map(str.ljust, row, widths)).rstrip() for row in rows)


def result(text: str = "") -> None:
    # Given no stream, click would write UTF-8 to a console that has only ASCII.
    click.echo(harmless(text), sys.stdout)


def result_as_json(value: object) -> None:
    """JSON is UTF-8 on every console. Characters that a terminal would obey are written as escapes."""
    text = json.dumps(value, ensure_ascii=False, indent=2)
    escapes = {ord(each): f"\\u{ord(each):04x}" for each in set(text) if harmless(each) != each}
    click.echo(text.translate(escapes).encode())


def tell(text: str = "") -> None:
    click.echo(harmless(text), sys.stderr)


def notify(problems: Iterable[Problem], indent: str = "") -> None:
    for problem in problems:
        tell(indent + problem.worded(user_language()))


def confirm(question: Problem) -> bool:
    """Enter means yes. Outside a terminal nobody is asked, and the answer is no."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        return False
    asked = f"{question.worded(user_language())} {words('yes_or_no')}"
    while True:
        answer = click.prompt(asked, default="y", show_default=False, prompt_suffix=" ", err=True).strip().lower()
        if answer in ("y", "yes", "j", "ja", "n", "no", "nei"):
            return not answer.startswith("n")


def warn(problems: Iterable[Problem]) -> None:
    _flag(words("warning"), "yellow", problems)


def complain(problems: Iterable[Problem]) -> None:
    _flag(words("error"), "red", problems)


def _flag(label: str, colour: str, problems: Iterable[Problem]) -> None:
    for text in dict.fromkeys(problem.worded(user_language()) for problem in problems):
        click.echo(f"{click.style(label, fg=colour, bold=True)} {text}", sys.stderr)
