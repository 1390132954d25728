"""The deal, the stock, and who starts."""

from collections.abc import Iterator

from rulegen.content.text import span_of
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement


def statements(wording: ProseContext) -> Iterator[Statement]:
    setting = wording.setting
    everywhere = Slot.SETUP | Slot.BRIEF
    if len(setting.deal) == 1:
        cards = setting.deal[0].cards
        yield wording.state("deal.all" if cards == "all" else "deal.each", everywhere, "deal", n=cards)
    else:
        yield wording.state("deal.shuffle", Slot.SETUP)
        for fewest, most, cards in setting.deal:
            row = "deal.row_all" if cards == "all" else "deal.row"
            yield wording.state(row, everywhere, "deal", players=span_of(fewest, most), n=cards)
    if any(wording.rules.dealt(seats) == "all" and setting.deck.size % seats for seats in setting.players):
        yield wording.state("deal.uneven", Slot.SETUP, None, ["deck"])

    # However the house deals, the other rules go on speaking of the stock, and somebody has to start.
    if setting.has_stock:
        sure = "always" if setting.always_has_stock and wording.holds("deal") else "sometimes"
        yield Statement("deal", Slot.SETUP, wording.say(f"deal.stock.{sure}"), frozenset())
        yield Statement("deal", Slot.BRIEF, wording.say(f"deal.stock_brief.{sure}"), frozenset())
        if bare := [seats for seats in setting.players if not setting.leaves_stock(seats)]:
            players = span_of(bare[0], bare[-1]) if bare[-1] - bare[0] < len(bare) else ", ".join(map(str, bare))
            yield wording.state("deal.no_stock", Slot.SETUP, None, ["deck", "miss", "empty"], players=players)
    yield Statement("deal", Slot.SETUP, wording.say("deal.hidden"), frozenset({"deal"}))
    if max(map(setting.largest_hand, setting.players)) >= setting.set_size:
        yield wording.state("deal.lay_at_once", Slot.SETUP, None, ["set"])

    first = "not_dealer" if setting.only_two and wording.rules.first == "left_of_dealer" else wording.rules.first
    slots = everywhere if first == "youngest" else Slot.SETUP
    yield Statement("deal", slots, wording.say(f"deal.first.{first}"), frozenset(), "first")
    goes_left = [name for name, outcome in wording.verified.outcomes.items() if outcome.next == "left"]
    if goes_left:
        direction = wording.say("deal.clockwise")
        yield Statement("deal", Slot.SETUP, direction, frozenset({"hit" if goes_left == ["hit"] else "miss"}))
