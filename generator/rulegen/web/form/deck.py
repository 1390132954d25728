"""The choice between the usual cards and one's own, and what the deck's editor shows."""

import posixpath
from dataclasses import dataclass
from typing import Any

from rulegen.messages import catalogue
from rulegen.ruleset import Family, Member, NamedDeck, Ruleset, Text, limits
from rulegen.ruleset.reading.spelling import caseless
from rulegen.web.form.families import WrittenFamily, read_families, write_families
from rulegen.web.form.fields import one_of, put, text_in
from rulegen.web.work import Work


@dataclass(frozen=True)
class CardBox:
    name: str
    symbol: str
    photo: str | None  # its digest


@dataclass(frozen=True)
class FamilyBox:
    name: str
    cards: tuple[CardBox, ...]


@dataclass(frozen=True)
class DeckEditor:
    """`choice` is `usual`, `own`, or `file` for an opened file's deck that is not written out in it, as a CSV's."""

    choice: str
    choices: tuple[str, ...]
    families: tuple[FamilyBox, ...]
    sizes: range = limits.MEMBERS

    @property
    def has_room(self) -> bool:
        return len(self.families) < limits.FAMILIES


def deck_editor(work: Work, ruleset: Ruleset) -> DeckEditor:
    def card_box(card: dict[str, Any]) -> CardBox:
        photo = _digest_of(work, card["image"]) if isinstance(card.get("image"), str) else None
        return CardBox(text_in(card.get("name"), ruleset.language), text_in(card.get("symbol"), ""), photo)

    families = tuple(
        FamilyBox(text_in(family.more.get("name", family.key), ruleset.language), tuple(map(card_box, family.cards)))
        for family in read_families(work.tree)
    )
    has_file = "file" in work.spare_deck or _choice(work) == "file"
    return DeckEditor(_choice(work), ("usual", "file", "own") if has_file else ("usual", "own"), families)


def choose_deck(choice: str, work: Work, ruleset: Ruleset, language: str) -> None:
    """The deck that gives way is set aside, so that a slip of the hand loses no work."""
    earlier = _choice(work)
    if one_of(choice, ("usual", "file", "own")) == earlier:
        return
    if "deck" in work.tree:
        work.spare_deck[earlier] = work.tree.pop("deck")
    put(work.tree, "deck", work.spare_deck.pop(choice, None))
    if choice == "own" and "deck" not in work.tree:
        if not ruleset.deck.hints:
            work.tree["deck"] = {"hints": "false"}
        write_families(work.tree, _copied(ruleset.deck, work) if ruleset.deck.custom else _sample(language))


def _choice(work: Work) -> str:
    if work.tree.get("deck", "standard") == "standard":
        return "usual"
    return "own" if read_families(work.tree) else "file"


def _digest_of(work: Work, image: str) -> str | None:
    path = posixpath.normpath(posixpath.join(posixpath.dirname(work.name), image.replace("\\", "/")))
    return next((digest for name, digest in work.files.items() if caseless(name) == caseless(path)), None)


def _sample(language: str) -> list[WrittenFamily]:
    """Something to type over, and enough cards for the usual deal."""
    families = catalogue("page", language)["deck"]["sample"]
    names = [line.split(", ") for line in families.values()]
    return [WrittenFamily(family, [{"name": card} for card in cards], {}) for family, *cards in names]


def _copied(deck: NamedDeck, work: Work) -> list[WrittenFamily]:
    """With every language of its names, and its photos' paths counted from the ruleset's own file."""
    paths = {digest: posixpath.relpath(f"/{path}", f"/{work.name}/..") for path, digest in work.files.items()}

    def card(member: Member) -> dict[str, Any]:
        image = member.photo and paths.get(member.photo.digest)
        return _given(
            name=_spelled(member.name) or member.key, image=image, text=_spelled(member.text), symbol=member.symbol
        )

    def more(family: Family) -> dict[str, Any]:
        name = _spelled(family.name)
        return _given(name=None if name == family.key else name, symbol=family.symbol)

    return [WrittenFamily(family.key, list(map(card, family.members)), more(family)) for family in deck.families]


def _spelled(text: Text | None) -> str | dict[str, str] | None:
    if text is None:
        return None
    return dict(text.versions) if len(text.versions) > 1 else text.versions[0][1]


def _given(**values: object) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
