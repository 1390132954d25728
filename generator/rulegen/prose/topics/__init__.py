"""One module for each part of the rules. Each chooses its sentences for all the documents."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rulegen.content.blocks import Block, Bullets, FreeText, Paragraph
from rulegen.content.text import Line
from rulegen.engine import OPTIONS
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement, pack
from rulegen.prose.topics import ask, deal, deck, empty, end, hit, jokers, miss, sets, winner
from rulegen.ruleset.text import Note

_MODULES = (deck, deal, ask, hit, miss, sets, jokers, empty, end, winner)
# The options that the outcome table states.
NEXT_PLAYER_OPTIONS = ("after_hit", "draw_keeps_turn", "after_miss")


def part_of(rule: str) -> str:
    """Where a topic or an option is told. The parts are the topics, the jokers and the thanks."""
    return OPTIONS[rule].topic if rule in OPTIONS and rule not in ("jokers", "thanks") else rule


class Statements:
    """All that one document can say of a ruleset. With `notes_once`, a note is given only where it is first met."""

    def __init__(self, context: ProseContext, *, notes_once: bool = False) -> None:
        self._context = context
        self._all = [statement for module in _MODULES for statement in module.statements(context)]
        self._notes_once = notes_once
        self._given: set[int] = set()

    def of(self, slot: Slot) -> list[Statement]:
        """Those that no note has replaced."""
        return [each for each in self._all if slot in each.slots and self._context.holds(*each.rests_on)]

    def paragraphs(self, slot: Slot, *parts: str) -> tuple[Block, ...]:
        """The parts' statements, with the house's own words about them."""
        return tuple(item if isinstance(item, FreeText) else Paragraph(item) for item in self._items(slot, parts))

    def bullets(self, slot: Slot, *parts: str) -> tuple[Block, ...]:
        """As `paragraphs`, but as a list where there are several."""
        items = list(self._items(slot, parts))
        is_list = sum(not isinstance(item, FreeText) for item in items) > 1
        blocks: list[Block] = []
        for item in items:
            if isinstance(item, FreeText):
                blocks.append(item)
            elif blocks and isinstance(blocks[-1], Bullets):
                blocks[-1] = Bullets((*blocks[-1].lines, item))
            else:
                blocks.append(Bullets((item,)) if is_list else Paragraph(item))
        return tuple(blocks)

    def notes_about(self, *rules: str) -> tuple[FreeText, ...]:
        """The notes that name one of these topics or options."""
        return tuple(self._take_notes(rules, self._given if self._notes_once else set()))

    def _items(self, slot: Slot, parts: Iterable[str]) -> Iterator[Line | FreeText]:
        for group, items in groupby(self._in_order(slot, parts), lambda item: getattr(item, "group", None)):
            if group is None:
                yield from (item for item in items if isinstance(item, FreeText))
            else:
                yield from pack(item.line for item in items if isinstance(item, Statement))

    def _in_order(self, slot: Slot, parts: Iterable[str]) -> Iterator[Statement | FreeText]:
        """A note that replaces a rule stands where that rule stood, and any other stands last in its part."""
        given = self._given if self._notes_once else set()
        for part in parts:
            yield from self._take_notes([part], given, replacing=True)
            for statement in (each for each in self._all if each.part == part and slot in each.slots):
                if self._context.holds(*statement.rests_on):
                    yield statement
                elif statement.rule and part_of(statement.rule) == part:
                    yield from self._take_notes([statement.rule], given, replacing=True)
            yield from self._take_notes([part, *(key for key in OPTIONS if part_of(key) == part)], given)

    def _take_notes(self, rules: Iterable[str], given: set[int], *, replacing: bool = False) -> Iterator[FreeText]:
        for number, note in enumerate(self._context.ruleset.notes):
            if number not in given and set(note.about).intersection(rules) and (note.replaces or not replacing):
                given.add(number)
                yield self._context.texts.markdown(note.text, self._label(note), plain=note.plain)

    def _label(self, note: Note) -> str:
        # The rules of a yes and a no begin with those words. Without them nothing would say when the note holds.
        is_clear = len(note.about) == 1 and (
            not note.replaces or (note.about[0] == note.topic and note.topic not in ("hit", "miss"))
        )
        own_words = self._context.label("house.own_words")
        return own_words if is_clear else f"{own_words} · {self._context.note_name(note)}"
