"""Verified + language → each document's content. Nothing is played here, and no word is written here."""

from rulegen.prose.context import ProseContext
from rulegen.prose.differences import differences
from rulegen.prose.sheets.class_plan import class_plan
from rulegen.prose.sheets.deck import answer_key, box, deck_sheets
from rulegen.prose.sheets.diploma import diploma
from rulegen.prose.sheets.house_rules import house_rules
from rulegen.prose.sheets.picture_rules import picture_rules
from rulegen.prose.sheets.rules import rule_sheet
from rulegen.prose.sheets.scoreboard import scoreboard
from rulegen.prose.sheets.summary import player_aids, summary
from rulegen.prose.sheets.tally_cards import tally_cards

__all__ = [
    "ProseContext",
    "answer_key",
    "box",
    "class_plan",
    "deck_sheets",
    "differences",
    "diploma",
    "house_rules",
    "picture_rules",
    "player_aids",
    "rule_sheet",
    "scoreboard",
    "summary",
    "tally_cards",
]
