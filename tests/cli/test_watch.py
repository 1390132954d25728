from pathlib import Path

import pytest

from rulegen.cli import watch
from tests.commands import run


@pytest.fixture
def watched(monkeypatch):
    """Runs `build --watch`, and takes the next step of a generator each time that the command has waited in vain."""

    def run_watching(steps, *arguments):
        naps = 0

        def nap(seconds):
            nonlocal naps
            naps += 1
            if naps % 4 == 0 and next(steps, "done") == "done":
                raise KeyboardInterrupt

        monkeypatch.setattr(watch, "sleep", nap)
        return run("build", "hytta.yaml", "--watch", "--format", "md", *arguments)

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
