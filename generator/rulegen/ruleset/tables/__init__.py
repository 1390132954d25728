"""Spreadsheets and text tables → cells as they are shown. Decks, name lists and pasted text are all read here."""
