from pathlib import Path

import pytest

from rulegen.cli import watch
from tests.commands import run


@pytest.fixture
def watched(monkeypatch):
    """Runs `build --watch`, and takes the next step of a generator each time that the command has waited in vain."""

    def run_watching(steps, *arguments, file="hytta.yaml"):
        naps = 0

        def nap(seconds):
            nonlocal naps
            naps += 1
            if naps % 4 == 0 and next(steps, "done") == "done":
                raise KeyboardInterrupt

        monkeypatch.setattr(watch, "sleep", nap)
        return run("build", file, "--watch", "--format", "md", *arguments)

    return run_watching


def sheet():
    return Path("output/hytta/rules.md").read_text(encoding="utf-8")


def test_it_follows_the_parent_and_outlives_a_bad_save(write, watched):
    write("slekt/base.yaml", "extends: hopp-i-havet\ntitle: Første")
    write("hytta.yaml", "extends: slekt/base.yaml")

    def steps():
        assert "Første" in sheet()
        yield write("slekt/base.yaml", "extends: hopp-i-havet\ntitle: Den andre")
        assert "Den andre" in sheet()
        yield write("slekt/base.yaml", "extends: hopp-i-havet\ntitel: Feil")
        assert "Den andre" in sheet()
        yield Path("slekt/base.yaml").unlink()
        yield write("slekt/base.yaml", "extends: hopp-i-havet\ntitle: Tredje")
        assert "Tredje" in sheet()
        yield

    outcome = watched(steps())
    assert (outcome.status, outcome.stderr.count("Wrote"), outcome.stderr.count("Changed at")) == (130, 3, 4)
    assert "base.yaml:2" in outcome.stderr


def test_it_can_begin_with_a_file_whose_parent_is_not_there_yet(write, watched):
    write("hytta.yaml", "extends: base.yaml")

    def steps():
        yield write("base.yaml", "extends: hopp-i-havet\ntitle: Endelig")

    watched(steps())
    assert "Endelig" in sheet()


def test_it_follows_templates_and_not_its_own_output(write, watched):
    write("hytta.yaml", "extends: hopp-i-havet")
    Path("output").mkdir()

    def steps():
        yield write("style.css", "h1 { color: red }")
        yield

    assert watched(steps(), "--templates", ".").stderr.count("Wrote") == 2


@pytest.mark.parametrize(("flag", "name"), [("--theme", "art/mascot.svg"), ("--templates", "documents/shared/a.css")])
def test_it_follows_files_deep_in_a_theme_or_templates(write, watched, flag, name):
    write("hytta.yaml", "extends: hopp-i-havet")
    write("mine/theme.toml", "")
    write(f"mine/{name}", "")

    def steps():
        yield write(f"mine/{name}", " ")
        yield

    assert watched(steps(), flag, "mine", "--only", "summary").stderr.count("Wrote") == 2


def test_it_follows_a_table_and_a_file_of_names(write, watched):
    pairs = "Norsk,Engelsk\n" + "".join(f"ord{number},word{number}\n" for number in range(12))
    write("gloser.csv", pairs)
    write("klasse.txt", "Åse\nOla\n")

    def steps():
        yield write("gloser.csv", pairs + "hund,dog\n")
        assert "dog" in Path("output/gloser/answer-key.md").read_text(encoding="utf-8")
        yield write("klasse.txt", "Åse\nOla\nBjørn\n")
        assert "Bjørn" in Path("output/gloser/scoreboard.md").read_text(encoding="utf-8")

    assert watched(steps(), "--names", "klasse.txt", file="gloser.csv").stderr.count("Wrote") == 3


def test_it_follows_a_missing_file_in_another_folder(write, watched):
    write("hytta.yaml", "extends: hopp-i-havet\nnames: lister/klasse.txt")
    Path("lister").mkdir()

    def steps():
        yield write("lister/klasse.txt", "Åse\nOla\n")

    watched(steps())
    assert "Åse" in sheet()
