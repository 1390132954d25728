"""The wait in `build --watch`, from a save to the new rule sheet."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from processes import RULEGEN, Cost

_PATIENCE_SECONDS = 60


@contextmanager
def watching(preset: str, folder: Path, rulegen: tuple[str, ...] = RULEGEN) -> Iterator[Callable[[], Cost]]:
    """Gives a function that saves a new rule and waits for its sheet."""
    ruleset, sheet = folder / "watched.yaml", folder / "watched" / "rules.pdf"
    refills = count(1)

    def save() -> None:
        ruleset.write_text(f"extends: {preset}\nrules: {{refill: {next(refills)}}}\n", encoding="utf-8")

    def wait_until_idle() -> None:
        next(line for line in process.stderr or () if "Ctrl+C" in line)
        time.sleep(0.5)  # nobody saves the moment that a build is done

    def save_to_first_page() -> Cost:
        before, start = sheet.read_bytes(), time.perf_counter()
        save()
        while sheet.read_bytes() == before:
            if time.perf_counter() - start > _PATIENCE_SECONDS:
                raise TimeoutError("--watch did not rebuild")
            time.sleep(0.003)
        seconds = time.perf_counter() - start
        wait_until_idle()
        return Cost(seconds)

    save()
    command = [*rulegen, "build", str(ruleset), "--watch", "--out", str(folder)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            wait_until_idle()
            yield save_to_first_page
        finally:
            process.terminate()
