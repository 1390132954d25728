"""One verified ruleset in one language: what every topic and every sheet is worded from."""

from collections.abc import Iterable
from typing import cast

from rulegen.content.blocks import FreeText
from rulegen.content.text import Line, plain
from rulegen.engine import Topic
from rulegen.language import phrasebook
from rulegen.language.formatter import DeckKind, SentenceFormatter, Word
from rulegen.problems import Problem
from rulegen.prose.naming import Naming
from rulegen.prose.statement import Slot, Statement
from rulegen.prose.texts import Texts
from rulegen.ruleset.notes import Note
from rulegen.verification import Verified


class ProseContext:
    def __init__(self, verified: Verified, texts: Texts | None = None) -> None:
        self.verified = verified
        self.ruleset = ruleset = verified.ruleset
        self.rules = ruleset.rules
        self.setting = ruleset.setting
        self.texts = texts or Texts(ruleset.language)
        deck_kind: DeckKind = "pairs" if ruleset.deck.pairs else "families" if ruleset.deck.custom else "ranks"
        self.formatter = SentenceFormatter(phrasebook(self.texts.language), deck_kind)
        self.naming = Naming(ruleset, self.formatter, self.texts)
        self.say = self.formatter.say
        self.formatter.shared = self._terms()

    def beside(self, other: Verified) -> "ProseContext":
        """A parent or a variant, in this one's language."""
        return ProseContext(other, self.texts)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return self.texts.warnings

    def label(self, sentence_id: str, /, **values: Word) -> str:
        return plain(self.say(sentence_id, **values))

    def holds(self, *topics: Topic) -> bool:
        """Whether no note has replaced the rule of any of these topics."""
        return self.ruleset.replaced.isdisjoint(topics)

    @property
    def sum_holds(self) -> bool:
        """Whether every set is always laid, and no note casts doubt on how many there are."""
        return self.setting.played_out and self.holds("deck", "deal", "set", "empty", "end", "winner")

    @property
    def leftwards(self) -> str:
        """The key for a turn that goes left, which two players call going to the other."""
        return "other" if self.setting.only_two else "left"

    def notes_at(self, topic: Topic) -> tuple[FreeText, ...]:
        return self.notes_in_place_of(topic) + self.notes_beside(topic)

    def notes_in_place_of(self, topic: Topic) -> tuple[FreeText, ...]:
        notes = (note for note in self.ruleset.notes if note.topic == topic and note.replaces)
        # These two rules begin with "Yes" and "No", and without them nothing would say when the note holds.
        return self._own_words(notes, f"topic.{topic}") if topic in ("hit", "miss") else self._own_words(notes)

    def notes_beside(self, *topics: Topic) -> tuple[FreeText, ...]:
        return self._own_words(note for note in self.ruleset.notes if note.topic in topics and not note.replaces)

    def _own_words(self, notes: Iterable[Note], *label_ids: str) -> tuple[FreeText, ...]:
        label = " · ".join(map(self.label, ("house.own_words", *label_ids)))
        return tuple(self.texts.markdown(note.text, label) for note in notes)

    def state(
        self,
        sentence_id: str,
        slots: Slot,
        subject: str | None = None,
        also_rests_on: Iterable[Topic] = (),
        /,
        **values: Word,
    ) -> Statement:
        """A statement of the topic that its id begins with."""
        topic = cast(Topic, sentence_id.partition(".")[0])
        return Statement(topic, slots, self.say(sentence_id, **values), frozenset({topic, *also_rests_on}), subject)

    def answer(self, question_id: str, answer: str, *also_rests_on: Topic) -> Statement:
        """A question on page 2, with one of the answers that stand beside it in the phrasebook."""
        found = self.state(f"{question_id}.{answer}", Slot.QUESTION, None, also_rests_on)
        return Statement(found.topic, found.slots, found.line, found.rests_on, lead=self.say(f"{question_id}.question"))

    def _terms(self) -> dict[str, Word]:
        book, terms, size = self.formatter.book, self.ruleset.terms, self.setting.set_size
        # A word such as "pair" would say how many cards make a set, which a note may have changed.
        set_word: dict[str, Word] = dict(book.tables["sets"].get(str(size) if self.holds("set") else "", {}))
        set_word = set_word or dict(book.tables["sets"]["other"])
        if self.holds("set"):
            set_word |= {form: self.texts.line(text) for form, text in terms.sets.get(size, {}).items()}
        call: Line = self.texts.line(terms.call) or self.formatter.fill(book.words["call"])
        stock: Line = self.texts.line(terms.stock) or self.formatter.fill(book.words["stock"])
        return {
            "set": set_word,
            "size": book.words["sizes"][str(size)],
            "total": self.setting.total_sets,
            "stock": self.formatter.inflected("stock", stock[0]),
            "call": self.formatter.spoken(call),
            "question": self.naming.question(self.verified.outcomes["hit"].ask if self.holds("deck") else None),
        }
