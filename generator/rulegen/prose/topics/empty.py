"""A hand without cards."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    rules, setting = context.rules, context.setting
    if rules.ends_on_hand:
        return
    if setting.refills:
        yield from _refilling(context)
    elif setting.has_stock:
        yield context.state("empty.no_refill", Slot.RULE | Slot.BRIEF, "empty")
    if setting.only_two:
        return
    if not (setting.refills and rules.ends_on_stock):
        out = "empty.out_with_stock" if setting.refills else "empty.out"
        yield context.state(out, Slot.RULE, None, ["end"])
        if rules.winner != "fewest_cards":
            yield context.answer("empty.still_win", "yes", "end", "winner")
    if not (setting.refills and rules.ends_on_stock and rules.refill_when == "at_once"):
        yield context.state("empty.not_asked", Slot.RULE, None, ["ask"])


def _refilling(context: ProseContext) -> Iterator[Statement]:
    rules, setting = context.rules, context.setting
    amount = "deal" if rules.refill == "deal" else "count"
    yield context.state(f"empty.refill.{rules.refill_when}.{amount}", Slot.RULE | Slot.BRIEF, "empty", n=rules.refill)
    most = max(map(setting.largest_hand, setting.players)) if rules.refill == "deal" else rules.refill
    if most > 1:
        yield context.state("empty.take_the_rest", Slot.RULE)
    if (rules.refill_when, rules.after_refill) == ("own_turn", "pass") and most >= setting.set_size:
        yield context.state("empty.once_more", Slot.RULE)
    if "after_refill" in setting.options_that_matter:
        then = "ask" if rules.after_refill == "ask" else context.leftwards
        slots = Slot.RULE if then == "ask" else Slot.RULE | Slot.BRIEF
        yield context.state(f"empty.then.{rules.refill_when}.{then}", slots, "empty")
    if rules.refill_when == "at_once":
        yield context.state("empty.asker_first", Slot.RULE)
    else:
        yield context.state(f"empty.nobody_to_ask.{context.leftwards}", Slot.RULE, None, ["end"])
