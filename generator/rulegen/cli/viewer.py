"""`build --open`"""

import os
import subprocess
import sys
from pathlib import Path

from rulegen.cli import console
from rulegen.output import Written
from rulegen.problems import Problem


def main_file(written: Written) -> Path:
    """The kit, or the only file, or else the folder."""
    kits = [path for path in written.files if path.stem == "kit"]
    files = kits or written.files
    return files[0] if len(files) == 1 else written.folder


def show_in_viewer(path: Path) -> None:
    """The files are written by now, so a machine without a viewer gets a warning and no error."""
    # click.launch says nothing when there is no viewer, and leaves it to die with Ctrl+C in --watch.
    try:
        if sys.platform == "win32":
            os.startfile(path.resolve())
        else:
            command = ["open" if sys.platform == "darwin" else "xdg-open", str(path.resolve())]
            quiet = subprocess.DEVNULL
            subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    except OSError:
        console.warn([Problem("commands.build.no_viewer", {"path": str(path)})])
