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


def variant_entries(context: ProseContext) -> Iterator[Entry]:
    for variant, verified in context.verified.variants:
        changed = changed_options(context.ruleset, verified.ruleset)
        if context.holds(*(OPTIONS[key].topic for key in changed)):
            lines = (context.texts.line(variant.text), *_changes(context, context.beside(verified), changed))
            yield Entry(context.texts.line(variant.title), (Paragraph(joined(lines)),))


def _changes(usual: ProseContext, varied: ProseContext, changed: tuple[str, ...]) -> Iterator[Line]:
    for subject, difference in rule_differences(usual, varied).items():
        yield difference.here
        if subject == "players" and "deal" not in changed:
            yield from (each.line for each in Statements(varied).all if each.subject == "deal")
        if subject == "set":
            yield varied.say("variant.one_size", usual=usual.formatter.shared["size"])
            if varied.sum_holds:
                yield varied.say("variant.total")
    if not changed:
        yield varied.say("variant.same_rules")
