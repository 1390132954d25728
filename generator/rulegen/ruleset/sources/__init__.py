"""Where a ruleset's files come from, and the files that it extends."""
