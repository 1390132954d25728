"""Problems in words for somebody who has never seen a ruleset file."""

from dataclasses import replace

from rulegen.messages import catalogue, message
from rulegen.problems import Problem


def plain_sentence(problem: Problem, language: str) -> str:
    """The page has words of its own for the problems whose usual message names an option, a key or a flag."""
    own = problem.kind.replace(".", "-")
    if own in catalogue("page", language)["plain"]:
        problem = replace(problem, kind=f"page.plain.{own}")
    return _as_sentence(problem.sentence(language))


def sentence_with_place(problem: Problem, language: str) -> str:
    """For a file that could not be opened, which has to be mended where it was written."""
    text = _as_sentence(problem.sentence(language))
    if problem.place is None or problem.place.line is None:
        return text
    return message("page.open.at_line", language, file=problem.place.file, line=problem.place.line, text=text)


def _as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
