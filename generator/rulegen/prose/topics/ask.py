"""What may be asked for."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    rules, setting = context.rules, context.setting
    kind = f"{rules.ask_for}.{'held' if rules.must_hold else 'free'}"
    yield context.state(f"ask.rule.{kind}", Slot.RULE, "ask")
    yield context.state(f"ask.brief.{kind}", Slot.BRIEF)
    if not context.ruleset.deck.custom:
        yield context.state("ask.rank_means", Slot.RULE, None, ["deck"])
    if not rules.must_hold or (rules.ask_for == "card" and setting.set_size < setting.deck.members):
        yield context.state("ask.not_laid", Slot.RULE)
    if rules.aloud:
        yield context.state("ask.aloud", Slot.RULE | Slot.BRIEF, "aloud")

    yield context.answer("ask.without_holding", "held" if rules.must_hold else "free")
    if not context.ruleset.deck.custom:
        yield context.answer("ask.suit", rules.ask_for, "deck", "set")
    if rules.must_hold:
        yield context.state("ask.mistake.not_held", Slot.MISTAKE)
    if rules.ask_for == "card":
        yield context.state("ask.mistake.not_exact", Slot.MISTAKE)
    if rules.must_hold:
        yield context.state(f"ask.tip.remember.{rules.ask_for}", Slot.TIP, None, ["hit", "miss"])
    else:
        yield context.state("ask.tip.bluff", Slot.TIP)
    if not setting.only_two:
        yield context.state("ask.tip.most_cards", Slot.TIP)
    if setting.set_size > 2:
        yield context.state("ask.tip.several", Slot.TIP, None, ["set"])
