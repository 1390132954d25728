"""What a set is, and laying it."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    yield context.state("set.rule", Slot.RULE, "set")
    yield context.state("set.brief", Slot.BRIEF)
    yield context.state("set.is_called", Slot.NONE, "set")
    yield context.state("set.mistake", Slot.MISTAKE)
    if context.setting.set_size < context.setting.deck.members:
        # Which of them are laid matters only where cards are asked for one by one.
        if context.rules.ask_for == "card":
            yield context.answer("set.spare", "in_order", "deck")
        else:
            yield context.answer("set.spare", "any")
