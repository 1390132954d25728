"""Replays the examples, proves that the game can end, and finds examples: Ruleset → Verified."""

from rulegen.verification.verdict import verify
from rulegen.verification.verified import Verified

__all__ = ["Verified", "verify"]
