"""The keys of each kind of table in a ruleset file."""

from rulegen.engine import OPTIONS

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
)
RULES = tuple(OPTIONS)
TERMS = ("call", "stock", "ask", "set")
DECK = ("ranks", "families", "file", "hints")
FAMILY = ("name", "symbol", "cards")
MEMBER = ("name", "image", "text", "symbol")
VARIANT = ("title", "text", "rules", "players", "examples")
NOTE = ("text", "beside", "replaces")
EXAMPLE = ("title", "hands", "stock", "laid", "steps", "result")
CLAIMS = ("gets", "draws", "lays", "next", "over")
STEP = ("ask", "for", "by", "allowed", *CLAIMS, "what_if")
RESULT = ("hands", "sets", "winners")

# Where a key belongs that is found somewhere else.
HOMES = {
    **dict.fromkeys(TERMS, "terms"),
    **dict.fromkeys(DECK, "deck"),
    **dict.fromkeys(RULES, "rules"),
    **dict.fromkeys(("hands", "steps", "result"), "examples"),
}
ALL = frozenset((*TOP, *RULES, *TERMS, *DECK, *FAMILY, *MEMBER, *NOTE, *EXAMPLE, *STEP, *RESULT))
