"""A deck is families × members, and a card is its number in deck order."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

Card: TypeAlias = int
# Stands for any joker. It is beyond every deck, so it sorts last and belongs to no family.
JOKER: Card = 1_000_000


@dataclass(frozen=True)
class Deck:
    """`heights` says how high each family ranks. A custom deck has none. Jokers are the rules', not the deck's."""

    families: int
    members: int
    heights: tuple[int, ...] = ()

    @property
    def size(self) -> int:
        return self.families * self.members

    @property
    def set_sizes(self) -> tuple[int, ...]:
        """The sizes of set that a family can be divided into, smallest first."""
        return tuple(size for size in range(2, self.members + 1) if self.members % size == 0)

    def card(self, family: int, member: int) -> Card:
        return family * self.members + member

    def family_of(self, card: Card) -> int:
        return card // self.members

    def member_of(self, card: Card) -> int:
        return card % self.members

    @cached_property
    def family_cards(self) -> tuple[frozenset[Card], ...]:
        """Each family's cards."""
        return tuple(frozenset(range(first, first + self.members)) for first in range(0, self.size, self.members))
