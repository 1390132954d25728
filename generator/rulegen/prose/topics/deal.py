"""The deal, the stock, and who starts."""

from collections.abc import Iterator

from rulegen.content.text import span_of
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(context: ProseContext) -> Iterator[Statement]:
    setting = context.setting
    everywhere = Slot.SETUP | Slot.BRIEF
    if len(setting.deal) == 1:
        cards = setting.deal[0].cards
        yield context.state("deal.all" if cards == "all" else "deal.each", everywhere, "deal", n=cards)
    else:
        yield context.state("deal.shuffle", Slot.SETUP)
        for fewest, most, cards in setting.deal:
            row = "deal.row_all" if cards == "all" else "deal.row"
            yield context.state(row, everywhere, "deal", players=span_of(fewest, most), n=cards)
    if any(context.rules.dealt(seats) == "all" and setting.deck.size % seats for seats in setting.players):
        yield context.state("deal.uneven", Slot.SETUP, None, ["deck"])

    # However the house deals, the other rules go on speaking of the stock, and somebody has to start.
    if setting.has_stock:
        sure = "always" if setting.always_has_stock and context.holds("deal") else "sometimes"
        yield Statement("deal", Slot.SETUP, context.say(f"deal.stock.{sure}"), frozenset())
        yield Statement("deal", Slot.BRIEF, context.say(f"deal.stock_brief.{sure}"), frozenset())
        if bare := [seats for seats in setting.players if not setting.leaves_stock(seats)]:
            players = span_of(bare[0], bare[-1]) if bare[-1] - bare[0] < len(bare) else ", ".join(map(str, bare))
            yield context.state("deal.no_stock", Slot.SETUP, None, ["deck", "miss", "empty"], players=players)
    yield Statement("deal", Slot.SETUP, context.say("deal.hidden"), frozenset({"deal"}))
    if max(map(setting.largest_hand, setting.players)) >= setting.set_size:
        yield context.state("deal.lay_at_once", Slot.SETUP, None, ["set"])

    first = "not_dealer" if setting.only_two and context.rules.first == "left_of_dealer" else context.rules.first
    slots = everywhere if first == "youngest" else Slot.SETUP
    yield Statement("deal", slots, context.say(f"deal.first.{first}"), frozenset(), "first")
    goes_left = [name for name, outcome in context.verified.outcomes.items() if outcome.next == "left"]
    if goes_left:
        direction = context.say("deal.clockwise")
        yield Statement("deal", Slot.SETUP, direction, frozenset({"hit" if goes_left == ["hit"] else "miss"}))
