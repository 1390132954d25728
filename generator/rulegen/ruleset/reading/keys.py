"""The keys that may stand at each place in a ruleset file."""

from typing import Literal, TypeAlias

from rulegen.engine import OPTIONS, TOPICS
from rulegen.print_choices import PRINT_CHOICES

TableShape: TypeAlias = Literal["cards", "rows", "columns"]

PLAIN_TEXTS = ("title", "subtitle", "age", "time", "other_names")
MARKDOWN_TEXTS = ("intro", "see_also", "sources")
TOP = (
    "format",
    "extends",
    *PLAIN_TEXTS,
    *MARKDOWN_TEXTS,
    "hide",
    "language",
    "players",
    "names",
    "terms",
    "card_letters",
    "deck",
    "rules",
    "variants",
    "examples",
    "notes",
    "look",
    "print",
)
RULES = tuple(OPTIONS)
TERMS = ("call", "stock", "ask", "set")
NAMES = ("file", "sheet")
TABLE_CHOICES = ("sheet", "shape", "heading", "facts")
DECK = ("ranks", "families", "file", "hints", "numbers", "pictures", "pairs", *TABLE_CHOICES)
FAMILY = ("name", "symbol", "colour", "cards")
MEMBER = ("name", "image", "text", "symbol", "facts", "crop")
LOOK = ("theme", "colour", "accent", "logo", "back")
PRINT = (*PRINT_CHOICES, "documents")
VARIANT = ("title", "text", "rules", "players", "examples")
NOTE = ("text", "beside", "replaces", "plain")
NOTE_SUBJECTS = tuple(dict.fromkeys((*TOPICS, *OPTIONS)))
EXAMPLE = ("title", "hands", "stock", "laid", "youngest", "steps", "result")
CLAIMS = ("gets", "draws", "lays", "next", "over")
STEP = ("ask", "for", "by", "allowed", *CLAIMS, "what_if")
RESULT = ("hands", "sets", "winners")

# Where a key belongs that is found somewhere else.
HOMES = {
    **dict.fromkeys(TERMS, "terms"),
    **dict.fromkeys(DECK, "deck"),
    **dict.fromkeys(LOOK, "look"),
    **dict.fromkeys(PRINT, "print"),
    **dict.fromkeys(RULES, "rules"),
    **dict.fromkeys(("hands", "steps", "result"), "examples"),
}
ALL = frozenset((*TOP, *RULES, *TERMS, *DECK, *FAMILY, *MEMBER, *LOOK, *PRINT, *NOTE, *EXAMPLE, *STEP, *RESULT))
