"""YAML and tables → a frozen Ruleset."""

from importlib import import_module
from typing import TYPE_CHECKING

from rulegen.ruleset.cards import RANKS, STANDARD_DECK, SUITS, CardName, Family, Member, NamedDeck, standard_deck
from rulegen.ruleset.examples.model import Cards, Claims, Example, Placed, Result, Step, is_reader
from rulegen.ruleset.export import as_json, spell_option
from rulegen.ruleset.json_schema import schema
from rulegen.ruleset.loading import load, load_upload
from rulegen.ruleset.model import Part, Ruleset, Terms, Variant
from rulegen.ruleset.notes import Note
from rulegen.ruleset.reading.report import UnreadableRuleset
from rulegen.ruleset.sources.files import presets
from rulegen.ruleset.text import Text
from rulegen.ruleset.yaml.trees import read_tree, write_tree

if TYPE_CHECKING:
    from rulegen.ruleset.importing import ImportedDeck, ImportedNames, import_deck, import_names
    from rulegen.ruleset.yaml.rewriting import rewrite_tree
else:

    def __getattr__(name: str) -> object:
        """What only the browser needs is imported when it is asked for, so that the commands start sooner."""
        if name not in __all__:
            raise AttributeError(name)
        return getattr(import_module(".yaml.rewriting" if name == "rewrite_tree" else ".importing", __name__), name)


__all__ = [
    "RANKS",
    "STANDARD_DECK",
    "SUITS",
    "CardName",
    "Cards",
    "Claims",
    "Example",
    "Family",
    "ImportedDeck",
    "ImportedNames",
    "Member",
    "NamedDeck",
    "Note",
    "Part",
    "Placed",
    "Result",
    "Ruleset",
    "Step",
    "Terms",
    "Text",
    "UnreadableRuleset",
    "Variant",
    "as_json",
    "import_deck",
    "import_names",
    "is_reader",
    "load",
    "load_upload",
    "presets",
    "read_tree",
    "rewrite_tree",
    "schema",
    "spell_option",
    "standard_deck",
    "write_tree",
]
