"""The text of a new house-rule file: the answers, and comments that show what else can be said."""

import os
import textwrap
from pathlib import Path

from rulegen.cli.console import words
from rulegen.cli.new.answers import offered, worded
from rulegen.cli.new.draft import Draft
from rulegen.cli.selection import listed
from rulegen.messages import catalogue
from rulegen.problems import harmless
from rulegen.questions import COMMON_DISPUTES, questions_for
from rulegen.ruleset import spell_option, write_tree


def file_text(draft: Draft, path: Path, quoted: str) -> str:
    usual = draft.usual
    title = usual.title.in_language(usual.language)
    top = {"extends": _extends(draft, path)} | ({"language": usual.language} if draft.parent.lang else {})
    names = draft.load().names or listed(words("new.file.example_names"))
    notes = write_tree({"notes": draft.notes or [words("new.file.example_note")]})
    parts = [
        _comment(words("new.file.head", parent=title, quoted=quoted)) + _comment(words("new.file.hint")),
        write_tree(top) + _unless(not draft.title, write_tree({"title": draft.title or title})),
        _comment(words("new.file.names")) + _unless(not draft.names, write_tree({"names": list(names)})),
        "rules:\n" + textwrap.indent(_rules(draft), "  "),
        _comment(words("new.file.notes")) + _unless(not draft.notes, notes),
    ]
    return "\n".join(parts)


def _extends(draft: Draft, path: Path) -> str:
    if draft.parent.path is None:
        return str(draft.parent.preset)
    relative = Path(os.path.relpath(draft.parent.path.resolve(), path.resolve().parent))
    return relative.as_posix() if relative.suffix else f"./{relative.as_posix()}"


def _rules(draft: Draft) -> str:
    """The changed rules or, where there are none, the common disputes ready to be changed."""
    ruleset, usual = draft.load(), draft.usual
    lines = []
    for key in draft.changes():
        value = spell_option(ruleset, key)
        lines += [
            _comment(catalogue("options")[key]["question"]),
            _comment(words("new.file.usually", answer=worded(key, spell_option(usual, key)), here=worded(key, value))),
            f"{key}: {value}\n",
        ]
    if not lines:
        for key in (key for key in questions_for(usual.setting) if key in COMMON_DISPUTES):
            choices = ", ".join(value for value in offered(key, usual) if not value.startswith("("))
            question = words("new.file.choices", question=catalogue("options")[key]["question"], choices=choices)
            lines += [_comment(question), _comment(f"{key}: {spell_option(usual, key)}")]
    return "".join(lines)


def _unless(unused: bool, text: str) -> str:
    return _comment(text) if unused else text


def _comment(text: str) -> str:
    return "".join(f"# {harmless(line)}\n" for line in text.splitlines())
