"""All that somebody has answered. The browser keeps it as a string that it never looks into."""

import json
from dataclasses import dataclass, field
from typing import Any, get_args

from rulegen.kit import DOCUMENTS
from rulegen.messages import message
from rulegen.print_choices import Paper
from rulegen.render import Style
from rulegen.ruleset import write_tree
from rulegen.ruleset.limits import NESTING


class BadRequest(ValueError):
    """Something that the page itself never sends."""


@dataclass
class Work:
    """`tree` is the ruleset file called `name`, and `files` gives the digest of each file that goes with it."""

    name: str
    tree: dict[str, Any]
    files: dict[str, str] = field(default_factory=dict)
    paper: Paper = "a4"
    switches: dict[str, bool] = field(default_factory=dict)  # large print, ink saver, backs
    documents: dict[str, bool] = field(default_factory=dict)  # those that were ticked or unticked
    usual_documents: list[str] = field(default_factory=lambda: ["rules"])  # when the rules last could be printed
    shown: str = "rules"
    spare_deck: dict[str, Any] = field(default_factory=dict)  # one's own, while the usual deck is chosen
    blame: dict[str, str] = field(default_factory=dict)  # a problem's kind → the field whose answer brought it on

    @classmethod
    def new(cls, language: str) -> "Work":
        tree = {"extends": message("page.games.first", language), "language": language}
        return cls(message("page.file_name", language), tree)

    @classmethod
    def unpacked(cls, packed: Any) -> "Work":
        try:
            work = cls(**json.loads(packed))
        except (TypeError, ValueError, RecursionError) as error:
            raise BadRequest from error
        if not work._is_sound():
            raise BadRequest
        return work

    def packed(self) -> str:
        return json.dumps(vars(self))

    @property
    def style(self) -> Style:
        on = {name for name, value in self.switches.items() if value}
        return Style(self.paper, "large_print" in on, "ink_saver" in on, "backs" in on)

    def _is_sound(self) -> bool:
        tables = ((self.files, str), (self.switches, bool), (self.documents, bool), (self.blame, str))
        return (
            isinstance(self.name, str)
            and all(isinstance(tree, dict) and _is_tree(tree, NESTING) for tree in (self.tree, self.spare_deck))
            and all(isinstance(table, dict) and set(map(type, table.values())) <= {kind} for table, kind in tables)
            and isinstance(self.usual_documents, list)
            and self.paper in get_args(Paper)
            and self.shown in tuple(DOCUMENTS)
        )


def _is_tree(value: object, depth: int) -> bool:
    if isinstance(value, str):
        return not any("\ud800" <= character <= "\udfff" for character in value)
    if isinstance(value, dict):
        value = [*value, *value.values()]
    return isinstance(value, list) and depth >= 0 and all(_is_tree(item, depth - 1) for item in value)


def is_unwritten(note: object) -> bool:
    """A note that has a box on the page, but no words yet."""
    text = note.get("text") if isinstance(note, dict) else note
    return isinstance(text, str) and not text.strip()


def file_text(tree: dict[str, Any]) -> str:
    """The tree as the file that is read for the preview, and that is saved."""
    if isinstance(tree.get("notes"), list):
        tree = {**tree, "notes": [note for note in tree["notes"] if not is_unwritten(note)] or None}
    return write_tree(tree)
