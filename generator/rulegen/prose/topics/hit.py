"""When the player asked has the cards."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    rules = context.rules
    # In the pair game nobody holds two of a kind, unless a note has changed what a set is.
    only_one_held = context.setting.set_size == 2 and context.holds("set")
    amount = "exact" if rules.ask_for == "card" else "single" if only_one_held else rules.hand_over
    given = amount if amount in ("all", "one") else "card"
    yield context.state(f"hit.rule.{given}", Slot.RULE)
    yield context.state(f"hit.brief.{given}", Slot.BRIEF, "hand_over")
    yield context.state(f"hit.then.{context.verified.outcomes['hit'].next}", Slot.BRIEF, "after_hit")
    yield context.answer("hit.how_many", amount)
    if amount == "all":
        yield context.state("hit.mistake.holding_back", Slot.MISTAKE)
    if rules.after_hit != "again":
        yield context.state("hit.mistake.asking_again", Slot.MISTAKE)
