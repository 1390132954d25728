"""What may be asked for."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    rules, setup, deck = context.rules, context.setup, context.ruleset.deck
    held = "held" if rules.must_hold else "free"
    slots = Slot.RULE | Slot.DIFF
    if deck.pairs or not context.holds("ask_for", "must_hold"):
        slots |= Slot.BRIEF
    else:  # one short sentence says both
        yield context.state(f"ask.brief.{rules.ask_for}.{held}", Slot.BRIEF, "ask")
    if not context.holds("ask_for") or (deck.pairs and not context.holds("must_hold")):
        yield context.state("ask.rule.open", slots, "ask")
    if deck.pairs:
        yield context.state("ask.rule.pair", slots, "ask_for", "must_hold")
        card = context.naming.cards(context.verified.outcomes["hit"].held[:1])
        if rules.ask_for == "card":
            yield context.state("ask.pair_by_name", slots, "ask_for")
        yield context.state("ask.pair_example", slots & ~Slot.BRIEF, "ask_for", "deck", card=card)
    else:
        yield context.state(f"ask.rule.{rules.ask_for}", slots, "ask_for")
    if not (deck.pairs and rules.must_hold):
        yield context.state(f"ask.{held}", slots, "must_hold")
    if not rules.must_hold or (rules.ask_for == "card" and setup.set_size < setup.deck.members):
        laid = "card" if deck.pairs or rules.ask_for == "card" else "spare" if rules.jokers else "rank"
        yield context.state(f"ask.not_laid.{laid}", Slot.RULE, "ask", "must_hold", "ask_for", "set")
    if not deck.custom:
        letters = context.naming.letters()
        meaning = "ask.rank_means.letters" if letters else "ask.rank_means.numbers"
        yield context.state(meaning, Slot.RULE, None, "deck", group="more", letters=letters)
    if rules.aloud:
        yield context.state("ask.aloud", Slot.IN_PLAY, "aloud", group="more")
    yield from _advice(context)


def _advice(context: ProseContext) -> Iterator[Statement]:
    rules, setup = context.rules, context.setup
    yield context.answer("ask.without_holding", "held" if rules.must_hold else "free", "must_hold")
    if not context.ruleset.deck.custom:
        yield context.answer("ask.suit", rules.ask_for, "ask_for", "deck", "set")
    if rules.must_hold:
        yield context.state("ask.mistake.not_held", Slot.MISTAKE, "must_hold")
    if rules.ask_for == "card":
        yield context.state("ask.mistake.not_exact", Slot.MISTAKE, "ask_for")
    if rules.must_hold:
        yield context.state(f"ask.tip.remember.{rules.ask_for}", Slot.TIP, "must_hold", "ask_for", "hit", "miss")
    else:
        yield context.state("ask.tip.bluff", Slot.TIP, "must_hold")
    if not setup.only_two:
        yield context.state("ask.tip.most_cards", Slot.TIP, "ask")
    if setup.set_size > 2:
        yield context.state("ask.tip.several", Slot.TIP, "ask", "set_size")
