"""The options as plain questions, for `rulegen new` and the browser's form. Their words are in `options.toml`."""

from rulegen.engine import OPTIONS, GameSetup

COMMON_DISPUTES = ("set_size", "must_hold", "hand_over", "draw_keeps_turn", "after_miss", "refill", "ends_when")
QUESTION_ORDER = (*COMMON_DISPUTES, *(key for key in OPTIONS if key not in COMMON_DISPUTES))


def questions_for(setting: GameSetup) -> tuple[str, ...]:
    """The options that are worth asking about, the common disputes first."""
    return tuple(key for key in QUESTION_ORDER if key in setting.options_that_matter)
