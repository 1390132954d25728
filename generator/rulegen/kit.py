"""The whole way from a verified ruleset to the bytes of its files, for both fronts."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import get_args

from rulegen.documents import choose_documents
from rulegen.problems import MachineError, Problem
from rulegen.prose import Wording
from rulegen.render import Format, Job, Paper, Style, render
from rulegen.ruleset import Ruleset, as_json
from rulegen.verification import Verified

FORMATS: tuple[Format, ...] = get_args(Format)
PAPERS: tuple[Paper, ...] = get_args(Paper)
_PLAIN = Style()


@dataclass(frozen=True)
class Kit:
    """`name` is that of the kit's folder. `warnings` are those of wording and layout; `Verified` has the earlier ones.

    Kits with the same `fingerprint` state the same rules, whatever their documents and format.
    """

    name: str
    files: Mapping[str, bytes]
    pages: Mapping[str, int]
    warnings: tuple[Problem, ...]
    fingerprint: str


def make_kit(
    verified: Verified,
    *,
    only: Iterable[str] = (),
    style: Style = _PLAIN,
    format: Format = "pdf",
    progress: Callable[[int, int], None] | None = None,
) -> Kit:
    """Word and render the documents. `progress` is told how many photos are done, and of how many."""
    wording = Wording(verified)
    jobs = [Job(each.name, each.template, each.content(wording)) for each in choose_documents(verified, only)]
    try:
        rendered = render(jobs, style, format, progress=progress)
    except OSError as error:  # the fonts are copied to a temporary folder, so a full disk is first met here
        raise MachineError(Problem("writing.not_made", {"reason": error.strerror or str(error)})) from error
    warnings = (*wording.warnings, *rendered.warnings)
    ruleset = verified.ruleset
    return Kit(_name(ruleset, style), rendered.files, rendered.pages, warnings, _fingerprint(ruleset))


def _name(ruleset: Ruleset, style: Style) -> str:
    changes = {style.paper: style.paper != _PLAIN.paper, "large-print": style.large_print, "ink-saver": style.ink_saver}
    return "-".join([ruleset.name, *(word for word, changed in changes.items() if changed)])


def _fingerprint(ruleset: Ruleset) -> str:
    photos = [member.photo.digest for family in ruleset.deck.families for member in family.members if member.photo]
    # The house-rule sheet also states the parent's rules.
    stated = [as_json(ruleset), ruleset.parent and as_json(ruleset.parent), photos]
    return hashlib.sha256(json.dumps(stated).encode()).hexdigest()
