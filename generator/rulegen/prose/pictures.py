"""The pictures of the rules, drawn from the asks that the engine staged."""

from collections.abc import Iterable

from rulegen.content.pictures import (
    Arrow,
    Backs,
    Cards,
    FamilyCard,
    Part,
    Person,
    Picture,
    Pile,
    Score,
    Sign,
    Speech,
    Turn,
)
from rulegen.content.text import plain, span_of
from rulegen.engine import Card
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.prose.outcome_rows import Row
from rulegen.verification.records import Count


def house_rule(context: ProseContext) -> Picture:
    return Picture((Sign("house"),), context.label("picture.house"))


def dealing(context: ProseContext) -> Picture:
    if not context.holds("deal"):
        return house_rule(context)
    setting = context.setting
    fewest, most, cards = setting.deal[0]
    # With every card dealt, the hands' size follows from the deck and from the number of players.
    if cards == "all" and not context.holds("deck"):
        return house_rule(context)
    players = span_of(fewest, fewest if cards == "all" else most)
    hand = Backs(setting.largest_hand(fewest), context.label("caption.players", players=players))
    stock = (_pile(context),) if setting.leaves_stock(fewest) else ()
    return Picture((hand, *stock), context.label("picture.deal", n=hand.count, players=players))


def asking(context: ProseContext) -> Picture:
    if not context.holds("ask"):
        return house_rule(context)
    ask = context.verified.outcomes["hit"].ask
    if ask.card is None and context.holds("deck"):
        face = context.naming.family_face(ask.family)
    else:
        face = _cards(context, [ask.card or 0]).faces[0]
    return Picture((Person("reader"), Speech("question", face), Person("other")), context.label("picture.ask"))


def answering(context: ProseContext, *, yes: bool) -> Picture:
    speech = Speech("yes" if yes else "no")
    return Picture((Person("other"), speech), context.label(f"picture.{speech.says}"))


def handing_over(context: ProseContext) -> Picture:
    if not context.holds("hit"):
        return house_rule(context)
    hit = context.verified.outcomes["hit"]
    # Without the rule on sets and asks, nothing is known about what the hands may hold.
    known = context.holds("ask", "set")
    moved = hit.moved if known else hit.moved[:1]
    theirs = _cards(context, hit.offered if known else moved, caption=context.label("caption.asked"))
    yours = _cards(context, (*(hit.held if known else ()), *moved), moved, context.naming.caption("you"))
    return Picture((theirs, Arrow(), yours), context.label("picture.hit", n=len(moved)))


def drawing(context: ProseContext, *, face_up: bool = True) -> Picture:
    if not context.holds("miss"):
        return house_rule(context)
    if not context.setting.has_stock:
        return answering(context, yes=False)
    drawn = context.verified.outcomes["match_set"].moved
    you = context.naming.caption("you")
    cards = _cards(context, drawn, drawn, you) if face_up else Backs(len(drawn), you)
    return Picture((_pile(context), Arrow(), cards), context.label("picture.draw", n=len(drawn)))


def outcome(context: ProseContext, row: Row) -> Picture:
    """What was drawn, and who plays next."""
    result = row.outcome
    parts: list[Part] = []
    if row.situation == "no_stock" and context.setting.has_stock:
        parts.append(_pile(context, empty=True))
    elif result.laid and row.situation != "hit" and context.holds("set"):
        parts.append(_cards(context, result.laid, result.moved, laid=True))
    elif result.moved and row.situation != "hit":
        parts.append(_cards(context, result.moved[-1:], result.moved))
    parts.append(Sign("finish") if result.next == "over" else Turn(result.next))
    return Picture(tuple(parts), plain(joined((row.happens, row.follows), ": ")))


def laying(context: ProseContext) -> Picture:
    if not context.holds("set"):
        return house_rule(context)
    family = context.setting.deck.family_cards[context.verified.outcomes["hit"].ask.family]
    cards = _cards(context, sorted(family)[: context.setting.set_size], laid=True)
    return Picture((cards,), context.label("picture.set"))


def refilling(context: ProseContext) -> Picture | None:
    """None where an empty hand draws nothing."""
    setting, refill = context.setting, context.rules.refill
    if not context.holds("empty"):
        return house_rule(context)
    if not setting.refills:
        return None
    if refill == "deal" and not context.holds("deal", "deck"):
        return house_rule(context)
    hands = (setting.largest_hand(seats) for seats in setting.players if setting.leaves_stock(seats))
    *others, last = counts = list(dict.fromkeys(hands)) if refill == "deal" else [refill]
    caption = context.naming.caption("you")
    if others:
        caption = context.label("caption.either", first=", ".join(map(str, others)), last=last)
    return Picture((_pile(context), Arrow(), Backs(counts[0], caption)), context.label("picture.draw", n=counts[0]))


def winning(context: ProseContext) -> Picture:
    if not context.holds("winner"):
        return house_rule(context)
    if not context.holds("deck", "deal", "set", "empty", "end"):
        return Picture((Sign("trophy"),), context.label("picture.trophy"))
    return score(context, context.verified.score)


def score(context: ProseContext, count: Count) -> Picture:
    total = count.total if context.sum_holds else None
    numbers = context.formatter.listed([context.formatter.fill("{n}", n=each) for each in count.scores])
    return Picture((Score(count.scores, count.winners, total),), context.label("picture.score", scores=numbers))


def _pile(context: ProseContext, *, empty: bool = False) -> Pile:
    return Pile(plain(context.formatter.fill("{Stock}")), empty)


def _cards(
    context: ProseContext, cards: Iterable[Card], marked: Iterable[Card] = (), caption: str = "", *, laid: bool = False
) -> Cards:
    moved = set(marked)
    if context.holds("deck"):
        return Cards(tuple(context.naming.face(card, marked=card in moved) for card in cards), caption, laid)
    # The house has a deck of its own, so the cards show only whether they belong together.
    wanted = context.verified.outcomes["hit"].ask.family
    families = [(int(context.setting.deck.family_of(card) != wanted), card in moved) for card in cards]
    return Cards(tuple(FamilyCard("", family, marked=mark) for family, mark in families), caption, laid)
