"""YAML and tables → a frozen Ruleset."""

from rulegen.ruleset.export import as_json, spell_option
from rulegen.ruleset.loading import load, load_upload
from rulegen.ruleset.model import Ruleset
from rulegen.ruleset.sources.files import presets
from rulegen.ruleset.text import Text
from rulegen.ruleset.yaml.trees import read_tree, write_tree

__all__ = ["Ruleset", "Text", "as_json", "load", "load_upload", "presets", "read_tree", "spell_option", "write_tree"]
