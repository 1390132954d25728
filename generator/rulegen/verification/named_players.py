"""Examples that were written before the players were named: they get the names, or give way."""

from dataclasses import replace

from rulegen.engine import Game
from rulegen.engine.events import TurnGoes
from rulegen.ruleset import Ruleset
from rulegen.ruleset.examples.model import Example
from rulegen.verification.records import Count, Replay, final_count
from rulegen.verification.sample_positions import named_table


def is_for_other_players(ruleset: Ruleset, example: Example) -> bool:
    """An example that stands in the same file as the names is printed as it is written."""
    named_in, written_in = (place and place.file for place in (ruleset.places.get("names"), example.place))
    return bool(named_table(ruleset)) and (example.inherited or named_in != written_in)


def rename_in_replay(ruleset: Ruleset, replay: Replay) -> Replay | None:
    """The same play by the named players, or None if it could not happen at their table."""
    table, seats = named_table(ruleset), len(replay.players)
    if seats != len(table) and not (seats < len(table) and _is_the_same_with_more_seats(ruleset, replay)):
        return None
    if set(replay.players) <= set(table):
        return replay
    players, end = table[:seats], replay.moves[-1].after if replay.moves else replay.opening
    final = final_count(Game(ruleset.setup.deck, ruleset.rules, seats), players, end)
    names_a_player = replay.title and any(name in text for _, text in replay.title.versions for name in replay.players)
    return replace(replay, players=players, final=final, title=None if names_a_player else replay.title)


def rename_in_count(ruleset: Ruleset, count: Count) -> Count | None:
    table = named_table(ruleset)
    if set(count.players) == set(table):
        return count
    return replace(count, players=table) if len(count.players) == len(table) and not ruleset.rules.head_start else None


def _is_the_same_with_more_seats(ruleset: Ruleset, replay: Replay) -> bool:
    """Whether it makes no difference that others sit to the left of the last player."""
    seats, setup = len(replay.players), ruleset.setup
    goes_left = {key for key in ("after_hit", "after_miss") if getattr(ruleset.rules, key) == "left"}
    moves = [each for move in replay.moves for each in (move, move.what_if) if each]
    comes_round = any(
        isinstance(event, TurnGoes) and event.option in goes_left and event.seat == 0
        for move in moves
        for event in move.events
    )
    same_stock = setup.leaves_stock(seats) == setup.leaves_stock(len(named_table(ruleset)))
    return same_stock and not comes_round and "empty" not in replay.rests_on and not any(m.after.over for m in moves)
