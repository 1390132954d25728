"""Which cards are played with."""

from collections.abc import Iterator

from rulegen.content.text import Line
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement
from rulegen.ruleset.cards import RANKS


def statements(wording: ProseContext) -> Iterator[Statement]:
    deck = wording.ruleset.deck
    yield Statement("deck", Slot.NONE, description(wording), frozenset({"deck"}), "deck")
    if deck.custom:
        yield wording.state("deck.hints" if deck.hints else "deck.no_hints", Slot.SETUP, members=deck.shape.members)
    elif deck.shape.families < len(RANKS):
        ranks = wording.voice.listed([wording.naming.label(family) for family in range(deck.shape.families)])
        yield wording.state("deck.some_ranks", Slot.SETUP | Slot.BRIEF, "deck", ranks=ranks)


def description(wording: ProseContext) -> Line:
    shape = wording.setting.deck
    if wording.ruleset.deck.custom:
        return wording.say("deck.custom", cards=shape.size, families=shape.families)
    # A note may well bring the jokers in.
    may_have_jokers = any(note.topic in (None, "deck") for note in wording.ruleset.notes)
    whole = shape.families == len(RANKS) and not may_have_jokers
    return wording.say("deck.without_jokers" if whole else "deck.cards", cards=shape.size)
