"""Every option, declared once. The reader, the schema, the questions and the browser's form derive from this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from itertools import groupby
from typing import Any, Literal, NamedTuple, TypeAlias, get_args, get_origin

Topic: TypeAlias = Literal["deck", "deal", "ask", "hit", "miss", "set", "empty", "end", "winner"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
# What an option can change: how the cards are played, only who has won, or only what the sheets say.
Effect: TypeAlias = Literal["play", "result", "wording"]
MOST_PLAYERS = 12
MOST_JOKERS = 4


class DealRow(NamedTuple):
    """Cards each, for `fewest` to `most` players."""

    fewest: int
    most: int
    cards: int | Literal["all"]


def deal_rows(players: range, cards_for: Callable[[int], int | Literal["all"] | None]) -> tuple[DealRow, ...]:
    """Neighbouring numbers of players with the same deal share a row. One that gets None has no row."""
    runs = ((cards, list(seats)) for cards, seats in groupby(players, cards_for))
    return tuple(DealRow(seats[0], seats[-1], cards) for cards, seats in runs if cards is not None)


def _about(topic: Topic, effect: Effect = "play") -> dict[str, Any]:
    return {"topic": topic, "effect": effect}


@dataclass(frozen=True)
class Rules:
    """The value of every option. `set_size` None is the family's size; `points` pairs a family with its points.

    `head_start` is the youngest player's points, or pairs a name with its points.
    """

    deal: tuple[DealRow, ...] = field(default=(DealRow(2, 3, 7), DealRow(4, 6, 5)), metadata=_about("deal"))
    set_size: int | None = field(default=None, metadata=_about("set"))
    ask_for: Literal["rank", "card"] = field(default="rank", metadata=_about("ask"))
    must_hold: bool = field(default=True, metadata=_about("ask"))
    hand_over: Literal["all", "one"] = field(default="all", metadata=_about("hit"))
    after_hit: Literal["again", "left", "asked"] = field(default="again", metadata=_about("hit"))
    draw: Literal["one", "until_match"] = field(default="one", metadata=_about("miss"))
    draw_keeps_turn: Literal["match", "never", "match_and_set", "match_or_set"] = field(
        default="match", metadata=_about("miss")
    )
    after_miss: Literal["left", "asked"] = field(default="left", metadata=_about("miss"))
    refill: int | Literal["deal"] = field(default=1, metadata=_about("empty"))
    refill_when: Literal["own_turn", "at_once"] = field(default="own_turn", metadata=_about("empty"))
    after_refill: Literal["ask", "pass"] = field(default="ask", metadata=_about("empty"))
    ends_when: Literal["all_sets", "hand_empty", "stock_empty", "hand_or_stock_empty"] = field(
        default="all_sets", metadata=_about("end")
    )
    winner: Literal["most_sets", "most_points", "fewest_cards"] = field(default="most_sets", metadata=_about("winner"))
    points: tuple[tuple[int, int], ...] = field(default=(), metadata=_about("winner"))
    jokers: int = field(default=0, metadata=_about("deck"))
    head_start: int | tuple[tuple[str, int], ...] | None = field(default=None, metadata=_about("winner", "result"))
    tie: Literal["share", "replay", "agree", "highest_set", "youngest"] = field(
        default="share", metadata=_about("winner", "result")
    )
    rounds: int | None = field(default=None, metadata=_about("winner", "wording"))
    overall: Literal["total", "rounds_won"] = field(default="total", metadata=_about("winner", "wording"))
    first: Literal["left_of_dealer", "youngest"] = field(default="left_of_dealer", metadata=_about("deal", "wording"))
    thanks: Literal["none", "lose_turn", "give_back"] = field(default="none", metadata=_about("hit", "wording"))
    aloud: bool = field(default=False, metadata=_about("ask", "wording"))

    @property
    def ends_on_hand(self) -> bool:
        return self.ends_when in ("hand_empty", "hand_or_stock_empty")

    @property
    def ends_on_stock(self) -> bool:
        return self.ends_when in ("stock_empty", "hand_or_stock_empty")

    @property
    def goes_by_age(self) -> bool:
        """Whether the players' ages can decide who wins."""
        return isinstance(self.head_start, int) or self.tie == "youngest"

    def dealt(self, seats: int) -> int | Literal["all"] | None:
        """Cards each at a table of this size, or None where the deal gives no figure."""
        return next((row.cards for row in self.deal if row.fewest <= seats <= row.most), None)

    def points_for(self, family: int) -> int:
        return next((points for named, points in self.points if named == family), 1)

    def head_starts(self, names: Sequence[str], youngest: int | None = None) -> tuple[int, ...]:
        """Each seat's head start. `youngest` is a seat, or None where that is not known."""
        if isinstance(self.head_start, int):
            return tuple(self.head_start if seat == youngest else 0 for seat in range(len(names)))
        given = {name.casefold(): points for name, points in self.head_start or ()}
        return tuple(given.get(name.casefold(), 0) for name in names)


@dataclass(frozen=True)
class Option:
    """`choices` has the default first, and is empty for an option that takes numbers or a table."""

    key: str
    default: object
    choices: tuple[str | bool, ...]
    topic: Topic
    effect: Effect

    @property
    def wording_only(self) -> bool:
        return self.effect == "wording"


def _choices(annotation: object, default: object) -> tuple[str | bool, ...]:
    if annotation is bool:
        return (bool(default), not default)
    return get_args(annotation) if get_origin(annotation) is Literal else ()


OPTIONS: dict[str, Option] = {
    each.name: Option(each.name, each.default, _choices(each.type, each.default), **each.metadata)
    for each in fields(Rules)
}
