"""Writes kits and new rulesets to disk."""

from rulegen.output.folder import Written, write_kit
from rulegen.output.writing import write_new_file

__all__ = ["Written", "write_kit", "write_new_file"]
