"""The variants on a rule sheet: what each changes comes from its options, and only the reason from its text."""

from collections.abc import Iterator

from rulegen.content.blocks import Entry, Paragraph
from rulegen.content.text import Line
from rulegen.engine import OPTIONS
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.prose.differences import rule_differences
from rulegen.prose.topics import Statements
from rulegen.verification.changes import changed_options


def variant_entries(wording: ProseContext) -> Iterator[Entry]:
    for variant, verified in wording.verified.variants:
        changed = changed_options(wording.ruleset, verified.ruleset)
        if wording.holds(*(OPTIONS[key].topic for key in changed)):
            lines = (wording.texts.line(variant.text), *_changes(wording, wording.beside(verified), changed))
            yield Entry(wording.texts.line(variant.title), (Paragraph(joined(lines)),))


def _changes(usual: ProseContext, varied: ProseContext, changed: tuple[str, ...]) -> Iterator[Line]:
    for subject, difference in rule_differences(usual, varied).items():
        yield difference.here
        if subject == "players" and "deal" not in changed:
            yield from (each.line for each in Statements(varied).all if each.subject == "deal")
        if subject == "set":
            yield varied.say("variant.one_size", usual=usual.voice.shared["size"])
            if varied.sum_holds:
                yield varied.say("variant.total")
    if not changed:
        yield varied.say("variant.same_rules")
