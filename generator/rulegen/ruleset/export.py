"""A resolved ruleset, back in the spelling of a ruleset file."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from rulegen.content.look import Look
from rulegen.engine import OPTIONS
from rulegen.engine.options import MOST_PLAYERS
from rulegen.images.photo import Photo
from rulegen.print_choices import PRINT_CHOICES
from rulegen.ruleset.cards import RANKS, CardName, Family, Member
from rulegen.ruleset.examples.model import Claims, Example, Placed, Step
from rulegen.ruleset.model import Ruleset, Variant
from rulegen.ruleset.notes import Note
from rulegen.ruleset.reading import keys
from rulegen.ruleset.text import Text

T = TypeVar("T")


def as_json(ruleset: Ruleset) -> dict[str, Any]:
    """Texts are in the ruleset's language. What is not given is left out, but for `names` and the rules."""
    return _Export(ruleset).whole()


def spell_option(ruleset: Ruleset, key: str) -> str:
    """An option's value as `--set` and a ruleset file take it."""
    value = _option(ruleset, key)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_spell_key(name)}: {each}" for name, each in value.items()) + "}"
    return "none" if value is None else str(value).lower()


def _spell_key(name: str) -> str:
    return name if re.fullmatch(r"\w[\w -]*", name) else json.dumps(name, ensure_ascii=False)


def _span(fewest: int, most: int) -> str:
    return str(fewest) if fewest == most else f"{fewest}-{most}"


def _option(ruleset: Ruleset, key: str) -> object:
    rules = ruleset.rules
    if key == "deal":
        if [row[:2] for row in rules.deal] == [(2, MOST_PLAYERS)]:
            return rules.deal[0].cards
        return {_span(row.fewest, row.most): row.cards for row in rules.deal}
    if key == "points":
        return {ruleset.deck.families[family].key: points for family, points in rules.points}
    if key == "head_start" and isinstance(rules.head_start, tuple):
        return dict(rules.head_start)
    return ruleset.setting.set_size if key == "set_size" else getattr(rules, key)


def _given(table: Mapping[str, object]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value is not None and value != {}}


def _claim(claim: Placed[T] | None, spell: Callable[[T], object] = lambda value: value) -> object:
    return None if claim is None else spell(claim.value)


def _look(look: Look) -> dict[str, Any]:
    changed = {key: value for key, value in vars(look).items() if value != getattr(Look, key)}
    return {key: value.path if isinstance(value, Photo) else value for key, value in changed.items()}


def _print(ruleset: Ruleset) -> dict[str, Any]:
    changed = {key: value for key, value in vars(ruleset.print_choices).items() if value != PRINT_CHOICES[key].default}
    return _given({**changed, "documents": list(ruleset.documents) or None})


def _crop(photo: Photo | None) -> object:
    crop = photo.crop if photo else None
    return [int(edge) if edge == int(edge) else edge for edge in crop] if isinstance(crop, tuple) else crop


@dataclass(frozen=True)
class _Export:
    ruleset: Ruleset

    def whole(self) -> dict[str, Any]:
        ruleset = self.ruleset
        return _given(
            {
                "format": 1,
                **{key: self._text(getattr(ruleset, key)) for key in (*keys.PLAIN_TEXTS, *keys.MARKDOWN_TEXTS)},
                "hide": sorted(ruleset.hide),
                "language": ruleset.language,
                "players": _span(ruleset.players[0], ruleset.players[-1]),
                "names": list(ruleset.names),
                "terms": self._terms(),
                "card_letters": ruleset.card_letters and list(ruleset.card_letters),
                "deck": self._deck(),
                "rules": {key: _option(ruleset, key) for key in OPTIONS},
                "variants": {variant.name: self._variant(variant) for variant in ruleset.variants},
                "examples": [self._example(example) for example in ruleset.examples],
                "notes": [self._note(note) for note in ruleset.notes],
                "look": _look(ruleset.look),
                "print": _print(ruleset),
            }
        )

    def _text(self, text: Text | None) -> str | None:
        return text.in_language(self.ruleset.language) if text else None

    def _terms(self) -> dict[str, Any]:
        terms = self.ruleset.terms
        sets = {str(size): {form: self._text(word) for form, word in terms.sets[size].items()} for size in terms.sets}
        return _given({key: self._text(getattr(terms, key)) for key in ("call", "stock", "ask")} | {"set": sets})

    def _deck(self) -> object:
        deck = self.ruleset.deck
        hints = {"hints": deck.hints} if deck.pairs or not deck.hints else {}
        if deck.custom:
            pairs = (list(deck.column_names) or True) if deck.pairs else None
            families = {family.key: self._family(family) for family in deck.families}
            return _given({"families": families, "pairs": pairs, **hints, "numbers": deck.numbers or None})
        ranks = [family.key for family in deck.families]
        return "standard" if tuple(ranks) == RANKS and deck.hints else {"ranks": ranks, **hints}

    def _family(self, family: Family) -> object:
        name = self._text(family.name)
        more = _given({"name": None if name == family.key else name, "symbol": family.symbol, "colour": family.colour})
        cards = [self._member(member) for member in family.members]
        return {**more, "cards": cards} if more else cards

    def _member(self, member: Member) -> object:
        name: object = self._text(member.name)
        if member.name and name != member.key:
            # The examples name the card by its key, so that version has to stay.
            name = {member.name.versions[0][0]: member.key, self.ruleset.language: name}
        image = member.photo.path if member.photo else None
        more = _given(
            {
                "image": image,
                "crop": _crop(member.photo),
                "text": self._text(member.text),
                "symbol": member.symbol,
                "facts": {self._text(label): self._text(value) for label, value in member.facts},
            }
        )
        return {"name": name, **more} if more else name

    def _variant(self, variant: Variant) -> dict[str, Any]:
        base, varied = self.ruleset, replace(self.ruleset, rules=variant.rules)
        return _given(
            {
                "title": self._text(variant.title),
                "text": self._text(variant.text),
                "rules": {key: _option(varied, key) for key in OPTIONS if _option(varied, key) != _option(base, key)},
                "players": None if variant.players == base.players else _span(variant.players[0], variant.players[-1]),
                "examples": None if variant.examples is None else [self._example(each) for each in variant.examples],
            }
        )

    def _note(self, note: Note) -> object:
        text = self._text(note.text)
        about = note.about[0] if len(note.about) == 1 else list(note.about) or None
        table = _given({"replaces" if note.replaces else "beside": about, "text": text, "plain": note.plain or None})
        return table if len(table) > 1 else text

    def _cards(self, cards: tuple[CardName, ...]) -> list[str]:
        return [self.ruleset.deck.spelled(card) for card in cards]

    def _example(self, example: Example) -> dict[str, Any]:
        result = {
            "hands": {name: self._cards(cards.value) for name, cards in example.result.hands.items()},
            "sets": {name: count.value for name, count in example.result.sets.items()},
            "winners": _claim(example.result.winners, list),
        }
        return _given(
            {
                "title": self._text(example.title),
                "hands": {name: self._cards(cards.value) for name, cards in example.hands.items()},
                "stock": _claim(example.stock, self._cards),
                "laid": {name: list(families.value) for name, families in example.laid.items()},
                "youngest": _claim(example.youngest, list),
                "steps": [self._step(step) for step in example.steps] or None,
                "result": _given(result),
            }
        )

    def _step(self, step: Step) -> dict[str, Any]:
        return _given(
            {
                "by": _claim(step.by),
                "ask": step.target,
                "for": step.wanted if isinstance(step.wanted, str) else self.ruleset.deck.spelled(step.wanted),
                "allowed": _claim(step.allowed),
                **self._claims(step.claims),
                "what_if": step.what_if and self._claims(step.what_if),
            }
        )

    def _claims(self, claims: Claims) -> dict[str, Any]:
        return _given(
            {
                "gets": _claim(claims.gets, self._cards),
                "draws": _claim(claims.draws, self._cards),
                "lays": _claim(claims.lays, list),
                "next": _claim(claims.next, lambda name: name or "nobody"),
                "over": _claim(claims.over),
            }
        )
