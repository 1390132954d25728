"""Where the shipped templates and presets are."""

from pathlib import Path


def _shipped(name: str) -> Path:
    # A wheel has the folder inside the package; a checkout has it at the top level.
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parents[1] / name


TEMPLATES = _shipped("templates")
RULESETS = _shipped("rulesets")
