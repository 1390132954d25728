"""A hand without cards."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(wording: ProseContext) -> Iterator[Statement]:
    rules, setting = wording.rules, wording.setting
    if rules.ends_on_hand:
        return
    if setting.refills:
        yield from _refilling(wording)
    elif setting.has_stock:
        yield wording.state("empty.no_refill", Slot.RULE | Slot.BRIEF, "empty")
    if setting.only_two:
        return
    if not (setting.refills and rules.ends_on_stock):
        out = "empty.out_with_stock" if setting.refills else "empty.out"
        yield wording.state(out, Slot.RULE, None, ["end"])
        if rules.winner != "fewest_cards":
            yield wording.answer("empty.still_win", "yes", "end", "winner")
    if not (setting.refills and rules.ends_on_stock and rules.refill_when == "at_once"):
        yield wording.state("empty.not_asked", Slot.RULE, None, ["ask"])


def _refilling(wording: ProseContext) -> Iterator[Statement]:
    rules, setting = wording.rules, wording.setting
    amount = "deal" if rules.refill == "deal" else "count"
    yield wording.state(f"empty.refill.{rules.refill_when}.{amount}", Slot.RULE | Slot.BRIEF, "empty", n=rules.refill)
    most = max(map(setting.largest_hand, setting.players)) if rules.refill == "deal" else rules.refill
    if most > 1:
        yield wording.state("empty.take_the_rest", Slot.RULE)
    if (rules.refill_when, rules.after_refill) == ("own_turn", "pass") and most >= setting.set_size:
        yield wording.state("empty.once_more", Slot.RULE)
    if "after_refill" in setting.options_that_matter:
        then = "ask" if rules.after_refill == "ask" else wording.leftwards
        slots = Slot.RULE if then == "ask" else Slot.RULE | Slot.BRIEF
        yield wording.state(f"empty.then.{rules.refill_when}.{then}", slots, "empty")
    if rules.refill_when == "at_once":
        yield wording.state("empty.asker_first", Slot.RULE)
    else:
        yield wording.state(f"empty.nobody_to_ask.{wording.leftwards}", Slot.RULE, None, ["end"])
