"""A resolved ruleset, back in the spelling of a ruleset file."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from rulegen.content.look import Look
from rulegen.engine import OPTIONS
from rulegen.engine.options import MOST_PLAYERS
from rulegen.images.photo import Photo
from rulegen.print_choices import PRINT_CHOICES
from rulegen.ruleset.cards import RANKS, CardName, Family, Member, NamedDeck
from rulegen.ruleset.examples.model import Claims, Example, Placed, Step
from rulegen.ruleset.model import Ruleset, Variant
from rulegen.ruleset.reading import keys
from rulegen.ruleset.text import Note, Text

T = TypeVar("T")


def as_json(ruleset: Ruleset) -> dict[str, Any]:
    """Texts are in the ruleset's language. What is not given is left out, but for `names` and the rules."""
    export = _Export(ruleset)
    choices = {key: value for key, value in vars(ruleset.print_choices).items() if value != PRINT_CHOICES[key].default}
    look = {key: value for key, value in vars(ruleset.look).items() if value != getattr(Look, key)}
    return given(
        format=1,
        **{key: export.text(getattr(ruleset, key)) for key in (*keys.PLAIN_TEXTS, *keys.MARKDOWN_TEXTS)},
        hide=sorted(ruleset.hide),
        language=ruleset.language,
        players=spell_span(ruleset.players[0], ruleset.players[-1]),
        names=list(ruleset.names),
        terms=export.terms(),
        card_letters=ruleset.card_letters and list(ruleset.card_letters),
        deck=spell_deck(ruleset.deck, export.text, export.card_name, lambda photo: photo.path),
        rules={key: _option(ruleset, key) for key in OPTIONS},
        variants={variant.name: export.variant(variant) for variant in ruleset.variants},
        examples=list(map(export.example, ruleset.examples)),
        notes=[spell_note(note, ruleset.language) for note in ruleset.notes],
        look={key: value.path if isinstance(value, Photo) else value for key, value in look.items()},
        print=given(**choices, documents=list(ruleset.documents) or None),
    )


def spell_deck(
    deck: NamedDeck,
    text: Callable[[Text | None], object],
    name: Callable[[Member], object],
    path: Callable[[Photo], str | None],
) -> Any:
    """The functions spell a text, a card's name and a photo's path."""

    def card(member: Member) -> object:
        crop = member.photo and member.photo.crop
        more = given(
            image=member.photo and path(member.photo),
            crop=[int(edge) if edge == int(edge) else edge for edge in crop] if isinstance(crop, tuple) else crop,
            text=text(member.text),
            symbol=member.symbol,
            facts={text(label): text(value) for label, value in member.facts},
        )
        return {"name": name(member), **more} if more else name(member)

    def family(own: Family) -> object:
        more = given(name=None if text(own.name) == own.key else text(own.name), symbol=own.symbol, colour=own.colour)
        cards = list(map(card, own.members))
        return {**more, "cards": cards} if more else cards

    hints = deck.hints if deck.pairs or not deck.hints else None
    if deck.custom:
        pairs = (list(deck.column_names) or True) if deck.pairs else None
        families = {own.key: family(own) for own in deck.families}
        return given(families=families, pairs=pairs, hints=hints, numbers=deck.numbers or None)
    ranks = [own.key for own in deck.families]
    return "standard" if tuple(ranks) == RANKS and deck.hints else given(ranks=ranks, hints=hints)


def spell_note(note: Note, language: str) -> object:
    about = note.about[0] if len(note.about) == 1 else list(note.about) or None
    stance = "replaces" if note.replaces else "beside"
    table = given(**{stance: about}, text=note.text.in_language(language), plain=note.plain or None)
    return table if len(table) > 1 else table["text"]


def spell_option(ruleset: Ruleset, key: str) -> str:
    """An option's value as `--set` and a ruleset file take it."""
    value = _option(ruleset, key)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_spell_key(name)}: {each}" for name, each in value.items()) + "}"
    return "none" if value is None else str(value).lower()


def _spell_key(name: str) -> str:
    return name if re.fullmatch(r"\w[\w -]*", name) else json.dumps(name, ensure_ascii=False)


def spell_span(fewest: int, most: int) -> str:
    return str(fewest) if fewest == most else f"{fewest}-{most}"


def _option(ruleset: Ruleset, key: str) -> object:
    rules = ruleset.rules
    if key == "deal":
        if [row[:2] for row in rules.deal] == [(2, MOST_PLAYERS)]:
            return rules.deal[0].cards
        return {spell_span(row.fewest, row.most): row.cards for row in rules.deal}
    if key == "points":
        return {ruleset.deck.families[family].key: points for family, points in rules.points}
    if key == "head_start" and isinstance(rules.head_start, tuple):
        return dict(rules.head_start)
    return ruleset.setup.set_size if key == "set_size" else getattr(rules, key)


def given(**values: object) -> dict[str, Any]:
    """Without the keys that say nothing."""
    return {key: value for key, value in values.items() if value is not None and value != {}}


def _claim(claim: Placed[T] | None, spell: Callable[[T], object] = lambda value: value) -> object:
    return None if claim is None else spell(claim.value)


@dataclass(frozen=True)
class _Export:
    ruleset: Ruleset

    def text(self, text: Text | None) -> str | None:
        return text.in_language(self.ruleset.language) if text else None

    def terms(self) -> dict[str, Any]:
        terms = self.ruleset.terms
        sets = {str(size): {form: self.text(word) for form, word in terms.sets[size].items()} for size in terms.sets}
        return given(call=self.text(terms.call), stock=self.text(terms.stock), ask=self.text(terms.ask), set=sets)

    def card_name(self, member: Member) -> object:
        """The examples name a card by its key, so that version has to stay."""
        name = self.text(member.name)
        if member.name and name != member.key:
            return {member.name.versions[0][0]: member.key, self.ruleset.language: name}
        return name

    def variant(self, variant: Variant) -> dict[str, Any]:
        base, varied = self.ruleset, replace(self.ruleset, rules=variant.rules)
        return given(
            title=self.text(variant.title),
            text=self.text(variant.text),
            rules={key: _option(varied, key) for key in OPTIONS if _option(varied, key) != _option(base, key)},
            players=None if variant.players == base.players else spell_span(variant.players[0], variant.players[-1]),
            examples=None if variant.examples is None else list(map(self.example, variant.examples)),
        )

    def example(self, example: Example) -> dict[str, Any]:
        return given(
            title=self.text(example.title),
            hands={name: self._cards(cards.value) for name, cards in example.hands.items()},
            stock=_claim(example.stock, self._cards),
            laid={name: list(families.value) for name, families in example.laid.items()},
            youngest=_claim(example.youngest, list),
            steps=list(map(self._step, example.steps)) or None,
            result=given(
                hands={name: self._cards(cards.value) for name, cards in example.result.hands.items()},
                sets={name: count.value for name, count in example.result.sets.items()},
                winners=_claim(example.result.winners, list),
            ),
        )

    def _step(self, step: Step) -> dict[str, Any]:
        wanted = step.wanted if isinstance(step.wanted, str) else self.ruleset.deck.spelled(step.wanted)
        ask = {"by": _claim(step.by), "ask": step.target, "for": wanted, "allowed": _claim(step.allowed)}
        return given(**ask, **self._claims(step.claims), what_if=step.what_if and self._claims(step.what_if))

    def _claims(self, claims: Claims) -> dict[str, Any]:
        return given(
            gets=_claim(claims.gets, self._cards),
            draws=_claim(claims.draws, self._cards),
            lays=_claim(claims.lays, list),
            next=_claim(claims.next, lambda name: name or "nobody"),
            over=_claim(claims.over),
        )

    def _cards(self, cards: tuple[CardName, ...]) -> list[str]:
        return list(map(self.ruleset.deck.spelled, cards))
