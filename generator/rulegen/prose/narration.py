"""A replay's events as sentences and pictures."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulegen.content.blocks import Paragraph, Point, WorkedExample
from rulegen.content.pictures import Cards, Picture
from rulegen.content.text import Line, plain
from rulegen.engine import Card, Position
from rulegen.engine.events import Ended, Event, Handed, Laid, Missed, Refilled, Skipped, TurnGoes
from rulegen.language.formatter import Word, joined
from rulegen.prose import pictures
from rulegen.prose.context import ProseContext
from rulegen.prose.naming import person
from rulegen.ruleset.examples.model import is_reader
from rulegen.verification.records import Count, Move, Replay

_MOST_CARDS_NAMED = 3


def worked_example(context: ProseContext, replay: Replay) -> WorkedExample:
    narrator = Narrator(context, replay)
    points = narrator.before_the_first_ask() + [point for move in replay.moves for point in narrator.told(move)]
    title = context.texts.line(replay.title) or context.say("example.title")
    return WorkedExample(title, narrator.opening(), tuple(points))


def counted_example(context: ProseContext, count: Count) -> WorkedExample:
    lines = [_standing(context, count, "most_sets")]
    if count.total is not None and context.sum_holds:
        lines.append(context.say("example.adds_up"))
    scene = _Scene(lines, pictures.score(context, count), [_victory(context, count)] if count.winners else [])
    return WorkedExample(context.texts.line(count.title) or context.say("example.count_title"), scene.point(), ())


def _standing(context: ProseContext, count: Count, counted: str) -> Line:
    scores = [
        context.say(f"example.score.{person(name)}", player=name, n=score)
        for name, score in zip(count.players, count.scores, strict=True)
    ]
    return context.say(f"example.standing.{counted}", scores=context.formatter.listed(scores))


def _victory(context: ProseContext, count: Count) -> Line:
    if len(count.winners) != 1:
        return context.say("example.level") if count.winners else ()
    name = count.players[count.winners[0]]
    return context.say(f"example.wins.{person(name)}", player=name)


@dataclass
class _Scene:
    lines: list[Line]
    picture: Picture | None = None
    afterwards: list[Line] = field(default_factory=list)  # who plays next, on a line of its own

    def point(self) -> Point:
        paragraphs = (Paragraph(joined(lines)) for lines in (self.lines, self.afterwards) if lines)
        return Point(tuple(paragraphs), self.picture)


class Narrator:
    def __init__(self, context: ProseContext, replay: Replay) -> None:
        self._context = context
        self._replay = replay
        self._players = replay.players

    def opening(self, *more: Line) -> Point:
        position, context = self._replay.opening, self._context
        lines = [self._of(0, "example.has_turn")]
        if not position.stock and context.setting.leaves_stock(len(self._players)):
            lines.append(context.say("example.stock_empty"))
        elif 0 < len(position.stock) <= _MOST_CARDS_NAMED:
            lines.append(context.say("example.stock_low", n=len(position.stock)))
        if len(self._players) > 2:
            lines.append(self._left_neighbour())
        hands = [self._hand(seat, hand) for seat, hand in enumerate(position.hands)]
        picture = Picture(tuple(hand.parts[0] for hand in hands), " ".join(hand.description for hand in hands))
        return _Scene([*lines, *more], picture).point()

    def before_the_first_ask(self) -> list[Point]:
        scenes: list[_Scene] = []
        self._add_events(scenes, self._replay.opening_events)
        return [scene.point() for scene in scenes]

    def ask(self, move: Move) -> Line:
        if move.before.turn in (None, move.ask.target):
            return ()
        question = self._context.naming.question(move.ask)
        return self._between("example.ask", move.before.turn or 0, move.ask.target, question=question)

    def told(self, move: Move, *, with_ask: bool = True) -> list[Point]:
        scenes = [_Scene([self.ask(move)] if with_ask else [])]
        asker = move.before.turn
        if move.fault or asker is None:
            scenes[0].lines.append(self._context.say(f"example.illegal.{move.fault}"))
            return [scenes[0].point()]
        scenes[0].lines += self._answer(move, asker)
        moved = move.gets + move.draws
        scenes[0].picture = self._hand(asker, move.before.hands[asker].union(moved), moved)
        self._add_events(scenes, move.events)
        if not move.after.over:
            scenes[-1].afterwards.append(self._next("example.next", asker, move.after))
        if other := move.what_if:
            scenes[-1].afterwards += self._what_if(other, asker)
        return [scene.point() for scene in scenes]

    def _answer(self, move: Move, asker: int) -> list[Line]:
        naming, target = self._context.naming, move.ask.target
        if handed := move.first(Handed):
            return [self._between("example.gives", target, asker, cards=naming.cards(handed.cards))]
        lines = [self._of(target, "example.says_no")]
        if len(move.draws) > _MOST_CARDS_NAMED:
            lines.append(self._of(asker, "example.draws_many", n=len(move.draws)))
        elif move.draws:
            lines.append(self._of(asker, "example.draws", cards=naming.cards(move.draws)))
        elif self._context.setting.has_stock:
            lines.append(self._context.say("example.nothing_to_draw"))
        missed, turn = move.first(Missed), move.first(TurnGoes)
        if turn and turn.option == "draw_keeps_turn" and missed:
            lines.append(
                self._of(asker, "example.shows_match" if missed.matched else "example.shows", n=len(move.draws))
            )
        return lines

    def _add_events(self, scenes: list[_Scene], events: Iterable[Event]) -> None:
        context = self._context
        for event in events:
            lines: list[Line] = []
            match event:
                case Laid(seat, family, cards):
                    line = self._of(seat, "example.lays", family=context.naming.family(family))
                    faces = Cards(tuple(map(context.naming.face, cards)), laid=True)
                    described = context.label("picture.laid", cards=context.naming.cards(cards))
                    scenes.append(_Scene([line], Picture((faces,), described)))
                case Refilled(seat, cards):
                    line = self._of(seat, "example.refills", n=len(cards))
                    scenes.append(_Scene([line], self._hand(seat, cards, cards)))
                case TurnGoes(option="after_refill"):
                    lines = [context.say("example.turn_used")]
                case Skipped(seat, why):
                    lines = [self._of(seat, f"example.skipped.{why}")]
                case Ended(why):
                    lines = [context.say(f"example.ended.{why}")]
                    if final := self._replay.final:
                        lines += [_standing(context, final, context.rules.winner), _victory(context, final)]
            if lines and not scenes:
                scenes.append(_Scene([]))
            if lines:
                scenes[-1].lines += lines

    def _what_if(self, other: Move, asker: int) -> list[Line]:
        lines = [self._of(asker, "example.what_if", cards=self._context.naming.cards(other.draws))]
        if other.lays:
            lines.append(self._context.say("example.would_lay"))
        if other.after.over:
            return [*lines, self._context.say("example.would_end")]
        return [*lines, self._next("example.would", asker, other.after)]

    def _next(self, sentence_id: str, asker: int, after: Position) -> Line:
        return self._of(after.turn or 0, f"{sentence_id}.{'again' if after.turn == asker else 'turn'}")

    def _left_neighbour(self) -> Line:
        return self._between("example.sits_left", 1, 0)

    def _hand(self, seat: int, cards: Iterable[Card], marked: Iterable[Card] = ()) -> Picture:
        naming, held = self._context.naming, sorted(cards)
        faces = tuple(naming.face(card, marked=card in marked) for card in held)
        described = self._of(seat, "picture.hand" if held else "picture.empty_hand", cards=naming.cards(held))
        return Picture((Cards(faces, naming.caption(self._players[seat])),), plain(described))

    def _of(self, seat: int, sentence_id: str, /, **values: Word) -> Line:
        """A sentence about one player, who may be the reader."""
        name = self._players[seat]
        return self._context.say(f"{sentence_id}.{person(name)}", player=self._context.naming.player(name), **values)

    def _between(self, sentence_id: str, seat: int, other_seat: int, /, **values: Word) -> Line:
        """A sentence about two players, of whom either may be the reader."""
        name, other = self._players[seat], self._players[other_seat]
        who = "to_you" if is_reader(other) else person(name)
        return self._context.say(f"{sentence_id}.{who}", player=name, other=other, **values)
