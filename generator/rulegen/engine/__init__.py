"""The rules of play. Standard library only: no words and no files."""

from rulegen.engine.deck import JOKER, Card, Deck
from rulegen.engine.game import Game, IllegalAsk
from rulegen.engine.game_setup import GameSetup
from rulegen.engine.options import OPTIONS, TOPICS, DealRow, Option, Rules, Topic
from rulegen.engine.position import Ask, LaidSet, Position

__all__ = [
    "JOKER",
    "OPTIONS",
    "TOPICS",
    "Ask",
    "Card",
    "DealRow",
    "Deck",
    "Game",
    "GameSetup",
    "IllegalAsk",
    "LaidSet",
    "Option",
    "Position",
    "Rules",
    "Topic",
]
