"""What a joker is good for, and what it leaves over."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    rules, setting = context.rules, context.setting
    if not rules.jokers:
        return
    in_pairs = setting.set_size == 2 and context.holds("set_size")
    wild = "jokers.wild.pair" if in_pairs else "jokers.wild.set"
    yield context.state(wild, Slot.RULE | Slot.BRIEF | Slot.DIFF, "jokers", group="wild")
    left_over = (
        "last" if setting.set_size in (2, setting.deck.members) and context.holds("set_size", "deck") else "some"
    )
    yield context.state(f"jokers.spare.{left_over}", Slot.RULE, "jokers", "set", group="spare")
    yield context.state("jokers.put_aside", Slot.RULE, "jokers", "set", group="spare")
    yield context.state("jokers.spare_brief", Slot.BRIEF | Slot.PICTURE | Slot.DIFF, "jokers", "set", group="wild")
    yield context.state("jokers.not_asked", Slot.RULE | Slot.BRIEF | Slot.DIFF, "jokers", group="hand")
    if setting.has_stock and (rules.draw_keeps_turn != "never" or rules.draw == "until_match"):
        yield context.state("jokers.no_match", Slot.RULE, "jokers", "miss", group="hand")
    yield context.state("jokers.not_in_hand", Slot.RULE, "jokers", group="hand")
    yield context.answer("jokers.save", "no", "jokers", "set")
    if rules.jokers > 1:
        yield context.answer("jokers.several", "no", "jokers", "set")
