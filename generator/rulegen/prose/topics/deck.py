"""Which cards are played with."""

from collections.abc import Iterator

from rulegen.content.text import Line
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement
from rulegen.ruleset.cards import RANKS


def statements(context: ProseContext) -> Iterator[Statement]:
    deck, naming = context.ruleset.deck, context.naming
    yield Statement("deck", Slot.DIFF, _cards(context), "deck", frozenset({"deck"}), "deck")
    if deck.pairs:
        pair = naming.cards(sorted(deck.shape.family_cards[context.verified.outcomes["hit"].ask.family]))
        yield context.state("deck.pair", Slot.SETUP, "deck", cards=pair)
    elif deck.custom:
        explained = "deck.hints" if deck.hints else "deck.no_hints"
        yield context.state(explained, Slot.SETUP, "deck", members=deck.shape.members)
    elif deck.shape.families < len(RANKS):
        ranks = context.formatter.listed([naming.label(family) for family in range(deck.shape.families)])
        yield context.state("deck.some_ranks", Slot.SETUP | Slot.BRIEF | Slot.DIFF, "deck", ranks=ranks)
    if jokers := context.rules.jokers:
        yield context.state("deck.add_jokers", Slot.SETUP | Slot.BRIEF | Slot.DIFF, "jokers", group="deal", n=jokers)


def description(context: ProseContext) -> Line:
    """The deck in a few words, with its jokers."""
    if context.rules.jokers and context.holds("jokers"):
        return context.say("deck.with_jokers", deck=_cards(context), n=context.rules.jokers)
    # A note may well bring the jokers in.
    may_have_jokers = any(not note.about or "deck" in note.topics for note in context.ruleset.notes)
    if context.ruleset.deck.custom or context.setup.deck.families < len(RANKS) or may_have_jokers:
        return _cards(context)
    return context.say("deck.without_jokers", deck=_cards(context))


def _cards(context: ProseContext) -> Line:
    return context.say("deck.cards", cards=context.setup.deck.size, families=context.setup.deck.families)
