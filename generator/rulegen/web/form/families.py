"""A deck's families as the tree holds them, in whichever of a file's spellings."""

from dataclasses import dataclass
from typing import Any

from rulegen.ruleset.reading import keys
from rulegen.ruleset.reading.values import parted
from rulegen.web.form.fields import table_in


@dataclass
class WrittenFamily:
    """`more` has what the family has besides its cards: a symbol, or a name other than its key."""

    key: str
    cards: list[dict[str, Any]]
    more: dict[str, Any]


def read_families(tree: dict[str, Any]) -> list[WrittenFamily]:
    """None, unless they are written out in this very file."""
    families = []
    for key, family in table_in(table_in(tree, "deck"), "families").items():
        more = dict(family) if isinstance(family, dict) else {"cards": family}
        families.append(WrittenFamily(key, _cards(more.pop("cards", [])), more))
    return families


def write_families(tree: dict[str, Any], families: list[WrittenFamily]) -> None:
    """In the shortest spelling."""
    written = {}
    for family in families:
        cards = [card["name"] if card.keys() == {"name"} else card for card in family.cards]
        written[family.key] = {**family.more, "cards": cards} if family.more else cards
    tree["deck"] = {**table_in(tree, "deck"), "families": written}


def _cards(cards: Any) -> list[dict[str, Any]]:
    if isinstance(cards, str):
        cards = parted(cards)
    return [_card(card) for card in (cards if isinstance(cards, list) else [cards])]


def _card(card: Any) -> dict[str, Any]:
    is_table = isinstance(card, dict) and not card.keys().isdisjoint(keys.MEMBER)
    return dict(card) if is_table else {"name": card}
