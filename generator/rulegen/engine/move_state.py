"""The steps of play, carried out on a working copy of a position."""

from collections.abc import Iterable
from typing import Literal

from rulegen.engine.deck import Card, Deck
from rulegen.engine.events import Ended, Event, Handed, Laid, Missed, Refilled, Skipped, TurnGoes
from rulegen.engine.options import Rules
from rulegen.engine.position import Ask, LaidSet, Position


class MoveState:
    """Lives for one move. Only `Game` makes one, after it has checked that the move is legal."""

    __slots__ = ("deck", "events", "hands", "laid", "over", "refill_size", "rules", "stock", "turn")

    def __init__(self, deck: Deck, rules: Rules, refill_size: int, position: Position) -> None:
        self.deck = deck
        self.rules = rules
        self.refill_size = refill_size
        self.hands = list(position.hands)
        self.stock = position.stock
        self.laid = position.laid
        self.turn = position.turn or 0
        self.over = False
        self.events: list[Event] = []

    def result(self) -> tuple[Position, tuple[Event, ...]]:
        turn = None if self.over else self.turn
        return Position(tuple(self.hands), self.stock, self.laid, turn), tuple(self.events)

    def start(self) -> None:
        seats = [(self.turn + step) % len(self.hands) for step in range(len(self.hands))]
        for seat in seats:
            self._lay(seat, self.hands[seat], "deal")
        if self._ends():
            return
        if self.rules.refill_when == "at_once":
            for seat in seats:
                self._refill(seat)
            if self._ends():
                return
        self._find_asker()

    def ask(self, move: Ask) -> None:
        asker = self.turn
        wanted = self.deck.family_cards[move.family] if move.card is None else frozenset((move.card,))
        held = self.hands[move.target] & wanted
        turn = self._hit(move.target, held) if held else self._miss(move.target, wanted)
        if self._ends():
            return
        self._give_turn(turn)
        if self.rules.refill_when == "at_once":
            asker_refilled = self._refill(asker)
            self._refill(move.target)
            if self._ends():
                return
            if asker_refilled and self.turn == asker and self.rules.after_refill == "pass":
                self._give_turn(TurnGoes(self._left(), "after_refill"))
        self._find_asker()

    def _hit(self, target: int, held: frozenset[Card]) -> TurnGoes:
        cards = tuple(sorted(held)) if self.rules.hand_over == "all" else (min(held),)
        self.hands[target] = self.hands[target].difference(cards)
        self.hands[self.turn] = self.hands[self.turn].union(cards)
        self.events.append(Handed(target, self.turn, cards))
        self._lay(self.turn, cards, "ask")
        return TurnGoes(self._seat(self.rules.after_hit, target), "after_hit")

    def _miss(self, target: int, wanted: frozenset[Card]) -> TurnGoes:
        count = 1
        if self.rules.draw == "until_match":
            count = next((at for at, card in enumerate(self.stock, 1) if card in wanted), len(self.stock))
        cards = self._draw(self.turn, count)
        matched = not wanted.isdisjoint(cards)
        self.events.append(Missed(self.turn, cards, matched))
        made_set = self._lay(self.turn, cards, "ask")
        match self.rules.draw_keeps_turn:
            case "match":
                keeps_turn = matched
            case "match_and_set":
                keeps_turn = matched and made_set
            case "match_or_set":
                keeps_turn = matched or made_set
            case "never":
                keeps_turn = False
        if keeps_turn:
            return TurnGoes(self.turn, "draw_keeps_turn")
        return TurnGoes(self._seat(self.rules.after_miss, target), "after_miss")

    def _find_asker(self) -> None:
        while True:
            if self._refill(self.turn):
                if self._ends():
                    return
                if self.rules.after_refill == "pass":
                    self._give_turn(TurnGoes(self._left(), "after_refill"))
                    continue
            if self.hands[self.turn] and self._holders() > 1:
                return
            self.events.append(Skipped(self.turn, "nobody_to_ask" if self.hands[self.turn] else "no_cards"))
            self.turn = self._left()

    def _draw(self, seat: int, count: int) -> tuple[Card, ...]:
        cards, self.stock = self.stock[:count], self.stock[count:]
        self.hands[seat] = self.hands[seat].union(cards)
        return cards

    def _refill(self, seat: int) -> bool:
        refilled = False
        while not self.hands[seat] and self.refill_size and self.stock:
            cards = self._draw(seat, self.refill_size)
            self.events.append(Refilled(seat, cards))
            self._lay(seat, cards, "refill")
            refilled = True
        return refilled

    def _lay(self, seat: int, new_cards: Iterable[Card], after: Literal["deal", "ask", "refill"]) -> bool:
        members = self.deck.members
        size = self.rules.set_size or members
        laid_before = len(self.laid)
        for card in sorted(new_cards):
            family = card // members
            while len(held := self.hands[seat] & self.deck.family_cards[family]) >= size:
                cards = tuple(sorted(held)[:size])
                self.hands[seat] = self.hands[seat].difference(cards)
                self.laid += (LaidSet(seat, family, cards),)
                self.events.append(Laid(seat, family, cards, after))
        return len(self.laid) > laid_before

    def _ends(self) -> bool:
        holders = self._holders()
        if not holders and not self.stock:
            self.events.append(Ended("all_sets"))
        elif holders < len(self.hands) and self.rules.ends_on_hand:
            self.events.append(Ended("hand_empty"))
        elif not self.stock and self.rules.ends_on_stock:
            self.events.append(Ended("stock_empty"))
        elif holders < 2 and not (self.refill_size and self.stock):
            self.events.append(Ended("nobody_can_play"))
        else:
            return False
        self.over = True
        return True

    def _give_turn(self, event: TurnGoes) -> None:
        self.turn = event.seat
        self.events.append(event)

    def _seat(self, who: Literal["again", "left", "asked"], target: int) -> int:
        return self.turn if who == "again" else target if who == "asked" else self._left()

    def _left(self) -> int:
        return (self.turn + 1) % len(self.hands)

    def _holders(self) -> int:
        return len(self.hands) - self.hands.count(frozenset())
