"""How cards, families and players are named in a sentence and shown in a picture."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rulegen.content.pictures import Face, FamilyCard, Joker, PlayingCard
from rulegen.content.text import Line, Span, joined, plain
from rulegen.engine import JOKER, Ask, Card
from rulegen.language.formatter import SentenceFormatter, Word
from rulegen.prose.texts import Texts
from rulegen.ruleset import Ruleset
from rulegen.ruleset.examples.model import is_reader


class Naming:
    def __init__(self, ruleset: Ruleset, formatter: SentenceFormatter, texts: Texts) -> None:
        self._ruleset = ruleset
        self._deck = ruleset.deck
        self._formatter = formatter
        self._texts = texts
        self._words, self._ranks = formatter.book.words, formatter.book.tables["ranks"]
        self._letters = dict(zip("AJQK", ruleset.card_letters or self._words["card_letters"], strict=True))

    def family(self, number: int) -> Line:
        """The sevens, or a custom family's name as it is given. A pair goes by its first card."""
        family = self._deck.families[number]
        if self._deck.pairs:
            return self.card(self._deck.shape.card(number, 0))
        if self._deck.custom:
            return self._texts.line(family.name, on_card=True) or (Span(family.key),)
        return (Span(self._ranks[family.key]["many"]),)

    def label(self, number: int) -> Line:
        """A family as it stands on its cards."""
        key = self._deck.families[number].key
        return self.family(number) if self._deck.custom else (Span(self._letters.get(key, key)),)

    def letters(self) -> Line:
        """What each letter in a standard deck stands for."""
        ranks, keys = self._ranks, {family.key for family in self._deck.families}
        meanings = (f"{self._letters[key]}\u00a0=\u00a0{ranks[key]['name']}" for key in "JQKA" if key in keys)
        return joined(((Span(meaning),) for meaning in meanings), ", ")

    def card(self, card: Card, form: str = "name") -> Line:
        if card == JOKER:
            return (Span(self._words["joker"][form]),)
        number, place = divmod(card, self._deck.shape.members)
        family = self._deck.families[number]
        if self._deck.custom:
            member = family.members[place]
            return self._texts.line(member.name, on_card=True) or (Span(member.key),)
        rank = self._ranks[family.key]
        return self._formatter.fill(self._words["card"][form], rank=rank, suit=self._words["suits"][place])

    def cards(self, cards: Iterable[Card]) -> Mapping[str, Word]:
        """A list of cards, in each form that the language has."""
        cards, listed = tuple(cards), self._formatter.listed
        return {form: listed([self._in_sentence(card, form) for card in cards]) for form in self._words["card"]}

    def _in_sentence(self, card: Card, form: str) -> Line:
        if card == JOKER or not self._deck.custom:
            return self.card(card, form)
        # A word or a sum would be read as a part of the sentence.
        pattern = "{name}".join(self._words["quotes"]) if self._deck.pairs else self._words["custom_card"]
        return self._formatter.fill(pattern, name=self.card(card))

    def question(self, ask: Ask | None, hand: Iterable[Card] = ()) -> Line:
        """What the asker says. Without an ask, it is left open. A pair is named by its card in `hand`."""
        if ask is None:
            wanted: Line = (Span("…"),)
        elif ask.card is not None:
            wanted = self.card(ask.card, "object")
        elif self._deck.pairs and (held := self._deck.shape.family_cards[ask.family].intersection(hand)):
            wanted = self.card(min(held))
        else:
            wanted = self.family(ask.family)
        if own := self._texts.said_aloud(self._ruleset.terms.ask):
            parts = [(Span(part, language=own[0].language, place=own[0].place),) for part in own[0].text.split("{}")]
            return self._formatter.spoken(tuple(span for part in parts for span in (*wanted, *part))[len(wanted) :])
        kind = "open" if ask is None else "rank" if ask.card is None else "card"
        if ask and kind == "rank" and not self._deck.custom and self._ruleset.setup.set_size == 2:
            # Nobody holds two of a rank in the pair game.
            kind, wanted = "single", (Span(self._ranks[self._deck.families[ask.family].key]["a"]),)
        return self._formatter.spoken(self._formatter.say(f"ask.says.{kind}", wanted=wanted))

    def player(self, name: str) -> Mapping[str, Word]:
        return self._formatter.inflected("player", Span(name))

    def caption(self, name: str) -> str:
        return str(self._words["reader"]) if is_reader(name) else name

    def face(self, card: Card, *, marked: bool = False) -> Face:
        if card == JOKER:
            return Joker(self._words["joker"]["on_card"], marked)
        number, place = divmod(card, self._deck.shape.members)
        family = self._deck.families[number]
        member = family.members[place]
        if not self._deck.custom:
            return PlayingCard(plain(self.label(number)), member.key, marked)
        emblem, photo = member.symbol, member.photo
        if self._deck.pairs and not self._deck.hints and place:
            # The same picture on both cards would give the pair away.
            first = family.members[0]
            emblem, photo = None if emblem == first.symbol else emblem, None if photo == first.photo else photo
        return replace(self._family_card(number, self.card(card)), emblem=emblem, photo=photo, marked=marked)

    def family_face(self, number: int) -> Face:
        if not self._deck.custom:
            return PlayingCard(plain(self.label(number)))
        return self._family_card(number, self.family(number))

    def _family_card(self, number: int, name: Line) -> FamilyCard:
        if not self._deck.hints:
            return FamilyCard(plain(name), None)
        family = self._deck.families[number]
        return FamilyCard(plain(name), number, family.symbol, colour=family.colour)


def person(name: str) -> str:
    """The key of the sentence that speaks to the reader, or of somebody else."""
    return "you" if is_reader(name) else "named"
