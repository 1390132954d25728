"""The wait in `build --watch`, from a save to the new rule sheet."""

import subprocess
import time
from pathlib import Path

from processes import RULEGEN

_PATIENCE_SECONDS = 60


def save_to_first_page(preset: str, folder: Path, runs: int) -> list[float]:
    ruleset, sheet = folder / "watched.yaml", folder / "watched" / "rules.pdf"

    def save(refill: int) -> None:
        ruleset.write_text(f"extends: {preset}\nrules: {{refill: {refill}}}\n", encoding="utf-8")

    save(1)
    waits = []
    command = [*RULEGEN, "build", str(ruleset), "--watch", "--out", str(folder)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            for refill in range(2, runs + 2):
                next(line for line in process.stderr or () if "Ctrl+C" in line)
                time.sleep(0.5)  # nobody saves the moment that a build is done
                before, start = sheet.read_bytes(), time.perf_counter()
                save(refill)
                while sheet.read_bytes() == before:
                    if time.perf_counter() - start > _PATIENCE_SECONDS:
                        raise TimeoutError("--watch did not rebuild")
                    time.sleep(0.003)
                waits.append(time.perf_counter() - start)
        finally:
            process.terminate()
    return waits
