"""A program: `download.py CHANNEL SPEC DAY WORK PLACE` installs in WORK/pango what is to be moved to PLACE.

It prints lines of kilobytes done and in all. If it fails, its last words are the key of a message, and the reason.
"""

import asyncio
import os
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import NoReturn

import rattler
from rattler.exceptions import SolverError

_SECONDS_FOR_A_FILE = 600
_DISK_FULL = (28, 112, 122)  # the error numbers of Unix, of Windows, and of a quota


class _Reporter(rattler.InstallerReporter):
    """A package's number goes from callback to callback, as what the one before returned."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done: dict[int, int] = {}

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        return operation

    def on_download_start(self, cache_entry: int) -> int:
        return cache_entry

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self._done[download_idx] = progress
        sys.stdout.write(f"{sum(self._done.values()) // 1000} {self._total // 1000}\n")
        sys.stdout.flush()


async def _install(channel: str, spec: str, day: str, work: Path, place: Path) -> None:
    # With no authentication, so that nobody is asked to unlock a keychain for public files.
    client = rattler.Client([rattler.networking.RetryMiddleware(2)], timeout=_SECONDS_FOR_A_FILE)
    records = await rattler.solve(
        [channel],
        [spec],
        gateway=rattler.Gateway(cache_dir=work / "index", client=client),
        virtual_packages=rattler.VirtualPackage.detect(),
        exclude_newer=datetime.fromisoformat(day).replace(tzinfo=UTC),
        timestamp_policy="allow-missing",
    )
    reporter = _Reporter(sum(record.size or 0 for record in records))  # type: ignore[abstract]  # all are optional
    await rattler.install(
        records,
        work / "pango",
        cache_dir=work / "cache",
        client=client,
        execute_link_scripts=False,
        reporter=reporter,
        alternative_target_prefix=place,
    )


def main(channel: str, spec: str, day: str, work: str, place: str) -> NoReturn:
    failure = ""
    try:
        asyncio.run(_install(channel, spec, day, Path(work), Path(place)))
    except SolverError:
        failure = f"no_build: {rattler.Subdir.current()}"
    except Exception as error:  # rattler's errors have no base of their own
        reason = " ".join(str(error).split())
        disk_is_full = any(f"(os error {number})" in reason for number in _DISK_FULL)
        failure = f"{'not_stored' if disk_is_full else 'not_downloaded'}: {reason}"
    print(failure, file=sys.stderr, flush=True)
    os._exit(bool(failure))  # a thread of rattler's that is still running would crash Python's own shutdown


if __name__ == "__main__":
    main(*sys.argv[1:])
