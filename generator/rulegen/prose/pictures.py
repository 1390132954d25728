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


def house_rule(wording: ProseContext) -> Picture:
    return Picture((Sign("house"),), wording.label("picture.house"))


def dealing(wording: ProseContext) -> Picture:
    if not wording.holds("deal"):
        return house_rule(wording)
    setting = wording.setting
    fewest, most, cards = setting.deal[0]
    # With every card dealt, the hands' size follows from the deck and from the number of players.
    if cards == "all" and not wording.holds("deck"):
        return house_rule(wording)
    players = span_of(fewest, fewest if cards == "all" else most)
    hand = Backs(setting.largest_hand(fewest), wording.label("caption.players", players=players))
    stock = (_pile(wording),) if setting.leaves_stock(fewest) else ()
    return Picture((hand, *stock), wording.label("picture.deal", n=hand.count, players=players))


def asking(wording: ProseContext) -> Picture:
    if not wording.holds("ask"):
        return house_rule(wording)
    ask = wording.verified.outcomes["hit"].ask
    if ask.card is None and wording.holds("deck"):
        face = wording.naming.family_face(ask.family)
    else:
        face = _cards(wording, [ask.card or 0]).faces[0]
    return Picture((Person("reader"), Speech("question", face), Person("other")), wording.label("picture.ask"))


def answering(wording: ProseContext, *, yes: bool) -> Picture:
    speech = Speech("yes" if yes else "no")
    return Picture((Person("other"), speech), wording.label(f"picture.{speech.says}"))


def handing_over(wording: ProseContext) -> Picture:
    if not wording.holds("hit"):
        return house_rule(wording)
    hit = wording.verified.outcomes["hit"]
    # Without the rule on sets and asks, nothing is known about what the hands may hold.
    known = wording.holds("ask", "set")
    moved = hit.moved if known else hit.moved[:1]
    theirs = _cards(wording, hit.offered if known else moved, caption=wording.label("caption.asked"))
    yours = _cards(wording, (*(hit.held if known else ()), *moved), moved, wording.naming.caption("you"))
    return Picture((theirs, Arrow(), yours), wording.label("picture.hit", n=len(moved)))


def drawing(wording: ProseContext, *, face_up: bool = True) -> Picture:
    if not wording.holds("miss"):
        return house_rule(wording)
    if not wording.setting.has_stock:
        return answering(wording, yes=False)
    drawn = wording.verified.outcomes["match_set"].moved
    you = wording.naming.caption("you")
    cards = _cards(wording, drawn, drawn, you) if face_up else Backs(len(drawn), you)
    return Picture((_pile(wording), Arrow(), cards), wording.label("picture.draw", n=len(drawn)))


def outcome(wording: ProseContext, row: Row) -> Picture:
    """What was drawn, and who plays next."""
    result = row.outcome
    parts: list[Part] = []
    if row.situation == "no_stock" and wording.setting.has_stock:
        parts.append(_pile(wording, empty=True))
    elif result.laid and row.situation != "hit" and wording.holds("set"):
        parts.append(_cards(wording, result.laid, result.moved, laid=True))
    elif result.moved and row.situation != "hit":
        parts.append(_cards(wording, result.moved[-1:], result.moved))
    parts.append(Sign("finish") if result.next == "over" else Turn(result.next))
    return Picture(tuple(parts), plain(joined((row.happens, row.follows), ": ")))


def laying(wording: ProseContext) -> Picture:
    if not wording.holds("set"):
        return house_rule(wording)
    family = wording.setting.deck.family_cards[wording.verified.outcomes["hit"].ask.family]
    cards = _cards(wording, sorted(family)[: wording.setting.set_size], laid=True)
    return Picture((cards,), wording.label("picture.set"))


def refilling(wording: ProseContext) -> Picture | None:
    """None where an empty hand draws nothing."""
    setting, refill = wording.setting, wording.rules.refill
    if not wording.holds("empty"):
        return house_rule(wording)
    if not setting.refills:
        return None
    if refill == "deal" and not wording.holds("deal", "deck"):
        return house_rule(wording)
    hands = (setting.largest_hand(seats) for seats in setting.players if setting.leaves_stock(seats))
    *others, last = counts = list(dict.fromkeys(hands)) if refill == "deal" else [refill]
    caption = wording.naming.caption("you")
    if others:
        caption = wording.label("caption.either", first=", ".join(map(str, others)), last=last)
    return Picture((_pile(wording), Arrow(), Backs(counts[0], caption)), wording.label("picture.draw", n=counts[0]))


def winning(wording: ProseContext) -> Picture:
    if not wording.holds("winner"):
        return house_rule(wording)
    if not wording.holds("deck", "deal", "set", "empty", "end"):
        return Picture((Sign("trophy"),), wording.label("picture.trophy"))
    return score(wording, wording.verified.score)


def score(wording: ProseContext, count: Count) -> Picture:
    total = count.total if wording.sum_holds else None
    numbers = wording.voice.listed([wording.voice.fill("{n}", n=each) for each in count.scores])
    return Picture((Score(count.scores, count.winners, total),), wording.label("picture.score", scores=numbers))


def _pile(wording: ProseContext, *, empty: bool = False) -> Pile:
    return Pile(plain(wording.voice.fill("{Stock}")), empty)


def _cards(
    wording: ProseContext, cards: Iterable[Card], marked: Iterable[Card] = (), caption: str = "", *, laid: bool = False
) -> Cards:
    moved = set(marked)
    if wording.holds("deck"):
        return Cards(tuple(wording.naming.face(card, marked=card in moved) for card in cards), caption, laid)
    # The house has a deck of its own, so the cards show only whether they belong together.
    wanted = wording.verified.outcomes["hit"].ask.family
    families = [(int(wording.setting.deck.family_of(card) != wanted), card in moved) for card in cards]
    return Cards(tuple(FamilyCard("", family, marked=mark) for family, mark in families), caption, laid)
