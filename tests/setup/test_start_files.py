"""The files to double-click. The Mac's is a shell script, and runs here among stand-ins for Python and uv."""

import os
import re
import shutil
import subprocess

import pytest

from tests.commands import ROOT, posix_only

OLD_PYTHON = "exit 1"
WORKING = '[ "$1" = -c ] || { echo "${0##*/} $*"; exit %d; }'


@posix_only
@pytest.mark.parametrize(
    ("commands", "status", "said", "stays_open"),
    [
        ({"a/python3": OLD_PYTHON, "b/python3": WORKING % 130}, 130, "python3 RUN serve", False),
        ({"a/python3": OLD_PYTHON, ".local/bin/uv": WORKING % 0}, 0, "uv run RUN serve", False),
        ({"a/python3": WORKING % 3, "a/uv": WORKING % 0}, 3, "python3 RUN serve", True),
        ({"a/python3": OLD_PYTHON}, 3, "rulegen needs Python 3.11 or later: get it from https://www.python.org", True),
    ],
)
def test_the_macs_file_finds_a_python_and_stays_open_on_an_error(tmp_path, commands, status, said, stays_open):
    script = tmp_path / "rulegen (1) på skrivebordet/start-mac.command"
    script.parent.mkdir()
    # Without the places where this computer may have a Python of its own.
    script.write_text((ROOT / "scripts" / script.name).read_text().replace(":/opt/homebrew/bin:/usr/local/bin", ""))
    for name, text in commands.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{text}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "a/dirname").symlink_to(shutil.which("dirname"))
    environment = {"PATH": f"{tmp_path}/a:{tmp_path}/b", "HOME": str(tmp_path)}
    done = subprocess.run(["/bin/sh", script], env=environment, input="\n", capture_output=True, text=True)
    assert (done.returncode, "Press Enter" in done.stdout, done.stderr) == (status, stays_open, "")
    assert done.stdout.startswith(said.replace("RUN", str(script.with_name("run.py"))))


def test_each_file_is_stored_as_its_system_needs_it():
    windows = (ROOT / "scripts/start-windows.cmd").read_bytes().decode("ascii")
    assert windows.count("\n") == windows.count("\r\n")
    assert set(re.findall(r"goto (\w+)", windows)) == set(re.findall(r"^:(\w+)", windows, re.MULTILINE))
    assert os.access(ROOT / "scripts/start-mac.command", os.X_OK)
    assert b"\r" not in (ROOT / "scripts/start-mac.command").read_bytes()
