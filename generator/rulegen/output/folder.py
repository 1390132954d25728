"""Writes a kit into its folder so that nothing is lost.

Every file is first written whole under a hidden name. Only when all are there do they take the old ones' places.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from rulegen.kit import Kit
from rulegen.output.failures import explained
from rulegen.output.ledger import LEDGER, Entry, digest, is_plain_file, own_files, spelled
from rulegen.output.lock import locked
from rulegen.output.single import create
from rulegen.problems import MachineError, Problem

_DRAFT = ".rulegen-draft-"


@dataclass(frozen=True)
class Written:
    """`removed` are earlier sheets that no longer matched the rules. `warnings` include the kit's."""

    folder: Path
    files: tuple[Path, ...]
    removed: tuple[Path, ...]
    warnings: tuple[Problem, ...]


def write_kit(kit: Kit, out: Path, *, remove_stale: bool = True) -> Written:
    """Write the files into `out/NAME/`."""
    folder = out / kit.name
    with explained(folder):
        if Path(os.path.realpath(out)) not in Path(os.path.realpath(folder)).parents:
            raise MachineError(Problem("writing.leads_outside", {"path": str(folder), "out": str(out)}))
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            own = own_files(folder)
            new = {name: Entry(name, digest(content), kit.fingerprint) for name, content in kit.files.items()}
            # The list comes first and has both the old and the new, so it is true wherever the build is killed.
            with _drafts(folder, {LEDGER: spelled([*own.values(), *new.values()]), **kit.files}) as drafts:
                moved = _make_room(folder, kit.files, own)
                for target, draft in drafts.items():
                    with explained(target):
                        draft.replace(target)
            stale = [name for name in own if name not in new and own[name].fingerprint != kit.fingerprint]
            removed = tuple(folder / name for name in stale if remove_stale)
            for path in removed:
                with explained(path):
                    path.unlink(missing_ok=True)
    return Written(folder, tuple(folder / name for name in kit.files), removed, (*kit.warnings, *moved))


@contextmanager
def _drafts(folder: Path, files: Mapping[str, bytes]) -> Iterator[dict[Path, Path]]:
    """Each file's place → its content, written whole under a hidden name."""
    _remove_drafts(folder)  # those of a build that was killed
    try:
        drafts = {folder / name: folder / f"{_DRAFT}{os.getpid()}-{number}" for number, name in enumerate(files)}
        for target, draft in drafts.items():
            create(draft, files[target.name])
        yield drafts
    finally:
        _remove_drafts(folder)


def _remove_drafts(folder: Path) -> None:
    for draft in folder.glob(f"{_DRAFT}*"):
        draft.unlink(missing_ok=True)


def _make_room(folder: Path, files: Mapping[str, bytes], own: Mapping[str, Entry]) -> list[Problem]:
    """Make sure that every place can be taken before any is, and move other people's files aside."""
    taken = [folder / name for name in files if os.path.lexists(folder / name)]
    for path in taken:
        if not path.is_symlink():
            with explained(path):
                os.close(os.open(path, os.O_RDWR))  # fails for a folder, and for a file that a viewer has locked
    return [
        _move_aside(path)
        for path in taken
        if path.name not in own and not (is_plain_file(path) and path.read_bytes() == files[path.name])
    ]


def _move_aside(path: Path) -> Problem:
    places = (path.with_stem(f"{path.stem}-kept-{number}") for number in count(1))
    aside = next(place for place in places if not os.path.lexists(place))
    with explained(path):
        path.rename(aside)
    return Problem("writing.moved_aside", {"path": str(path), "name": aside.name})
