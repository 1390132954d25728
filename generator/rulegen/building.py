"""`rulegen.build`: the command of the same name, for programs."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from rulegen.kit import FORMATS, PAPERS, make_kit
from rulegen.output import Written, write_kit
from rulegen.problems import InputError, Problem
from rulegen.render import Format, Paper, Style
from rulegen.ruleset import Ruleset
from rulegen.verification import Verified, verify


def build(
    ruleset: Ruleset | Verified,
    out: str | PathLike[str] = "output",
    *,
    only: Iterable[str] = (),
    format: Format = "pdf",
    paper: Paper = "a4",
    large_print: bool = False,
    ink_saver: bool = False,
    backs: bool = False,
    templates: str | PathLike[str] | None = None,
) -> Written:
    """Verify the ruleset, unless that is done, and write its documents into `out/NAME/`."""
    for name, value, known in (("format", format, FORMATS), ("paper", paper, PAPERS)):
        if value not in known:
            raise InputError(Problem("commands.unknown_choice", {"name": name, "value": value, "known": known}))
    verified = ruleset if isinstance(ruleset, Verified) else verify(ruleset)
    style = Style(paper, large_print, ink_saver, backs, None if templates is None else Path(templates))
    written = write_kit(make_kit(verified, only=only, style=style, format=format), Path(out))
    return replace(written, warnings=(*verified.warnings, *written.warnings))
