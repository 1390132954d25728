"""When the round is over."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(wording: ProseContext) -> Iterator[Statement]:
    rules, setting = wording.rules, wording.setting
    everywhere = Slot.RULE | Slot.BRIEF
    if rules.ends_when != "all_sets":
        yield wording.state(f"end.when.{rules.ends_when}", everywhere, "end")
        if not rules.ends_on_hand and not setting.refills:
            yield wording.state("end.also_too_few", everywhere, "end", ["empty"])
        yield wording.state("end.lay_first", Slot.RULE, None, ["set"])
    elif not wording.holds("deck", "deal", "set", "empty"):
        yield wording.state("end.when.nobody_can_ask", everywhere, "end")
    else:
        yield wording.state("end.when.all_sets" if setting.played_out else "end.when.too_few", everywhere, "end")
    if setting.has_stock:
        yield wording.answer("end.empty_stock", "ends" if rules.ends_on_stock else "goes_on", "miss")
