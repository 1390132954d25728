"""What a set is, and laying it."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(wording: ProseContext) -> Iterator[Statement]:
    yield wording.state("set.rule", Slot.RULE, "set")
    yield wording.state("set.brief", Slot.BRIEF)
    yield wording.state("set.is_called", Slot.NONE, "set")
    yield wording.state("set.mistake", Slot.MISTAKE)
    if wording.setting.set_size < wording.setting.deck.members:
        # Which of them are laid matters only where cards are asked for one by one.
        if wording.rules.ask_for == "card":
            yield wording.answer("set.spare", "in_order", "deck")
        else:
            yield wording.answer("set.spare", "any")
