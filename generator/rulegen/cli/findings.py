"""What `check` and `build` tell of a verification."""

from dataclasses import dataclass

from rulegen.cli import console
from rulegen.problems import Problem
from rulegen.verification import Verified


@dataclass(frozen=True)
class Findings:
    """Unlike a `Verified`, this can pass between processes."""

    name: str
    warnings: tuple[Problem, ...]
    notices: tuple[Problem, ...]
    summary: tuple[Problem, ...]

    @classmethod
    def of(cls, verified: Verified) -> "Findings":
        return cls(verified.ruleset.name, verified.warnings, verified.notices, verified.summary)

    def tell(self, *later_warnings: Problem) -> None:
        console.warn((*self.warnings, *later_warnings))
        console.notify(self.notices)
        console.tell(console.words("verified", name=self.name))
        for clause in self.summary:
            console.tell(f"  {clause.worded()}")
