"""The command speaks the user's language, and colours only a console that obeys colour codes."""

import ast
import plistlib
import re
from pathlib import Path

import click
import pytest

from rulegen import user_language
from rulegen.cli import console
from rulegen.cli.app import app
from rulegen.messages import catalogue
from tests.commands import in_terminal, posix_only, run, run_process

NORWEGIAN = {"LANGUAGE": "", "LC_ALL": "nb_NO.UTF-8"}


@pytest.mark.parametrize(
    ("environ", "language"),
    [
        ({"LANG": "nb_NO.UTF-8"}, "nb"),
        ({"LANG": "nn_NO"}, "nb"),
        ({"LANG": "no_NO", "LC_ALL": ""}, "nb"),
        ({"LANG": "nb_NO", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "nb:en"}, "nb"),
        ({"LANG": "sv_SE"}, "en"),
        ({}, "en"),
    ],
)
def test_linux_says_its_language_in_variables(environ, language):
    assert user_language.system_language("linux", environ) == language


def test_a_mac_says_its_language_in_its_preferences(tmp_path):
    environ = {"HOME": str(tmp_path), "LANG": "no_NO.UTF-8"}
    assert user_language.system_language("darwin", environ) == "nb"
    (preferences := tmp_path / "Library/Preferences").mkdir(parents=True)
    for first, language in (("en-NO", "en"), ("nb-NO", "nb")):
        content = plistlib.dumps({"AppleLanguages": [first, "de"]}, fmt=plistlib.FMT_BINARY)
        (preferences / ".GlobalPreferences.plist").write_bytes(content)
        assert user_language.system_language("darwin", environ) == language


@pytest.mark.parametrize(("number", "language"), [(0x414, "nb"), (0x814, "nb"), (0x409, "en"), (0, "en")])
def test_windows_is_asked_for_its_language(monkeypatch, number, language):
    kernel = type("Kernel", (), {"GetUserDefaultUILanguage": lambda: number})
    monkeypatch.setattr("ctypes.windll", type("Libraries", (), {"kernel32": kernel}), raising=False)
    assert user_language.system_language("win32", {}) == language


@posix_only
def test_a_terminal_gets_the_systems_language_and_a_pipe_english():
    assert "Oppgi en regelfil" in in_terminal("check", **NORWEGIAN)[1]
    assert "Name a ruleset" in in_terminal("check", RULEGEN_MESSAGES="en", **NORWEGIAN)[1]
    assert "Name a ruleset" in run_process("check", **NORWEGIAN).stderr


def test_errors_reports_and_lists_are_in_the_chosen_language(write, monkeypatch):
    monkeypatch.setenv("RULEGEN_MESSAGES", "nb")
    assert run("check", write("hytta.yaml", "extends: hopp-i-havet\ntitel: A")).stderr.startswith("Feil: hytta.yaml:2")
    said = run("build", "--preset", "go-fish", "--format", "md", "--only", "summary").stderr + run("list").stdout
    assert all(words in said for words in ("Kontrollerte go-fish", "eksemp", "Lagret én fil", "Temaer"))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["build", "--help"], ["Bruk: rulegen build [VALG] [FIL]", "--out MAPPE", "Stor skrift", "Vis denne hjelpen"]),
        (["--help"], ["KOMMANDO", "Kommandoer:", "Hent Pango"]),
        (["bild"], ["Feil: Det finnes ingen kommando som heter 'bild'. Mente du 'build'?"]),
        (["simulate", "--games", "x"], ["Prøv «rulegen simulate --help»", "'x' er ikke et helt tall. "]),
    ],
)
def test_help_and_clicks_own_sentences_are_too(arguments, said):
    outcome = run_process(*arguments, RULEGEN_MESSAGES="nb")
    shown = re.sub(r"\s+", " ", outcome.stdout + outcome.stderr)
    assert [words for words in said if words not in shown] == []


def test_the_sentences_that_are_translated_are_still_clicks():
    trees = (ast.parse(file.read_bytes()) for file in Path(click.__file__).parent.glob("*.py"))
    constants = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert set(catalogue("help")["click"].values()) <= constants


def test_no_help_is_kept_for_a_flag_that_is_gone():
    for name in app.list_commands(None):
        flags = {parameter.opts[0] for parameter in app.get_command(None, name).params}
        assert catalogue("help")[name].keys() - flags == {"about"}


def test_the_classic_windows_console_gets_no_colour_codes():
    assert not console.obeys_colour_codes("win32", {})
    assert console.obeys_colour_codes("win32", {"WT_SESSION": "1"})


@posix_only
def test_an_error_is_coloured_only_where_the_console_obeys():
    classic = "from rulegen.cli import console; console.obeys_colour_codes = lambda *system: False"
    assert ["\x1b[" in in_terminal("check", prelude=prelude)[1] for prelude in ("", classic)] == [True, False]
