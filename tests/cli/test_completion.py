import pytest

from tests.commands import run


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("si", ["simulate"]),
        ("build --preset hopp", ["hopp-i-havet"]),
        ("check --preset hopp-i-havet --variant p", ["pairs"]),
        ("check hytta.yaml --variant p", ["pairs"]),
        ("check missing.yaml --variant p", []),
        ("show --set after_h", ["after_hit=again", "after_hit=left", "after_hit=asked"]),
        ("show --set rou", ["rounds="]),
        ("show --lang n", ["nb", "nn"]),
        ("build --only summary,s", ["summary,scoreboard"]),
        ("build --theme c", ["christmas", "classic"]),
        ("build --theme ./m", ["dir,./m"]),
        ("build --names kl", ["file,kl"]),
        ("build gl", ["file,gl"]),
        ("build --no-b", ["--no-backs"]),
        ("new --from hopp", ["hopp-i-havet"]),
    ],
)
def test_the_shell_is_offered(write, monkeypatch, line, offered):
    write("hytta.yaml", "extends: hopp-i-havet")
    monkeypatch.setenv("_RULEGEN_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"rulegen {line}")
    monkeypatch.setenv("COMP_CWORD", str(len(line.split())))
    assert [row.removeprefix("plain,") for row in run().stdout.split()] == offered
