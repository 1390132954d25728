"""Which cards are played with."""

from collections.abc import Iterator

from rulegen.content.text import Line
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement
from rulegen.ruleset.cards import RANKS


def statements(context: ProseContext) -> Iterator[Statement]:
    deck = context.ruleset.deck
    yield Statement("deck", Slot.NONE, description(context), frozenset({"deck"}), "deck")
    if deck.custom:
        yield context.state("deck.hints" if deck.hints else "deck.no_hints", Slot.SETUP, members=deck.shape.members)
    elif deck.shape.families < len(RANKS):
        ranks = context.formatter.listed([context.naming.label(family) for family in range(deck.shape.families)])
        yield context.state("deck.some_ranks", Slot.SETUP | Slot.BRIEF, "deck", ranks=ranks)


def description(context: ProseContext) -> Line:
    shape = context.setting.deck
    if context.ruleset.deck.custom:
        return context.say(
            "deck.in_pairs" if context.ruleset.deck.pairs else "deck.custom", cards=shape.size, families=shape.families
        )
    # A note may well bring the jokers in.
    may_have_jokers = any(note.topic in (None, "deck") for note in context.ruleset.notes)
    whole = shape.families == len(RANKS) and not may_have_jokers
    return context.say("deck.without_jokers" if whole else "deck.cards", cards=shape.size)
