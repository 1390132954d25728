"""The deck itself, to cut out."""

from rulegen.content.sheets import DeckCard, DeckSheets, Sheet
from rulegen.content.text import plain
from rulegen.engine import Card
from rulegen.prose.context import ProseContext
from rulegen.prose.sheets.frame import sheet, table_labels


def deck_sheets(wording: ProseContext) -> Sheet:
    cards = tuple(_card(wording, card) for card in range(wording.setting.deck.size))
    copies = table_labels(wording) if wording.ruleset.deck.custom else [""]
    return sheet(wording, "deck", DeckSheets(cards, tuple(copies), wording.label("picture.back")))


def _card(wording: ProseContext, card: Card) -> DeckCard:
    deck, naming = wording.ruleset.deck, wording.naming
    face, name = naming.face(card), naming.card(card)
    if not deck.custom:
        return DeckCard(face, plain(name))
    family, member = divmod(card, deck.shape.members)
    text = wording.texts.line(deck.families[family].members[member].text, on_card=True)
    if not deck.hints:
        return DeckCard(face, plain(name), name, text)
    members = tuple(map(naming.card, sorted(deck.shape.family_cards[family])))
    return DeckCard(face, plain(name), name, text, naming.family(family), members, member)
