"""YAML and CSV → a frozen Ruleset."""
