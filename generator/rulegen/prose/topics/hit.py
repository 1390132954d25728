"""When the player asked has the cards."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(wording: ProseContext) -> Iterator[Statement]:
    rules = wording.rules
    # In the pair game nobody holds two of a kind, unless a note has changed what a set is.
    only_one_held = wording.setting.set_size == 2 and wording.holds("set")
    amount = "exact" if rules.ask_for == "card" else "single" if only_one_held else rules.hand_over
    given = amount if amount in ("all", "one") else "card"
    yield wording.state(f"hit.rule.{given}", Slot.RULE)
    yield wording.state(f"hit.brief.{given}", Slot.BRIEF, "hand_over")
    yield wording.state(f"hit.then.{wording.verified.outcomes['hit'].next}", Slot.BRIEF, "after_hit")
    yield wording.answer("hit.how_many", amount)
    if amount == "all":
        yield wording.state("hit.mistake.holding_back", Slot.MISTAKE)
    if rules.after_hit != "again":
        yield wording.state("hit.mistake.asking_again", Slot.MISTAKE)
