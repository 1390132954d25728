"""When the round is over."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    rules, setting = context.rules, context.setting
    everywhere = Slot.RULE | Slot.BRIEF
    if rules.ends_when != "all_sets":
        yield context.state(f"end.when.{rules.ends_when}", everywhere, "end")
        if not rules.ends_on_hand and not setting.refills:
            yield context.state("end.also_too_few", everywhere, "end", ["empty"])
        yield context.state("end.lay_first", Slot.RULE, None, ["set"])
    elif not context.holds("deck", "deal", "set", "empty"):
        yield context.state("end.when.nobody_can_ask", everywhere, "end")
    else:
        yield context.state("end.when.all_sets" if setting.played_out else "end.when.too_few", everywhere, "end")
    if setting.has_stock:
        yield context.answer("end.empty_stock", "ends" if rules.ends_on_stock else "goes_on", "miss")
