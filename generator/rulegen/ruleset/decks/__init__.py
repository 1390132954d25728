"""Reads a deck: its families, its table and its pictures."""
