"""Sets each problem beside the field that it is about, with its cures as buttons."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rulegen.engine import OPTIONS
from rulegen.messages import catalogue, message
from rulegen.problems import Cure, Problem
from rulegen.web.form.families import read_families
from rulegen.web.form.notes import box_of
from rulegen.web.form.questions import answer_text
from rulegen.web.form.sentences import plain_sentence
from rulegen.web.outline import Outline, Path
from rulegen.web.work import Work

_ELSEWHERE = "game"  # for what the form has no field for
_BY_KIND = {"page": "documents", "wording": "language"}


@dataclass(frozen=True)
class Button:
    """`about` names the rule that it changes."""

    field: str
    value: str
    about: str
    text: str


@dataclass(frozen=True)
class Notice:
    """One that `stops` the printing is an error, and the others are warnings."""

    text: str
    cures: tuple[Button, ...]
    stops: bool


def notices(
    work: Work, outline: Outline, errors: Iterable[Problem], warnings: Iterable[Problem], language: str
) -> dict[str, list[Notice]]:
    """By field."""
    placed: dict[str, list[Notice]] = defaultdict(list)
    for stops, problems in ((True, errors), (False, warnings)):
        for problem in problems:
            path = outline.path_of(problem)
            notice = Notice(_text(problem, path, language), _cures(problem, path, language), stops)
            if notice not in (beside := placed[_field(problem, path, work)]):
                beside.append(notice)
    return dict(placed)


def _field(problem: Problem, path: Path, work: Work) -> str:
    area = problem.kind.partition(".")[0]
    is_shared = area == "verifying" or path[:1] in (("examples",), ("variants",)) or _names_lost_family(problem)
    if is_shared and (blamed := work.blame.get(problem.kind)):
        return blamed
    match path:
        case ("rules", str(key), *_) if key in OPTIONS:
            return f"rule.{key}"
        case ("notes", int(number), *_):
            return f"note.{box_of(work.tree, number)}"
        case ("notes", *_):
            return "note.0"
        case ("deck", "families", str(key), *_) if key in (keys := [each.key for each in read_families(work.tree)]):
            return f"family.{keys.index(key)}"
        case ("terms", "call", *_):
            return "call"
        case ("names" | "title" | "players" | "deck" as key, *_):
            return key
    return f"rule.{problem.option}" if problem.option in OPTIONS else _BY_KIND.get(area, _ELSEWHERE)


def _names_lost_family(problem: Problem) -> bool:
    return problem.option == "points" and problem.kind in ("reading.unknown_family", "reading.unknown_rank")


def _text(problem: Problem, path: Path, language: str) -> str:
    match path:
        case ("examples", int(number), *_):
            return message("page.notices.example", language, n=number + 1, text=plain_sentence(problem, language))
        case ("variants", str(name), *_):
            return message("page.notices.variant", language, name=name)
    if _names_lost_family(problem):
        return message("page.notices.points", language)
    return plain_sentence(problem, language)


def _cures(problem: Problem, path: Path, language: str) -> tuple[Button, ...]:
    def leave_out(what: str, which: object) -> tuple[Button, ...]:
        return (Button(f"leave_out.{what}", str(which), "", message(f"page.notices.leave_out.{what}", language)),)

    match path:
        case ("examples", number, *_):
            return leave_out("example", number)
        case ("variants", name, *_):
            return leave_out("variant", name)
    if _names_lost_family(problem):
        return leave_out("points", "")
    return tuple(_button(cure, language) for cure in problem.cures)


def _button(cure: Cure, language: str) -> Button:
    label = catalogue("options", language)[cure.option]["label"]
    return Button(f"rule.{cure.option}", cure.value, label, answer_text(*cure, language))
