"""An example's written position → the engine's, or the reason why there is no such position."""

from collections.abc import Iterable

from rulegen.content.text import span_of
from rulegen.engine import JOKER, Card, LaidSet, Position
from rulegen.problems import Place, Problem, RulesError, Value
from rulegen.ruleset import Ruleset
from rulegen.ruleset.cards import CardName, NamedDeck
from rulegen.ruleset.examples.model import JOKER_NAME, Example, WrittenCards


def impossible(kind: str, place: Place | None, /, **values: Value) -> RulesError:
    return RulesError(Problem(f"verifying.example.{kind}", values, place))


def check_seats(ruleset: Ruleset, seats: int, place: Place | None) -> None:
    if seats not in ruleset.players:
        raise impossible("seats", place, n=seats, allowed=span_of(ruleset.players[0], ruleset.players[-1]))


def family_number(deck: NamedDeck, key: str, place: Place | None) -> int:
    family = deck.family_number(key)
    if family is None:
        raise impossible("not_in_deck", place, card=key)
    return family


def cards_named(deck: NamedDeck, name: CardName, place: Place | None) -> list[Card]:
    """Several, where members are alike."""
    cards = [JOKER] if name == JOKER_NAME else [card for card, own in enumerate(deck.card_names) if own == name]
    if not cards:
        raise impossible("not_in_deck", place, card=deck.spelled(name))
    return cards


def name_of(deck: NamedDeck, card: Card) -> CardName:
    return JOKER_NAME if card == JOKER else deck.card_names[card]


def seats_by_age(example: Example, players: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(map(players.index, example.youngest.value)) if example.youngest else ()


def spelled(deck: NamedDeck, cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(deck.spelled(name_of(deck, card)) for card in cards)


def opening_position(ruleset: Ruleset, example: Example) -> tuple[Position, int]:
    """The position, and how many cards at the bottom of its stock the example does not name."""
    deck, shape, size = ruleset.deck, ruleset.setup.deck, ruleset.setup.set_size
    seats = list(example.hands)
    check_seats(ruleset, len(seats), example.place)
    unnamed, unnamed_jokers = set(range(shape.size)), [JOKER] * ruleset.rules.jokers

    def take(written: WrittenCards) -> list[Card]:
        taken = []
        for name in written.value:
            if name == JOKER_NAME:
                if not unnamed_jokers:
                    raise impossible("too_many_jokers", written.place, n=ruleset.rules.jokers)
                taken.append(unnamed_jokers.pop())
                continue
            card = next((card for card in cards_named(deck, name, written.place) if card in unnamed), None)
            if card is None:
                raise impossible("named_twice", written.place, card=deck.spelled(name))
            unnamed.remove(card)
            taken.append(card)
        return taken

    def lay(owner: int | None, family: int) -> LaidSet:
        cards = sorted(shape.family_cards[family] & unnamed)[:size]
        unnamed.difference_update(cards)
        return LaidSet(owner, family, tuple(cards))

    hands = [take(cards) for cards in example.hands.values()]
    stock = take(example.stock) if example.stock else []
    laid = []
    for player, families in example.laid.items():
        for key in families.value:
            laid.append(lay(seats.index(player), family_number(deck, key, families.place)))
            if len(laid[-1].cards) < size:
                raise impossible("too_few_to_lay", families.place, family=key, size=size)

    place = example.stock.place if example.stock else example.place
    has_stock = ruleset.setup.leaves_stock(len(seats))
    if stock and not has_stock:
        raise impossible("no_stock_dealt", place, n=len(seats))
    if not has_stock or (example.stock and not stock):
        while unnamed:
            laid.append(lay(None, shape.family_of(min(unnamed))))
            if len(laid[-1].cards) < size:
                raise impossible("cards_left_over", place, cards=spelled(deck, laid[-1].cards))
        # A set that the story leaves out may have been laid with a joker.
        if len(unnamed_jokers) > sum(each.owner is None for each in laid):
            raise impossible("cards_left_over", place, cards=spelled(deck, unnamed_jokers))
        unnamed_jokers.clear()
    bottom = sorted(unnamed, key=lambda card: (shape.member_of(card), card)) + unnamed_jokers
    return Position.of(hands, stock + bottom, laid), len(bottom)
