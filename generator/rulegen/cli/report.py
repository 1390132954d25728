"""What `check` and `build` tell of a verification, and of the files that were written."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from rulegen.cli import console
from rulegen.problems import Problem
from rulegen.verification import Verified

if TYPE_CHECKING:
    from rulegen.kit import Kit
    from rulegen.output import Written


class VerificationReport(NamedTuple):
    """Unlike a `Verified`, this can pass between processes."""

    name: str
    warnings: tuple[Problem, ...]
    notices: tuple[Problem, ...]
    summary: tuple[Problem, ...]

    @classmethod
    def of(cls, verified: Verified) -> "VerificationReport":
        return cls(verified.ruleset.name, verified.warnings, verified.notices, verified.summary)


def tell_verified(report: VerificationReport, later_warnings: Iterable[Problem] = ()) -> None:
    console.warn((*report.warnings, *later_warnings))
    console.notify(report.notices)
    console.tell(console.words("verified", name=report.name))
    console.notify(report.summary, indent="  ")


def tell_written(kit: "Kit", written: "Written") -> None:
    console.tell(console.words("build.wrote", n=len(written.files)))
    width = max(len(str(path)) for path in written.files)
    for path in written.files:
        pages = kit.pages.get(path.name)
        length = console.words("build.pages", n=pages) if pages and path.suffix == ".pdf" else ""
        console.tell(f"  {path!s:{width}}  {length}".rstrip())
    if written.removed:
        names = ", ".join(path.name for path in written.removed)
        console.tell(console.words("build.removed", n=len(written.removed), names=names))
    console.notify(written.notices)
