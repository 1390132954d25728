"""The set-up scripts, with every program that they would start replaced by a record of the call."""

import ast
import importlib
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.commands import ROOT


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A fresh clone on a Debian machine. `failing` holds words that make a command fail."""
    monkeypatch.syspath_prepend(ROOT / "scripts")
    environment, system, commands = (
        importlib.import_module(f"bootstrap.{name}") for name in ("environment", "system", "commands")
    )
    venv = tmp_path / ".venv"
    state = SimpleNamespace(calls=[], failing=set(), user=0, environment=environment, system=system, commands=commands)

    def call(command, **how):
        state.calls.append(line := " ".join(command))
        if "-m venv" in line:
            (venv / f"lib/python3.{sys.version_info.minor}/site-packages").mkdir(parents=True, exist_ok=True)
            (venv / "python").touch()
        if "install" in line and "libpango" in line:
            state.failing.discard("import weasyprint")
        return int(any(word in line for word in state.failing))

    (tmp_path / "requirements").mkdir()
    (tmp_path / "requirements/run.txt").write_text("click==8\n")
    (tmp_path / "requirements/test.txt").write_text("click==8\npytest==9\n")
    places = {"ROOT": tmp_path, "VENV": venv, "PYTHON": venv / "python", "_RECORD": venv / "installed.txt"}
    for name, path in places.items():
        monkeypatch.setattr(environment, name, str(path))
    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(system.shutil, "which", lambda name: name in ("apt-get", "sudo", "git"))
    monkeypatch.setattr(system.os, "geteuid", lambda: state.user)
    return state


def installs(machine):
    return [Path(call.split()[-1]).name for call in machine.calls if "pip install" in call]


def test_packages_are_installed_only_when_the_lock_has_something_new(machine, tmp_path):
    for lock in ("run.txt", "run.txt", "test.txt", "run.txt", "test.txt"):
        machine.environment.prepare(lock)
    assert installs(machine) == ["run.txt", "test.txt"]
    assert sum("-m venv" in call for call in machine.calls) == 1
    (tmp_path / "requirements/run.txt").write_text("click==9\n")
    machine.environment.prepare("run.txt")
    assert installs(machine) == ["run.txt", "test.txt", "run.txt"]


def test_a_set_up_that_failed_is_done_again(machine):
    machine.failing.add("pip install")
    with pytest.raises(SystemExit, match="3"):
        machine.environment.prepare("run.txt")
    machine.failing.clear()
    machine.environment.prepare("run.txt")
    assert installs(machine) == ["run.txt", "run.txt"]


@pytest.mark.parametrize(("user", "lead"), [(0, "env"), (1000, "sudo -n env")])
def test_pango_is_installed_once_where_that_takes_no_password(machine, capsys, user, lead):
    machine.user, machine.failing = user, {"import weasyprint"}
    machine.environment.prepare("run.txt")
    assert machine.environment.prepare_pango()
    assert f"Installing it with: {lead}" in capsys.readouterr().err
    machine.calls.clear()
    assert (machine.environment.prepare_pango(), machine.calls) == (True, [])


def test_where_it_takes_a_password_the_commands_are_printed_as_in_the_docs(machine, capsys):
    machine.user, machine.failing = 1000, {"import weasyprint", "sudo -n true"}
    machine.environment.prepare("run.txt")
    assert not machine.environment.prepare_pango()
    assert not any("apt-get" in call for call in machine.calls)
    commands = [line.split(":", 1)[1].strip() for line in capsys.readouterr().err.splitlines()[-4:]]
    docs = (ROOT / "docs/install.md").read_text(encoding="utf-8").replace("`", "")
    assert [command for command in commands if f"| {command} |" in docs] == commands


def test_the_test_command_gets_chromium_runs_every_check_and_names_those_that_fail(machine):
    machine.failing.add("mypy")
    with pytest.raises(SystemExit, match=r"^Failed: mypy$"):
        machine.commands.test(["-k", "output"])
    assert any(call.endswith("--no-install-recommends chromium") for call in machine.calls)
    assert machine.calls[-1].endswith("-m pytest -n auto -k output")


@pytest.mark.parametrize("script", ["run.py", "test.py"])
def test_an_old_python_gets_a_sentence(script):
    path = ROOT / "scripts" / script
    for file in (path, path.parent / "bootstrap/__init__.py"):
        tree = ast.parse(file.read_text(encoding="ascii"), feature_version=(3, 4))
        assert not any(isinstance(node, ast.JoinedStr | ast.FunctionDef) for node in ast.walk(tree))
    as_old = f"import sys; sys.version_info = (3, 10); exec(open({script!r}).read())"
    done = subprocess.run([sys.executable, "-c", as_old], cwd=path.parent, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (3, 1)
    assert "needs Python 3.11 or later" in done.stderr
