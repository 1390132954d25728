"""A rule in the house's own words."""

from dataclasses import dataclass

from rulegen.engine import OPTIONS, TOPICS, Topic
from rulegen.ruleset.text import Text

# These add to their topic's rule, whatever that is, so only a note that names one replaces it.
ADDED_OPTIONS = frozenset({"first", "rounds", "aloud", "thanks", "jokers", "head_start"})


@dataclass(frozen=True)
class Note:
    """Free-standing, or `about` some topics and keys of `rules`: beside their rules, or in their place.

    The text is Markdown, unless it is `plain`. `deal` and `winner` are the topics, not the keys.
    """

    text: Text
    about: tuple[str, ...] = ()
    replaces: bool = False
    plain: bool = False

    @property
    def topics(self) -> tuple[Topic, ...]:
        """The topic of each thing that it is about."""
        return tuple(dict.fromkeys(each if each in TOPICS else OPTIONS[each].topic for each in self.about))

    @property
    def topic(self) -> Topic | None:
        return self.topics[0] if self.about else None
