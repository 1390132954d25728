"""Nodes → the values of a ruleset, with every mistake reported."""
