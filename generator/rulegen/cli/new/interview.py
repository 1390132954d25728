"""The questions of `rulegen new`, in order."""

from collections.abc import Collection
from dataclasses import replace

from rulegen.cli import console
from rulegen.cli.console import words
from rulegen.cli.listing import about
from rulegen.cli.new.answers import completed, offered, worded
from rulegen.cli.new.draft import Draft
from rulegen.cli.new.prompts import ask_text, choose, say
from rulegen.engine import TOPICS
from rulegen.messages import catalogue
from rulegen.problems import Cure, InputError, RulesError
from rulegen.questions import COMMON_DISPUTES, QUESTION_ORDER, questions_for
from rulegen.ruleset import load, presets
from rulegen.verification import verify


def ask_for_game() -> str:
    games = {name: load(preset=name) for name in presets()}
    return choose(words("new.game"), {name: about(game) for name, game in games.items()})


def interview(draft: Draft) -> None:
    say(words("new.welcome"))
    _ask_rules(draft)
    while not _can_be_printed(draft):
        _ask_rules(draft)
    _ask_notes(draft)
    usual_title = draft.usual.title.in_language(draft.usual.language)
    title = ask_text(words("new.title"), usual_title)
    draft.title = "" if title == usual_title else title
    _ask_names(draft)
    console.tell()


def _ask_rules(draft: Draft) -> None:
    asked: set[str] = set()
    _ask_options(draft, COMMON_DISPUTES, asked)
    if choose(words("new.more"), {False: words("new.more_no"), True: words("new.more_yes")}):
        _ask_options(draft, QUESTION_ORDER, asked)


def _ask_options(draft: Draft, keys: Collection[str], asked: set[str]) -> None:
    """What is worth asking is decided anew after each answer."""
    while True:
        ruleset = draft.load()
        key = next((key for key in questions_for(ruleset.setting) if key in keys and key not in asked), None)
        if key is None:
            return
        asked.add(key)
        option, answers = catalogue("options")[key], offered(key, draft.usual)
        earlier = draft.rules.pop(key, None)
        if earlier is not None:
            answers.setdefault(earlier, worded(key, earlier))
        answer = choose(option["question"], answers, earlier, option["help"])
        if answer != next(iter(answers)):
            draft.rules[key] = completed(key, answer, ruleset)


def _can_be_printed(draft: Draft) -> bool:
    """Offer cures until the rules verify. False if the user would rather answer again."""
    while True:
        try:
            verified = verify(draft.load())
        except RulesError as error:
            problem = error.problems[0]
            say(problem.sentence())
            choices: dict[Cure | None, str] = {cure: _worded_cure(cure) for cure in problem.cures}
            cure = choose(words("new.cure"), choices | {None: words("new.answer_again")}, next(iter(choices), None))
            if cure is None:
                return False
            draft.rules[cure.option] = cure.value
        else:
            console.warn(replace(warning, place=None) for warning in verified.warnings)
            return True


def _worded_cure(cure: Cure) -> str:
    return words("new.cure_answer", label=catalogue("options")[cure.option]["label"], answer=worded(*cure))


def _ask_notes(draft: Draft) -> None:
    stances = {stance: words(f"new.note_{stance}") for stance in ("alone", "beside", "replaces")}
    topics = {topic: catalogue("options")["topics"][topic] for topic in TOPICS}
    while text := ask_text(words("new.note")):
        stance = choose(words("new.note_stands"), stances)
        draft.notes.append(
            text if stance == "alone" else {stance: choose(words("new.note_topic"), topics), "text": text}
        )


def _ask_names(draft: Draft) -> None:
    while True:
        draft.names = ask_text(words("new.names"))
        try:
            draft.load()
            return
        except InputError as error:
            console.complain(replace(problem, place=None) for problem in error.problems)
