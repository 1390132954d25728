"""What sets two rulesets apart, in the sentences that their own sheets use."""

from collections.abc import Iterator

from rulegen.content.sheets import Difference
from rulegen.content.text import Line, span_of
from rulegen.engine import OPTIONS
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.prose.topics import Statements
from rulegen.ruleset.notes import Note
from rulegen.verification import Verified
from rulegen.verification.changes import changed_options

# Options that are said in one breath share a subject; any other is a subject by itself.
_SHARED_SUBJECTS = {
    "set_size": "set",
    "ask_for": "ask",
    "must_hold": "ask",
    "draw_keeps_turn": "after_miss",
    "refill": "empty",
    "refill_when": "empty",
    "after_refill": "empty",
    "ends_when": "end",
    "points": "winner",
    "overall": "rounds",
}


def differences(first: Verified, second: Verified) -> tuple[Difference, ...]:
    """Players, deck, rules and notes, in the language of the second."""
    here = ProseContext(second)
    usual = here.beside(first)

    def only_in(context: ProseContext, other: ProseContext) -> Line:
        notes: list[Note] = [note for note in context.ruleset.notes if note not in other.ruleset.notes]
        return joined(here.texts.line(note.text) for note in notes)

    rows = list(rule_differences(usual, here).values())
    if only_in(usual, here) or only_in(here, usual):
        sides = (only_in(usual, here), only_in(here, usual))
        rows.append(Difference(here.say("subject.notes"), *(side or here.say("house.no_rule") for side in sides)))
    return tuple(rows)


def rule_differences(usual: ProseContext, here: ProseContext) -> dict[str, Difference]:
    """By subject. A rule that a note of `here` replaces is left to that note."""
    rows = {}
    if usual.ruleset.players != here.ruleset.players:
        rows["players"] = Difference(here.say("subject.players"), _players(usual), _players(here))
    statements = [Statements(context).all for context in (usual, here)]
    for subject in dict.fromkeys(_subjects(usual, here)):
        before, after = ([each.line for each in side if each.subject == subject] for side in statements)
        if before != after:
            sides = (_telling(before, after) or here.say("house.no_rule"), _telling(after, before))
            rows[subject] = Difference(here.say(f"subject.{subject}"), sides[0], sides[1] or here.say("house.no_rule"))
    return rows


def _subjects(usual: ProseContext, here: ProseContext) -> Iterator[str]:
    if usual.ruleset.deck != here.ruleset.deck and here.holds("deck"):
        yield "deck"
    if usual.setting.set_size != here.setting.set_size and here.holds("set"):  # a deck can bring that about
        yield "set"
    changed = changed_options(usual.ruleset, here.ruleset)
    newly_matter = here.setting.options_that_matter - usual.setting.options_that_matter - {"set_size"}
    for key, option in OPTIONS.items():
        if (key in changed or key in newly_matter) and (here.holds(option.topic) or key in ("first", "rounds")):
            yield _SHARED_SUBJECTS.get(key, key)


def _telling(lines: list[Line], others: list[Line]) -> Line:
    """Either side's first sentence, which sets the scene, and those that the other side lacks."""
    return joined(line for at, line in enumerate(lines) if at == 0 or line not in others[1:])


def _players(context: ProseContext) -> Line:
    return context.say("house.players", players=span_of(context.ruleset.players[0], context.ruleset.players[-1]))
