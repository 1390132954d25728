"""What the engine saw when it played an example, and which rules that rests on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from rulegen.engine import JOKER, Ask, Game, Position
from rulegen.engine.events import Ended, Event, Handed, Laid, Missed, PutAside, Refilled, TurnGoes
from rulegen.engine.game import Fault
from rulegen.ruleset import Text

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Move:
    """One ask. An illegal one has a `fault`, and changes nothing."""

    before: Position
    ask: Ask
    after: Position
    events: tuple[Event, ...]
    fault: Fault | None = None
    what_if: "Move | None" = None

    def first(self, kind: type[E]) -> E | None:
        return next((event for event in self.events if isinstance(event, kind)), None)

    @property
    def gets(self) -> tuple[int, ...]:
        return handed.cards if (handed := self.first(Handed)) else ()

    @property
    def draws(self) -> tuple[int, ...]:
        return missed.cards if (missed := self.first(Missed)) else ()

    @property
    def lays(self) -> tuple[int, ...]:
        """The family of each set laid from the cards got or drawn."""
        return tuple(event.family for event in self.events if isinstance(event, Laid) and event.after == "ask")

    @property
    def rests_on(self) -> frozenset[str]:
        """The topics and the keys of `rules` that decide what happens here."""
        found = _rests_on(self.before, self.events, self.after) | {"ask_for", "must_hold"}
        return found | self.what_if.rests_on if self.what_if else found


def play(game: Game, position: Position, ask: Ask) -> Move:
    if fault := game.fault(position, ask):
        return Move(position, ask, position, (), fault)
    return Move(position, ask, *game.ask(position, ask))


def _rests_on(before: Position, events: Sequence[Event], after: Position) -> frozenset[str]:
    kinds = set(map(type, events))
    drawn = [card for event in events if isinstance(event, Missed | Refilled) for card in event.cards]
    runs_dry = Refilled in kinds or not all(before.hands + after.hands)
    relies_on = {
        ("deck", "ask", "set", "set_size"): True,
        ("hit", "hand_over"): Handed in kinds,
        ("miss",): Missed in kinds,
        ("draw", "draw_keeps_turn"): Missed in kinds and bool(before.stock),
        ("empty", "refill", "refill_when"): runs_dry,
        ("after_refill",): Refilled in kinds,
        # That play goes on after a set, an empty hand or an empty stock is a claim about the end, too.
        ("end", "ends_when"): runs_dry or bool(kinds & {Laid, Ended}) or not after.stock,
        ("jokers",): any(before.jokers) or JOKER in drawn or PutAside in kinds,
    }
    turns = (event.option for event in events if isinstance(event, TurnGoes))
    return frozenset(rule for rules, relied_on in relies_on.items() if relied_on for rule in rules).union(turns)


@dataclass(frozen=True)
class Count:
    """A final score. `leaders` have the best score, and `winners` are those of them that `tie` leaves.

    `scores` include `head_starts`, which is empty where nobody has one. `total` is the sum that the scores must have,
    where there is one. `youngest` is a seat, given where age has a part in the result.
    """

    players: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    total: int | None = None
    title: Text | None = None
    leaders: tuple[int, ...] = ()
    head_starts: tuple[int, ...] = ()
    youngest: int | None = None

    @property
    def rests_on(self) -> frozenset[str]:
        found = {"deck", "set", "set_size", "jokers", "end", "ends_when", "winner", "points", "head_start"}
        if self.total is not None:
            found |= {"empty", "refill"}
        return frozenset(found | {"tie"} if len(self.leaders) > 1 else found)


@dataclass(frozen=True)
class Replay:
    """`opening` is the position as written, before `opening_events`. `final` is there if the winner is known."""

    players: tuple[str, ...]
    opening: Position
    opening_events: tuple[Event, ...]
    moves: tuple[Move, ...]
    final: Count | None = None
    title: Text | None = None

    @property
    def rests_on(self) -> frozenset[str]:
        """The topics and the keys of `rules` that this play relies on."""
        started = self.moves[0].before if self.moves else self.opening
        parts: Sequence[Move | Count] = [*self.moves, self.final] if self.final else self.moves
        return _rests_on(self.opening, self.opening_events, started).union(*(part.rests_on for part in parts))


def count_of(game: Game, players: tuple[str, ...], end: Position, by_age: Sequence[int] = ()) -> Count:
    """The score of a finished game. `by_age` has seats from the youngest up, as far as they are known."""
    rules = game.rules
    head_starts = rules.head_starts(players, by_age[0] if by_age else None)
    scores = game.scores(end, head_starts)
    leaders = game.leaders(scores)
    age_counts = isinstance(rules.head_start, int) or (rules.tie == "youngest" and len(leaders) > 1)
    return Count(
        players,
        scores,
        game.winners(scores, end.laid, by_age),
        leaders=leaders,
        head_starts=head_starts if any(head_starts) else (),
        youngest=by_age[0] if by_age and age_counts else None,
    )


def final_count(game: Game, players: tuple[str, ...], position: Position, by_age: Sequence[int] = ()) -> Count | None:
    """None before the end, where a laid set has no owner, and where the winner rests on an age that is not known."""
    if not position.over or any(each.owner is None for each in position.laid):
        return None
    ages = [by_age] if by_age or not game.rules.goes_by_age else [(seat,) for seat in range(game.seats)]
    possible = {count_of(game, players, position, each).winners for each in ages}
    if len(possible) > 1 or (game.rules.tie == "youngest" and len(min(possible)) > 1):
        return None
    return count_of(game, players, position, by_age)
