"""Nothing is lost."""

import errno
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rulegen.kit import Kit
from rulegen.output import write_kit, write_new_file
from rulegen.output.file_list import LIST_NAME, digest
from rulegen.problems import InputError, MachineError


def kit(rules, *names, name="game"):
    return Kit(name, {file: f"{file} by {rules}".encode() for file in names}, {}, (), rules)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name not in (LIST_NAME, ".rulegen-lock")}


@pytest.fixture
def old(tmp_path):
    earlier = kit("old", "rules.pdf", "summary.pdf", "kit.pdf")
    write_kit(earlier, tmp_path)
    return earlier


def test_sheets_that_still_match_the_rules_are_kept(tmp_path, old):
    written = write_kit(kit("old", "summary.pdf"), tmp_path)
    assert (written.files, written.removed) == ((tmp_path / "game/summary.pdf",), ())
    assert contents(written.folder) == old.files


def test_sheets_of_other_rules_are_removed_also_after_a_partial_build(tmp_path, old):
    write_kit(kit("old", "summary.pdf"), tmp_path)
    new = kit("new", "summary.pdf")
    written = write_kit(new, tmp_path)
    assert {path.name for path in written.removed} == {"rules.pdf", "kit.pdf"}
    assert contents(written.folder) == new.files


def test_stale_sheets_that_were_spared_are_removed_by_the_next_build(tmp_path, old):
    new = kit("new", "rules.pdf")
    assert write_kit(new, tmp_path, remove_stale=False).removed == ()
    assert contents(write_kit(new, tmp_path).folder) == new.files


def test_other_peoples_files_and_changed_sheets_are_never_lost(tmp_path, old):
    folder = tmp_path / "game"
    mine = {"deck.pdf": b"my deck", "summary.pdf": b"with my remarks", "rules.pdf": b"signed"}
    for name, content in mine.items():
        (folder / name).write_bytes(content)
    written = write_kit(kit("new", "rules.pdf"), tmp_path)
    assert contents(folder) == mine | {"rules.pdf": b"rules.pdf by new", "rules-kept-1.pdf": b"signed"}
    assert "kept as rules-kept-1.pdf" in written.warnings[0].worded()


@pytest.mark.parametrize("listed", ["", "{", "[1]", '{"a": 1}', "null", '[["rules.pdf"]]'])
def test_a_damaged_list_loses_nothing(tmp_path, old, listed):
    (tmp_path / "game" / LIST_NAME).write_text(listed)
    assert contents(write_kit(kit("old", "rules.pdf"), tmp_path).folder) == old.files


def test_the_list_cannot_name_a_file_outside_its_folder(tmp_path, old):
    (tmp_path / "letter.txt").write_bytes(b"mine")
    (tmp_path / "game" / LIST_NAME).write_text(json.dumps([["../letter.txt", digest(b"mine"), "old"]]))
    write_kit(kit("new", "deck.pdf"), tmp_path)
    assert (tmp_path / "letter.txt").read_bytes() == b"mine"


@pytest.mark.parametrize("linked", ["rules.pdf", LIST_NAME])
def test_a_linked_file_is_not_written_through(tmp_path, linked):
    outside = tmp_path / "letter.txt"
    outside.write_bytes(b"mine")
    (tmp_path / "out/game").mkdir(parents=True)
    (tmp_path / "out/game" / linked).symlink_to(outside)
    written = write_kit(kit("new", "rules.pdf"), tmp_path / "out")
    assert (outside.read_bytes(), written.files[0].read_bytes()) == (b"mine", b"rules.pdf by new")


@pytest.mark.parametrize("name", ["game", "..", "../other"])
def test_a_folder_that_leads_out_is_refused(tmp_path, name):
    (tmp_path / "out").mkdir()
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "out/game").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(MachineError, match="leads out of"):
        write_kit(kit("new", "rules.pdf", name=name), tmp_path / "out")
    assert {path.name for path in tmp_path.rglob("*")} == {"out", "elsewhere", "game"}


def test_out_itself_may_be_a_link(tmp_path):
    (tmp_path / "drawer").mkdir()
    (tmp_path / "out").symlink_to(tmp_path / "drawer")
    write_kit(kit("new", "rules.pdf"), tmp_path / "out")
    assert (tmp_path / "drawer/game/rules.pdf").is_file()


@pytest.mark.parametrize(
    ("failure", "raised"), [(OSError(errno.ENOSPC, ""), MachineError), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_full_disk_or_an_interruption_leaves_the_earlier_kit(tmp_path, old, monkeypatch, failure, raised):
    room = [None, None]

    def sync(descriptor):
        if not room:
            raise failure
        room.pop()

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(raised):
        write_kit(kit("new", *old.files), tmp_path)
    assert contents(tmp_path / "game") == old.files


def test_a_file_that_a_viewer_has_locked_gets_a_sentence_and_nothing_changes(tmp_path, old, monkeypatch):
    real_open = os.open

    def open_unless_locked(path, *flags, **more):
        if Path(path).name == "kit.pdf":
            raise OSError(errno.EBUSY, "busy")
        return real_open(path, *flags, **more)

    monkeypatch.setattr(os, "open", open_unless_locked)
    with pytest.raises(MachineError, match=r"kit\.pdf cannot be written\. If it is open in another program"):
        write_kit(kit("new", *old.files), tmp_path)
    assert contents(tmp_path / "game") == old.files


@pytest.mark.parametrize("in_the_viewer", ["kit.pdf", "summary.pdf"], ids=["replaced", "stale"])
def test_a_file_that_windows_lets_be_written_but_not_deleted_changes_nothing(tmp_path, old, monkeypatch, in_the_viewer):
    folder = tmp_path / "game"
    (folder / "deck.pdf").write_bytes(b"my deck")
    before = contents(folder)

    def refusing(real):
        def call(*paths):
            if Path(paths[-1]).name == in_the_viewer:
                raise PermissionError(errno.EACCES, "Access is denied")
            real(*paths)

        return call

    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(os, "replace", refusing(os.replace))
        windows.setattr(os, "unlink", refusing(os.unlink))
        new = kit("new", "rules.pdf", "deck.pdf", "box.pdf", "kit.pdf")
        with pytest.raises(MachineError, match=f"{in_the_viewer} cannot be written. If it is open"):
            write_kit(new, tmp_path)
    assert contents(folder) == before
    assert contents(write_kit(new, tmp_path).folder) == {**new.files, "deck-kept-1.pdf": b"my deck"}


def test_a_folder_in_a_files_place_changes_nothing(tmp_path, old):
    (tmp_path / "game/deck.pdf").mkdir()
    with pytest.raises(MachineError, match="a folder has that name"):
        write_kit(kit("new", "rules.pdf", "deck.pdf"), tmp_path)
    assert (tmp_path / "game/rules.pdf").read_bytes() == old.files["rules.pdf"]


KILLED_BUILD = """
import os, pathlib, sys
from rulegen.kit import Kit
from rulegen.output import write_kit

out, call, calls_left = pathlib.Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
real = getattr(os, call)
def dying(*arguments):
    global calls_left
    if (calls_left := calls_left - 1) < 0:
        os._exit(9)
    return real(*arguments)
setattr(os, call, dying)
write_kit(Kit("game", {name: f"{name} by new".encode() for name in sys.argv[4:]}, {}, (), "new"), out)
"""


@pytest.mark.parametrize(("call", "calls"), [("fsync", 2), ("replace", 0), ("replace", 2)])
def test_a_killed_build_leaves_whole_files_and_the_next_one_tidies_up(tmp_path, old, call, calls):
    assert subprocess.call([sys.executable, "-c", KILLED_BUILD, tmp_path, call, str(calls), *old.files]) == 9
    left = contents(tmp_path / "game")
    assert all(left[name] in (f"{name} by old".encode(), f"{name} by new".encode()) for name in old.files)

    newer = kit("newer", "summary.pdf")
    written = write_kit(newer, tmp_path)
    assert (contents(written.folder), written.warnings) == (newer.files, ())


def test_builds_at_once_leave_one_whole_kit(tmp_path):
    kits = [kit(f"rules {number}", "rules.pdf", "kit.pdf", f"{number}.pdf") for number in range(24)]
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(lambda each: write_kit(each, tmp_path), kits))
    assert not any(written.warnings for written in results)
    assert contents(tmp_path / "game") in [each.files for each in kits]


def test_a_new_file_replaces_neither_a_file_nor_a_dangling_link(tmp_path):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "link").symlink_to(tmp_path / "nothing")
    for name in ("file", "link"):
        with pytest.raises(InputError, match="is there already"):
            write_new_file(tmp_path / name, "new")
    assert (tmp_path / "file").read_text() == "mine"
    assert not (tmp_path / "nothing").exists()
