"""The deal, the stock, and who starts."""

from collections.abc import Iterator

from rulegen.content.text import Line, joined, span_of
from rulegen.engine import DealRow, GameSetup
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement, pack

_EVERYWHERE = Slot.SETUP | Slot.BRIEF | Slot.DIFF


def statements(context: ProseContext) -> Iterator[Statement]:
    yield from _dealing(context)
    yield from _stock(context)
    setup, rules = context.setup, context.rules
    # However the house deals, a hand is hidden and a set is laid.
    yield context.state("deal.hidden", Slot.SETUP, None, group="hand")
    if max(map(setup.largest_hand, setup.players)) >= setup.set_size or not context.holds("deal", "set_size"):
        yield context.state("deal.lay_at_once", Slot.SETUP, None, "set", group="hand")

    first = "not_dealer" if setup.only_two and rules.first == "left_of_dealer" else rules.first
    slots = _EVERYWHERE if context.is_unusual("first") else Slot.SETUP | Slot.DIFF
    yield context.state(f"deal.first.{first}", slots, "first")
    if context.goes_clockwise:
        yield context.state("deal.clockwise", Slot.SETUP, None, "after_hit", "after_miss", group="first")


def _dealing(context: ProseContext) -> Iterator[Statement]:
    setup = context.setup
    if len(setup.deal) == 1:
        cards = setup.deal[0].cards
        yield context.state("deal.all" if cards == "all" else "deal.each", _EVERYWHERE, "deal", n=cards)
    else:
        yield context.state("deal.shuffle", Slot.SETUP, "deal")
        for row in setup.deal:
            yield Statement("deal", _EVERYWHERE, _row(context, row), "deal", frozenset({"deal"}), "deal")
    if any(context.rules.dealt(seats) == "all" and setup.total_cards % seats for seats in setup.players):
        yield context.state("deal.uneven", Slot.SETUP, "deal", "deck", "jokers")

    # Names narrow the sheets to their table. The deal for other tables is told where the other rules hold there too.
    whole = GameSetup(setup.deck, context.rules, context.ruleset.players)
    alike = not setup.only_two and (whole.has_stock, whole.always_has_stock) == (setup.has_stock,) * 2
    if alike and whole.players != setup.players and len(lines := pack(_row(context, row) for row in whole.deal)) == 1:
        question = context.say("deal.other_tables")
        yield Statement("deal", Slot.QUESTION, joined(lines), None, frozenset({"deal"}), "", question)


def _row(context: ProseContext, row: DealRow) -> Line:
    players = span_of(row.fewest, row.most)
    return context.say("deal.row_all" if row.cards == "all" else "deal.row", players=players, n=row.cards)


def _stock(context: ProseContext) -> Iterator[Statement]:
    """However the house deals, the other rules go on speaking of the stock."""
    setup = context.setup
    if not setup.has_stock:
        return
    sure = "always" if setup.always_has_stock and context.holds("deal") else "sometimes"
    yield context.state(f"deal.stock.{sure}", Slot.SETUP, None, group="stock")
    yield context.state(f"deal.stock_brief.{sure}", Slot.BRIEF, None, group="stock")
    if bare := [seats for seats in setup.players if not setup.leaves_stock(seats)]:
        players = span_of(bare[0], bare[-1]) if bare[-1] - bare[0] < len(bare) else ", ".join(map(str, bare))
        rests_on = ("deck", "jokers", "draw", "refill")
        yield context.state("deal.no_stock", Slot.SETUP | Slot.BRIEF, "deal", *rests_on, group="stock", players=players)
