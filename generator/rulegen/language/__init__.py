"""A language's words and sentences, read from its phrasebook in `templates/languages/`."""

from rulegen.language.phrasebook import Phrasebook, find_language, languages, phrasebook

__all__ = ["Phrasebook", "find_language", "languages", "phrasebook"]
