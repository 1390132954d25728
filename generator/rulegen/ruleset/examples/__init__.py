"""Worked examples, and how they name cards."""
