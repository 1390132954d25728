"""Uploaded files → work: a ruleset alone, with the files that it names, or all of them in a zip."""

import posixpath
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from rulegen.problems import InputError, Problem
from rulegen.ruleset import load_upload, read_tree
from rulegen.ruleset.limits import FILES
from rulegen.ruleset.sources.files import YAML_SUFFIXES
from rulegen.web import archive
from rulegen.web.store import Store
from rulegen.web.work import Work


def opened(upload: Mapping[str, bytes], store: Store) -> Work:
    """Raises `InputError` for a ruleset that cannot be read. One that cannot be printed is opened, to be mended."""
    files = _files_in(upload)
    name = _main_file(files)
    tree = read_tree(files[name], name)
    try:
        load_upload(files, name)
    except InputError as error:
        raise InputError(*_explained(error.problems)) from None
    return Work(name, tree, {path: store.put(data) for path, data in files.items()})


def _files_in(upload: Mapping[str, bytes]) -> dict[str, bytes]:
    zips = [data for name, data in upload.items() if name.lower().endswith(".zip")]
    if zips and len(upload) > 1:
        raise InputError(Problem("page.open.zip_alone"))
    return archive.unpacked(zips[0]) if zips else {archive.tidy_path(name): data for name, data in upload.items()}


def _main_file(files: Mapping[str, bytes]) -> str:
    """The first ruleset that no other extends. A lone file is tried whatever its name."""
    rulesets = [name for name in files if name.lower().endswith(YAML_SUFFIXES) or len(files) == 1]
    if not rulesets:
        raise InputError(Problem("page.open.no_ruleset"))
    if len(rulesets) > FILES:
        raise InputError(Problem("page.open.many_rulesets", {"limit": FILES}))
    if len(rulesets) == 1:
        return rulesets[0]
    parents = {_extended(name, files[name]) for name in rulesets}
    children = [name for name in rulesets if parents.isdisjoint({name, posixpath.splitext(name)[0]})]
    return (children or rulesets)[0]


def _extended(name: str, data: bytes) -> str | None:
    with suppress(InputError):
        if isinstance(written := read_tree(data, name).get("extends"), str):
            return posixpath.normpath(posixpath.join(posixpath.dirname(name), written.replace("\\", "/")))
    return None


def _explained(problems: tuple[Problem, ...]) -> list[Problem]:
    """A browser hands over only the files that were chosen, so the cure for a missing one differs here."""
    missing = [str(problem.values["file"]) for problem in problems if problem.kind == "reading.file.missing"]
    if parents := [name for name in missing if PurePosixPath(name).suffix.lower() in YAML_SUFFIXES]:
        return [Problem("page.open.no_parent", {"file": parents[0]})]
    if parents := [str(each.values["word"]) for each in problems if _is_a_missing_parent(each)]:
        return [Problem("page.open.no_parent", {"file": parents[0]})]
    others = [problem for problem in problems if problem.kind != "reading.file.missing"]
    absent = Problem("page.open.missing", {"file": missing[0], "n": len(missing)}) if missing else None
    return [absent, *others] if absent else others


def _is_a_missing_parent(problem: Problem) -> bool:
    """`extends: hytta` names `hytta.yaml`, unless it is a misspelt preset."""
    return problem.kind == "reading.unknown_preset" and not problem.values["hint"]
