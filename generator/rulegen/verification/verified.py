"""A ruleset that the engine agrees with, and all that the engine found out about it."""

from dataclasses import dataclass
from functools import cached_property

from rulegen.problems import Problem
from rulegen.ruleset.model import Ruleset, Variant
from rulegen.ruleset.text import Note
from rulegen.verification.changes import changed_options
from rulegen.verification.contrast import find_contrast
from rulegen.verification.counts import sample_count
from rulegen.verification.outcomes import Outcome, Situation, outcomes
from rulegen.verification.records import Count, Replay
from rulegen.verification.seating import Tables, seating


@dataclass(frozen=True)
class Verified:
    """Only `verify` makes one. A `parent` and the `variants` have their rules checked, and carry no examples.

    `replays` and `counts` are those that can be printed: they fit the named players, and no note overrules them.
    """

    ruleset: Ruleset
    replays: tuple[Replay, ...] = ()
    counts: tuple[Count, ...] = ()
    variants: tuple[tuple[Variant, "Verified"], ...] = ()
    parent: "Verified | None" = None
    warnings: tuple[Problem, ...] = ()
    notices: tuple[Problem, ...] = ()
    summary: tuple[Problem, ...] = ()

    @cached_property
    def outcomes(self) -> dict[Situation, Outcome]:
        return outcomes(self.ruleset)

    @cached_property
    def contrast(self) -> tuple[Replay, Replay] | None:
        """One ask played under the parent's rules and under these, with different results."""
        return find_contrast(self.parent.ruleset, self.ruleset) if self.parent else None

    @cached_property
    def score(self) -> Count:
        """A final score that these rules allow."""
        return sample_count(self.ruleset, self.replays[0].players if self.replays else ())

    @cached_property
    def seating(self) -> tuple[Tables, ...]:
        """The tables of each round. With one table, or no number of rounds, there is only the first."""
        return seating(self.ruleset.tables, self.ruleset.rules.rounds or 1)

    @property
    def own_notes(self) -> tuple[Note, ...]:
        """The notes that the parent does not have."""
        parent = self.ruleset.parent
        return self.ruleset.notes[len(parent.notes) if parent else 0 :]

    @property
    def has_house_rules(self) -> bool:
        """Whether the ruleset changes a parent's rules or adds notes to it."""
        if self.parent is None:
            return False
        return bool(self.own_notes or changed_options(self.parent.ruleset, self.ruleset))
