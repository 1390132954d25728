"""What may be asked for."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(wording: ProseContext) -> Iterator[Statement]:
    rules, setting = wording.rules, wording.setting
    kind = f"{rules.ask_for}.{'held' if rules.must_hold else 'free'}"
    yield wording.state(f"ask.rule.{kind}", Slot.RULE, "ask")
    yield wording.state(f"ask.brief.{kind}", Slot.BRIEF)
    if not wording.ruleset.deck.custom:
        yield wording.state("ask.rank_means", Slot.RULE, None, ["deck"])
    if not rules.must_hold or (rules.ask_for == "card" and setting.set_size < setting.deck.members):
        yield wording.state("ask.not_laid", Slot.RULE)
    if rules.aloud:
        yield wording.state("ask.aloud", Slot.RULE | Slot.BRIEF, "aloud")

    yield wording.answer("ask.without_holding", "held" if rules.must_hold else "free")
    if not wording.ruleset.deck.custom:
        yield wording.answer("ask.suit", rules.ask_for, "deck", "set")
    if rules.must_hold:
        yield wording.state("ask.mistake.not_held", Slot.MISTAKE)
    if rules.ask_for == "card":
        yield wording.state("ask.mistake.not_exact", Slot.MISTAKE)
    if rules.must_hold:
        yield wording.state(f"ask.tip.remember.{rules.ask_for}", Slot.TIP, None, ["hit", "miss"])
    else:
        yield wording.state("ask.tip.bluff", Slot.TIP)
    if not setting.only_two:
        yield wording.state("ask.tip.most_cards", Slot.TIP)
    if setting.set_size > 2:
        yield wording.state("ask.tip.several", Slot.TIP, None, ["set"])
