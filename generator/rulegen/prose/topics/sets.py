"""What a set is, and laying it."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    setup = context.setup
    yield context.state("set.rule", Slot.RULE | Slot.DIFF, "set_size")
    yield context.state("set.brief", Slot.BRIEF, "set_size")
    yield context.state("set.is_called", Slot.DIFF, "set_size")
    if not context.holds("set_size"):
        yield context.state("set.any_size", Slot.RULE | Slot.BRIEF, "set")
    yield context.state("set.mistake", Slot.MISTAKE, "set")
    if setup.set_size < setup.deck.members:
        # Which of them are laid matters only where cards are asked for one by one.
        if context.rules.ask_for == "card":
            if not context.ruleset.deck.custom:
                yield context.state("set.any_suit", Slot.RULE, "set_size", "ask_for", "deck")
            yield context.answer("set.which", "in_order", "set_size", "ask_for", "deck")
        yield context.state("set.keep_third" if setup.set_size == 2 else "set.keep_rest", Slot.RULE, "set_size")
