import json
import re
from pathlib import Path, PurePosixPath, PureWindowsPath

import click
import jsonschema
import pytest
from ruamel.yaml import YAML

from rulegen.cli import new
from rulegen.cli.new import prompts
from rulegen.problems import InputError
from rulegen.ruleset import presets
from rulegen.ruleset.json_schema import schema
from tests.commands import run


def assert_fits_the_schema(path):
    as_json = json.loads(json.dumps(YAML(typ="safe").load(Path(path))))
    jsonschema.validate(as_json, schema(), jsonschema.Draft7Validator)


@pytest.fixture
def answering(write, monkeypatch):
    """Runs `new` in a terminal. An answer is typed at the first prompt that follows its cue, and else Enter."""

    def run_new(answers, *arguments):
        answers, screen, echo = list(answers), [], click.echo

        def show(text="", *stream, **how):
            screen.append(text)
            echo(text, err=True)

        def prompt(question, default=None, value_proc=str, **how):
            shown = " ".join([*screen, question])
            screen.clear()
            due = next((answer for answer in answers if answer[0] in shown), None)
            if due is None:
                return value_proc(default)
            answers.remove(due)
            choice = re.search(rf"  ([a-z])  {re.escape(due[1])}", shown)
            return value_proc(choice[1] if choice else due[1])

        with monkeypatch.context() as patch:
            patch.setattr(new, "in_terminal", lambda: True)
            for name, stand_in in {"prompt": prompt, "echo": show, "secho": show}.items():
                patch.setattr(prompts.click, name, stand_in)
            outcome = run("new", "hytta.yaml", *arguments)
        assert (outcome.status, answers) == (0, [])
        assert run("check", "hytta.yaml").status == 0
        assert_fits_the_schema("hytta.yaml")
        return outcome.stderr, json.loads(run("show", "hytta.yaml", "--json").stdout)

    return run_new


@pytest.mark.parametrize("preset", presets())
def test_outside_a_terminal_it_writes_the_usual_game_with_settings_ready_to_use(write, preset):
    assert run("new", "--from", preset).status == 0
    assert "the same way" in run("diff", preset, "house-rules.yaml").stdout
    assert_fits_the_schema("house-rules.yaml")

    text = Path("house-rules.yaml").read_text(encoding="utf-8")
    used = write("used.yaml", re.sub(r"(?m)^( *)# (?=[a-z_]+:| +-)", r"\1", text))
    assert run("check", used).status == 0
    assert json.loads(run("show", used, "--json").stdout)["names"] == ["Anna", "Ben", "Clara"]


def test_it_never_overwrites(write):
    outcome = run("new", write("hytta.yaml", "mine"), "--from", "hopp-i-havet")
    assert (outcome.status, Path("hytta.yaml").read_text()) == (2, "mine")


@pytest.mark.parametrize(
    ("arguments", "status"), [([], 2), (["--from", "no-such-game"], 2), (["nowhere/a.yaml", "--from", "go-fish"], 3)]
)
def test_a_wrong_call_writes_nothing(write, tmp_path, arguments, status):
    assert (run("new", *arguments).status, list(tmp_path.iterdir())) == (status, [])


def test_a_parent_file_is_named_from_the_new_files_folder(write):
    write("barn/.keep", "")
    run("new", "barn/hytta.yaml", "--from", write("Påske #2/base.yaml", "extends: hopp-i-havet\ntitle: Slekta"))
    assert json.loads(run("show", "barn/hytta.yaml", "--json").stdout)["title"] == "Slekta"


@pytest.mark.parametrize(
    ("folder", "parent", "written"),
    [
        (PureWindowsPath("C:/Spill/barn"), PureWindowsPath("c:/spill/Påske/base.yaml"), "../Påske/base.yaml"),
        (PureWindowsPath("//skole/felles/a"), PureWindowsPath("//skole/felles/a/base.yaml"), "base.yaml"),
        (PurePosixPath("/home/a"), PurePosixPath("/media/base"), "./../../media/base"),
    ],
)
def test_the_path_to_a_parent(folder, parent, written):
    assert new.path_from(folder, parent) == written


@pytest.mark.parametrize("parent", ["E:/x.yaml", "//skole/felles/x.yaml"])
def test_a_parent_on_another_drive_is_refused_with_what_to_do(parent):
    with pytest.raises(InputError, match=r"is on another drive than C:.Spill.*Copy it"):
        new.path_from(PureWindowsPath("C:/Spill"), PureWindowsPath(parent))


def test_a_parent_that_the_new_file_could_not_read_is_refused(write):
    table = write("gloser.csv", "Norsk,Engelsk\n" + "".join(f"ord{n},word{n}\n" for n in range(10)))
    notepads = write("regler.txt", "extends: hopp-i-havet\ntitle: Slekta")
    write("barn/.keep", "")
    for path, parent in (("a.yaml", table), ("barn/a.yaml", notepads)):
        outcome = run("new", path, "--from", parent)
        assert (outcome.status, "is neither" in outcome.stderr, Path(path).exists()) == (2, True, False)
    assert run("new", "a.yaml", "--from", notepads).status == run("check", "a.yaml").status == 0


def test_jokers_a_head_start_by_name_and_a_rule_in_our_own_words(answering):
    answers = [
        ("Who plays? (", "Åse, Bjørn, Ola"),
        ("other rules too", "Yes"),
        ("with jokers", "Yes, with 2 jokers"),
        ("get a head start", "Points for each player"),
        ("Points for Ola", "2"),
        ("equally well", "The one with the highest set"),
        ("Who starts", "Something else"),
        ("How do you play it?", "Bestemor begynner."),
        ("forget to say thank you", "You give the cards back"),
    ]
    _, ruleset = answering(answers, "--from", "hopp-i-havet")
    chosen = [ruleset["rules"][key] for key in ("jokers", "head_start", "tie", "thanks")]
    assert chosen == [2, {"Ola": 2}, "highest_set", "give_back"]
    assert ruleset["notes"] == [{"replaces": "first", "text": "Bestemor begynner."}]


def test_it_asks_and_comments_in_norwegian(answering, monkeypatch):
    monkeypatch.setenv("RULEGEN_MESSAGES", "nb")
    answers = [("Hvem vinner runden", "Den som har færrest"), ("de andre reglene også", "Ja")]
    asked, ruleset = answering(answers, "--from", "hopp-i-havet")
    assert "Den med færrest kort vinner, men" in asked
    assert not re.search(r"\b(the|you)\b", asked + Path("hytta.yaml").read_text(encoding="utf-8"))
    assert ruleset["rules"]["winner"] == "fewest_cards"


def test_answers_become_a_short_file(answering):
    _, ruleset = answering(
        [
            ("Which game", "Hopp i havet"),
            ("You draw the card you asked for", "Nothing special"),
            ("How many new cards", "Another number"),
            ("How many?", "3"),
            ("in your own words", "Husk: si takk #1"),
            ("How does it go", "It adds"),
            ("Which one?", "When you get a yes"),
            ("What do you call", "Påske: hytta"),
            ("Who plays? (", "Åse, No"),
        ]
    )
    assert (ruleset["rules"]["draw_keeps_turn"], ruleset["rules"]["refill"]) == ("never", 3)
    assert (ruleset["title"], ruleset["names"]) == ("Påske: hytta", ["Åse", "No"])
    assert ruleset["notes"] == [{"beside": "hit", "text": "Husk: si takk #1"}]
    assert "must_hold" not in Path("hytta.yaml").read_text(encoding="utf-8")


def test_what_cannot_matter_is_neither_asked_nor_written(answering):
    answers = [
        ("lay down together", "Two"),
        ("How many new cards", "None"),
        ("When is the round", "As soon as somebody"),
    ]
    asked, ruleset = answering(answers, "--from", "hopp-i-havet")
    assert "has several of them" not in asked
    assert [ruleset["rules"][key] for key in ("set_size", "refill", "ends_when")] == [2, 1, "hand_empty"]


def test_rules_that_cannot_be_printed_are_cured_by_a_choice(answering):
    answers = [
        ("has several of them", "Only one"),
        ("other rules too", "Yes"),
        ("You get what you asked for", "The player to your left"),
        ("cannot be printed", "Size of a set – Two"),
    ]
    _, ruleset = answering(answers, "--from", "hopp-i-havet")
    assert (ruleset["rules"]["set_size"], ruleset["rules"]["after_hit"]) == (2, "left")


def test_tables_are_asked_for_figure_by_figure(answering):
    answers = [
        ("other rules too", "Yes"),
        ("How many cards does each", "A number of our own"),
        ("Cards each for 2", "9"),
        ("Who wins the round", "Whoever has the most points"),
        ("each set worth", "Points of our own"),
        ("Points for K", "13"),
    ]
    _, ruleset = answering(answers, "--from", "hopp-i-havet")
    assert ruleset["rules"]["deal"] == {"2": 9, "3": 7, "4-6": 5}
    assert ruleset["rules"]["points"] == {"K": 13}


def test_a_wrong_answer_is_asked_for_again_and_the_end_of_input_writes_nothing(write, tmp_path, monkeypatch):
    monkeypatch.setattr(new, "in_terminal", lambda: True)
    outcome = run("new", "--from", "hopp-i-havet", typed="\n2\nq\n")
    assert outcome.stderr.count("Type a letter from a to c.") == 2
    assert (outcome.status, list(tmp_path.iterdir())) == (130, [])
