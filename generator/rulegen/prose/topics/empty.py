"""A hand without cards."""

from collections.abc import Iterator

from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    rules, setup = context.rules, context.setup
    if rules.ends_on_hand:
        return
    if setup.refills:
        yield from _refilling(context)
    elif setup.has_stock:
        yield context.state("empty.no_refill", Slot.IN_PLAY, "refill")
    if not setup.only_two:
        if not (setup.refills and rules.ends_on_stock):
            yield from _sitting_out(context)
        if not (setup.refills and rules.ends_on_stock and rules.refill_when == "at_once"):
            yield context.state("empty.not_asked", Slot.RULE, "empty", "ask", group="others")
    if setup.refills and rules.refill_when == "own_turn":
        rests_on, following = ("refill_when", "ends_when"), context.next_player()
        yield context.state("empty.nobody_to_ask", Slot.RULE, "empty", *rests_on, group="others", next=following)


def _sitting_out(context: ProseContext) -> Iterator[Statement]:
    setup, rests_on = context.setup, ("refill", "ends_when")
    out, group = ("no_stock", "out") if setup.refills else ("then" if setup.has_stock else "at_once", "empty")
    yield context.state(
        f"empty.out.{out}", Slot.RULE if setup.refills else Slot.RULE | Slot.BRIEF, *rests_on, group=group
    )
    skipped = "empty.skipped.clockwise" if context.goes_clockwise else "empty.skipped.left"
    yield context.state(skipped, Slot.RULE, *rests_on, group=group)
    if context.rules.winner != "fewest_cards":
        yield context.state("empty.still_counts", Slot.RULE, *rests_on, "winner", group=group)


def _refilling(context: ProseContext) -> Iterator[Statement]:
    rules, setup = context.rules, context.setup
    when, amount = rules.refill_when, "deal" if rules.refill == "deal" else "count"
    if context.holds("refill", "refill_when"):
        yield context.state(f"empty.refill.{when}.{amount}", Slot.IN_PLAY, "refill", n=rules.refill)
    else:
        yield context.state(f"empty.refill_amount.{amount}", Slot.IN_PLAY, "refill", n=rules.refill)
        yield context.state(f"empty.refill_time.{when}", Slot.IN_PLAY, "refill_when")

    most = max(map(setup.largest_hand, setup.players)) if rules.refill == "deal" else rules.refill
    ends = rules.ends_on_stock and context.holds("ends_when")
    if most > 1 and not ends:
        yield context.state("empty.too_few.goes_on", Slot.RULE, "refill")
    if "after_refill" in setup.options_that_matter:
        # What follows a refill at once is worded so that it holds whenever the refill is.
        timing = when if context.holds("refill", "refill_when") else "at_once"
        then = "ask_if_stock" if ends and (timing, rules.after_refill) == ("own_turn", "ask") else rules.after_refill
        slots = Slot.IN_PLAY if context.is_unusual("after_refill") else Slot.RULE | Slot.DIFF
        yield context.state(f"empty.then.{timing}.{then}", slots, "after_refill", next=context.next_player())
    if most > 1 and ends:
        yield context.state("empty.too_few.ends", Slot.RULE, "refill", group="out")

    if (when, rules.after_refill) == ("own_turn", "pass") and (most >= setup.set_size or rules.jokers):
        yield context.answer("empty.empty_again", "draw_again", "refill", "refill_when", "after_refill")
    if when == "at_once":
        yield context.answer("empty.two_at_once", "asker_first", "refill", "refill_when")
