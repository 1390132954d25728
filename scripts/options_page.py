"""Write docs/options.md from the options and their catalogue: .venv/bin/python scripts/options_page.py"""

from pathlib import Path

from rulegen.engine import OPTIONS, TOPICS, Option
from rulegen.messages import catalogue
from rulegen.questions import topic_name
from rulegen.ruleset import Ruleset, Text, spell_option

PAGE = Path(__file__).resolve().parents[1] / "docs" / "options.md"

_HEAD = """\
# Options

<!-- Written by scripts/options_page.py. Change templates/messages/en/options.toml, and run it again. -->

Every key of `rules:` in a ruleset, which `--set KEY=VALUE` also takes. An option that cannot matter in a ruleset, such
as a refill where the whole deck is dealt, is not printed. The word in each heading's brackets is its topic. A note's
`beside` or `replaces` takes a topic or a key; `deal` and `winner` are then the topics.
[How the engine plays](verification.md#how-the-engine-plays) has the exact rules, those of jokers and ties too.
"""
# The catalogue's keys that stand for more than one value.
_KINDS = {"number": "a number, N", "family": "`family`"}
_TABLES = {"deal": "`{2-3: 7, 4-6: all}`", "points": "`{A: 15, K: 13}`", "head_start": "`{Ola: 2}`"}
_DEFAULTS = {"set_size": "the size of a family, 4 in the standard deck", "points": "one point for each set"}


def page() -> str:
    parts = [_HEAD]
    for topic in TOPICS:
        if options := [option for option in OPTIONS.values() if option.topic == topic]:
            parts += [f"## {topic_name(topic, 'en')} (`{topic}`)\n", *map(_section, options)]
    return "\n".join(parts)


def _section(option: Option) -> str:
    words = catalogue("options")[option.key]
    default = _DEFAULTS.get(option.key) or f"`{spell_option(Ruleset('', Text(())), option.key)}`"
    rows = [
        f"| {_value(option.key, value)} | {answer.format(n='N')} |"
        for value, answer in words["answers"].items()
        if option.key != "points" or value == "table"  # its other answers are for one family at a time
    ]
    wording = " It changes the sheets, and not how the engine plays." if option.wording_only else ""
    lead = f"**{words['question']}** {words['help']}{wording}"
    table = "\n".join(["| Value | Means |", "|---|---|", *rows])
    return f"### `{option.key}`\n\n{lead}\n\n{table}\n\nDefault: {default}.\n"


def _value(key: str, value: str) -> str:
    return f"a table, such as {_TABLES[key]}" if value == "table" else _KINDS.get(value, f"`{value}`")


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
