"""What the engine saw when it played an example."""

from dataclasses import dataclass
from typing import TypeVar

from rulegen.engine import Ask, Game, Position, Topic
from rulegen.engine.events import Ended, Event, Handed, Laid, Missed, Refilled
from rulegen.engine.game import Fault
from rulegen.ruleset.text import Text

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


def play(game: Game, position: Position, ask: Ask) -> Move:
    if fault := game.fault(position, ask):
        return Move(position, ask, position, (), fault)
    return Move(position, ask, *game.ask(position, ask))


@dataclass(frozen=True)
class Count:
    """A final score. `total` is the sum that the counts must have, where the game is played out."""

    players: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    total: int | None = None
    title: Text | None = None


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
    def rests_on(self) -> frozenset[Topic]:
        """The topics whose rules this play relies on."""
        moves = [*self.moves, *(move.what_if for move in self.moves if move.what_if)]
        events = [*self.opening_events, *(event for move in moves for event in move.events)]
        kinds = set(map(type, events))
        positions = [self.opening, *(move.after for move in moves)]
        runs_dry = Refilled in kinds or not all(hand for position in positions for hand in position.hands)
        relies_on: dict[Topic, bool] = {
            "deck": True,
            "ask": True,
            "set": True,
            "hit": Handed in kinds,
            "miss": Missed in kinds,
            "empty": runs_dry,
            # That play goes on after a set, an empty hand or an empty stock is a claim about the end, too.
            "end": runs_dry or bool(kinds & {Laid, Ended}) or not all(position.stock for position in positions),
            "winner": self.final is not None,
        }
        return frozenset(topic for topic, relied_on in relies_on.items() if relied_on)


def final_count(game: Game, players: tuple[str, ...], position: Position) -> Count | None:
    """The score of a finished game in which every laid set has an owner."""
    if not position.over or any(each.owner is None for each in position.laid):
        return None
    scores = game.scores(position)
    return Count(players, scores, game.winners(scores))
