"""A table that is given in place of a ruleset is the usual game, played with the deck in it."""

from collections import Counter
from dataclasses import replace
from pathlib import PurePosixPath

from rulegen.engine import GameSetup, Rules
from rulegen.language import find_language, languages, phrasebook
from rulegen.problems import Place
from rulegen.ruleset.dealing import deal_notice, fitting_players, with_fitting_deal
from rulegen.ruleset.decks.layout import find_layout
from rulegen.ruleset.examples.model import Placed
from rulegen.ruleset.layers import Layer, LayerStack
from rulegen.ruleset.model import Ruleset
from rulegen.ruleset.reading.report import Report
from rulegen.ruleset.sources.chain import ExtendsChain
from rulegen.ruleset.sources.files import File
from rulegen.ruleset.sources.folder_name import folder_name
from rulegen.ruleset.tables.cells import texts
from rulegen.ruleset.tables.headings import loose_meaning
from rulegen.ruleset.tables.reader import read_workbook
from rulegen.ruleset.yaml.nodes import MappingNode, Scalar

_SMALLEST_HAND = 4


def read_table_game(file: File, language: str | None, report: Report) -> LayerStack:
    place = Place(file.name)
    own_language = _language(file)
    if language is None:
        report.notify("table.language", place, language=phrasebook(own_language).name)
    title = " ".join(file.stem.replace("_", " ").split())
    written = {
        "title": title[:1].upper() + title[1:],
        "language": language or own_language,
        "deck": PurePosixPath(file.name.replace("\\", "/")).name,
    }
    top = MappingNode(tuple((Scalar(key, place), Scalar(text, place)) for key, text in written.items()), place)
    stack = ExtendsChain(report).stack(top, file)
    usual = GameSetup(stack.ruleset.deck.shape, Rules(), Ruleset.players)
    setup = with_fitting_deal(replace(usual, players=fitting_players(usual, _SMALLEST_HAND)))
    name = folder_name(file.stem, [language] if language and language != own_language else [])
    stack = stack.with_layer(Layer({"players": setup.players}, {"deal": Placed(setup.rules.deal, place)}))
    ruleset = replace(stack.ruleset, name=name, notices=(deal_notice(setup, place),))
    return replace(stack, ruleset=ruleset, is_only_a_deck=True)


def _language(file: File) -> str:
    """That which the headings are written in: `Norsk;Engelsk` is Norwegian, and `English;Norwegian` is English."""
    table = read_workbook(file, Ruleset.language, Report()).tables[0]
    layout = find_layout(table, None, None, Report())
    heading = texts(layout.heading)
    votes = Counter(code for found in filter(None, map(loose_meaning, heading)) for code in found.languages)
    named = [code for text in heading if (code := find_language(text)) and votes[code]]
    # Programs head their exports in English, so the cards' letters count first. Half of a word list is foreign.
    cards = "" if layout.is_pairs else "".join(text for row in layout.body for text in texts(row))
    letters = [letter for letter in cards.lower() if letter.isalpha() and not letter.isascii()]

    def likeness(code: str) -> tuple[bool, int]:
        alphabet = set(str(phrasebook(code).tables))
        return 2 * sum(letter in alphabet for letter in letters) > len(letters), votes[code]

    return max((*named, Ruleset.language, *languages()), key=likeness)
