"""A sentence about the rules, which knows where it is printed and what it rests on."""

from dataclasses import dataclass
from enum import Flag, auto

from rulegen.content.text import Line
from rulegen.engine import Topic


class Slot(Flag):
    NONE = 0  # printed only where two rulesets are compared
    SETUP = auto()
    RULE = auto()
    CHECK = auto()  # the sum, on a line of its own after the rule
    BRIEF = auto()  # the summary and the player aids
    SCOREBOARD = auto()
    QUESTION = auto()
    MISTAKE = auto()
    TIP = auto()


@dataclass(frozen=True)
class Statement:
    """It goes when a note replaces any topic that it `rests_on`.

    Statements with the same `subject` together say one rule, where two rulesets are compared. `lead` is the
    question that the line answers.
    """

    topic: Topic
    slots: Slot
    line: Line
    rests_on: frozenset[Topic]
    subject: str | None = None
    lead: Line = ()
