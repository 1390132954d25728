"""One module for each topic of the rules. Each chooses its sentences for all the documents."""

from collections.abc import Callable, Iterable

from rulegen.content.blocks import Block, Paragraph
from rulegen.engine import Topic
from rulegen.language.formatter import joined
from rulegen.prose.context import ProseContext
from rulegen.prose.statement import Slot, Statement
from rulegen.prose.topics import ask, deal, deck, empty, end, hit, miss, sets, winner

_MODULES = {
    "deck": deck,
    "deal": deal,
    "ask": ask,
    "hit": hit,
    "miss": miss,
    "set": sets,
    "empty": empty,
    "end": end,
    "winner": winner,
}


class Statements:
    """All that can be said of a ruleset, less what its notes have replaced."""

    def __init__(self, context: ProseContext) -> None:
        self._context = context
        self.all: tuple[Statement, ...] = tuple(
            statement
            for module in _MODULES.values()
            for statement in module.statements(context)
            if context.holds(*statement.rests_on)
        )

    def of(self, slot: Slot, *topics: Topic) -> list[Statement]:
        return [each for each in self.all if slot in each.slots and (not topics or each.topic in topics)]

    def paragraph(self, slot: Slot, *topics: Topic) -> tuple[Block, ...]:
        line = joined(each.line for each in self.of(slot, *topics))
        return (Paragraph(line),) if line else ()

    def lines(self, slot: Slot, *topics: Topic) -> tuple[Block, ...]:
        """As `with_notes`, but with each statement on a line of its own, to be read from afar."""
        return self._among_notes(topics, lambda run: (Paragraph(each.line) for each in self.of(slot, *run)))

    def with_notes(self, slot: Slot, *topics: Topic) -> tuple[Block, ...]:
        """The topics' statements as one paragraph, with the house's own words about them."""
        return self._among_notes(topics, lambda run: self.paragraph(slot, *run))

    def _among_notes(
        self, topics: tuple[Topic, ...], said: Callable[[list[Topic]], Iterable[Block]]
    ) -> tuple[Block, ...]:
        """A note that replaces a rule stands where that rule stood, and one beside a rule stands last."""
        runs: list[list[Topic]] = []
        for topic in topics:
            if not runs or not self._context.holds(topic):
                runs.append([])
            runs[-1].append(topic)
        blocks = (block for run in runs for block in (*self._context.notes_in_place_of(run[0]), *said(run)))
        return (*blocks, *self._context.notes_beside(*topics))
