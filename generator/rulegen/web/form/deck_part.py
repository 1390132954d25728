"""What the deck's editor shows."""

from contextlib import suppress
from dataclasses import dataclass
from statistics import mode
from typing import Any
from urllib.parse import urlencode

from rulegen.images import art
from rulegen.problems import InputError
from rulegen.ruleset import Ruleset, limits
from rulegen.web import photos
from rulegen.web.form.deck import CHOICES, decks_aside, has_file_aside, kind_of_deck
from rulegen.web.form.families import WrittenCard, WrittenFamily, read_families, written_families
from rulegen.web.form.fields import list_in, table_in, text_in
from rulegen.web.state import BadRequest, FormState
from rulegen.web.store import FileStore

_FOUND_PICTURES = 18


@dataclass(frozen=True)
class CardBox:
    """`picture` is the address of its photo or its symbol's picture."""

    id: str
    name: str
    picture: str
    symbol: str
    has_image: bool  # also one that is missing
    photo: str  # its digest
    crop: str
    text: str
    facts: str


@dataclass(frozen=True)
class FamilyBox:
    id: str
    name: str
    picture: str
    symbol: str
    colour: str
    cards: tuple[CardBox, ...]


@dataclass(frozen=True)
class Details:
    """Of the one card or family that is open. `square` is the crop that fills the card."""

    id: str
    search: str
    found: tuple[tuple[str, str, str], ...]  # each picture's symbol, name and address
    square: str


@dataclass(frozen=True)
class DeckPart:
    """`others` describes each deck that is set aside and that no choice brings back, by its number."""

    choice: str
    choices: tuple[str, ...]
    families: tuple[FamilyBox, ...]
    switches: dict[str, bool]
    is_pairs: bool
    details: Details | None
    others: dict[int, str]
    sizes: range = limits.MEMBERS

    @property
    def size(self) -> int:
        return mode(len(family.cards) for family in self.families)

    @property
    def has_room(self) -> bool:
        return len(self.families) < limits.FAMILIES


def deck_part(state: FormState, ruleset: Ruleset, store: FileStore) -> DeckPart:
    written, choice = table_in(state.tree, "deck"), kind_of_deck(state.tree.get("deck"))
    is_pairs = written.get("pairs", "false") != "false"
    boxes = _Boxes(state, ruleset.language, by_name="pictures" in written)
    families = tuple(map(boxes.family, read_families(state)))
    switches = {"hints": ruleset.deck.hints, "numbers": ruleset.deck.numbers, "pictures": "pictures" in written}
    switches |= {key: written[key] == "true" for key in ("hints", "numbers") if written.get(key) in ("true", "false")}
    if choice == "usual":  # a preset's cards have their pictures
        del switches["pictures"]
    has_file = choice == "file" or has_file_aside(state)
    return DeckPart(
        choice,
        tuple(each for each in CHOICES if has_file or each != "file"),
        families,
        switches if families or ruleset.deck.custom else {},
        is_pairs,
        _details(state, families, ruleset.language, store),
        {
            number: ", ".join(list(written_families(each["deck"]))[:3])
            for number, each in enumerate(decks_aside(state))
            if choice == kind_of_deck(each["deck"])
        },
    )


@dataclass(frozen=True)
class _Boxes:
    state: FormState
    language: str
    by_name: bool

    def family(self, family: WrittenFamily) -> FamilyBox:
        symbol, colour = (self._text(family.fields.get(key)) for key in ("symbol", "colour"))
        cards = tuple(map(self._card, family.cards))
        return FamilyBox(family.id, self._text(family.name), _art_address(symbol), symbol, colour, cards)

    def _card(self, card: WrittenCard) -> CardBox:
        name, symbol, image, text = (self._text(card.fields.get(key)) for key in ("name", "symbol", "image", "text"))
        photo = self.state.files.get(self.state.path_of(image), "") if image else ""
        crop = _crop_of(card)
        if photo:
            picture = f"/api/thumbnails/{photo}?{urlencode({'crop': crop})}"
        else:
            picture = _art_address(symbol or (self.by_name and art.symbol_named(name, self.language)) or "")
        facts = "\n".join(f"{label}: {self._text(fact)}" for label, fact in table_in(card.fields, "facts").items())
        return CardBox(card.id, name, picture, symbol, bool(image), photo, crop, text, facts)

    def _text(self, text: Any) -> str:
        return text_in(text, self.language)


def _crop_of(card: WrittenCard) -> str:
    crop = " ".join(map(str, list_in(card.fields, "crop")))
    with suppress(BadRequest):
        if isinstance(photos.read_crop(crop), tuple):
            return crop
    return "0 0 100 100"


def _art_address(symbol: str) -> str:
    return f"/api/art?{urlencode({'symbol': symbol})}" if symbol and art.picture(symbol) else ""


def _details(state: FormState, families: tuple[FamilyBox, ...], language: str, store: FileStore) -> Details | None:
    boxes: list[FamilyBox | CardBox] = [*families, *(card for family in families for card in family.cards)]
    box = next((box for box in boxes if box.id == state.shown_details), None)
    if box is None:
        return None
    found = art.search(state.shown_search or box.name, language, _FOUND_PICTURES)
    square = ""
    if isinstance(box, CardBox) and (data := store.get(box.photo)):
        with suppress(InputError):
            square = photos.square_crop(data)
    return Details(box.id, state.shown_search, tuple((*each, _art_address(each.symbol)) for each in found), square)
