"""Which options set two rulesets apart."""

from rulegen.engine import OPTIONS, GameSetup
from rulegen.ruleset import Ruleset


def changed_options(before: Ruleset, after: Ruleset) -> tuple[str, ...]:
    """The options that matter in `after` and work out differently there."""
    # Both are seen at the later table, so that a change of players or deck alone changes no option.
    earlier = GameSetup(before.setup.deck, before.rules, after.setup.players)
    later = after.setup

    def differs(key: str) -> bool:
        if key in ("set_size", "points") and getattr(before.rules, key) == getattr(after.rules, key):
            return False
        return earlier.value(key) != later.value(key)

    return tuple(key for key in OPTIONS if key in later.options_that_matter and differs(key))
