"""The answers so far."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from rulegen.cli.selection import Selection
from rulegen.ruleset import Ruleset


@dataclass
class Draft:
    """`rules` has values as `--set` spells them, and `notes` are as a file has them."""

    parent: Selection
    title: str = ""
    names: str = ""
    rules: dict[str, str] = field(default_factory=dict)
    notes: list[str | dict[str, str]] = field(default_factory=list)

    @cached_property
    def usual(self) -> Ruleset:
        return self.parent.load()

    def load(self) -> Ruleset:
        """The ruleset that the answers make, read as a file would be."""
        settings = tuple(f"{key}={value}" for key, value in self.rules.items())
        return replace(self.parent, settings=settings, names=self.names or None).load()

    def changes(self) -> dict[str, str]:
        """The answers that differ from the usual game, less those that a later answer made idle."""
        setting = self.load().setting
        return {
            key: value
            for key, value in self.rules.items()
            if key in setting.options_that_matter and setting.value(key) != self.usual.setting.value(key)
        }
