"""Which Pango is chosen on each system, and every way in which getting one can fail."""

import hashlib
import io
import json
import os
import signal
import tarfile
import threading
import tomllib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from rulegen.cli import setup
from rulegen.pango import installing, loading
from rulegen.pango.places import System, library_in
from tests.commands import ROOT, in_terminal, posix_only, run, run_process, start_process

BUILD = ("build", "--preset", "hopp-i-havet", "--only", "summary")
FILES = {
    "linux": "libpango-1.0.so.0 libpangoft2-1.0.so.0 libharfbuzz.so.0 libharfbuzz-subset.so.0 libfontconfig.so.1",
    "darwin": "libpango-1.0.0.dylib libpangoft2-1.0.0.dylib libharfbuzz.0.dylib libharfbuzz-subset.0.dylib "
    "libfontconfig.1.dylib",
    "win32": "pango-1.0-0.dll pangoft2-1.0-0.dll harfbuzz.dll harfbuzz-subset.dll fontconfig-1.dll",
    "msys2": "libpango-1.0-0.dll libpangoft2-1.0-0.dll libharfbuzz-0.dll libharfbuzz-subset-0.dll libfontconfig-1.dll",
}


def fill(folder, platform):
    folder.mkdir(parents=True)
    for name in [*FILES[platform].split(), "libpango-1.0.a", "pangocairo-1.0-0.dll", "libharfbuzz-gobject.so.0"]:
        (folder / name).touch()
    return folder


@pytest.fixture
def no_pango(tmp_path, monkeypatch):
    """The folder in which an own copy would be made."""
    for name in ("HOME", "XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("RULEGEN_PANGO", "own")
    monkeypatch.delenv("RULEGEN_SETUP", raising=False)
    monkeypatch.chdir(tmp_path)
    return System.current().own_copy.parent


def left_in(folder):
    return [path.name for path in folder.glob("[!.]*")]


@pytest.mark.parametrize(
    ("platform", "variable", "libraries"),
    [
        ("win32", None, "AppData/Local/rulegen/*/Library/bin"),
        ("win32", "LOCALAPPDATA", "moved/rulegen/*/Library/bin"),
        ("darwin", "XDG_DATA_HOME", "Library/Application Support/rulegen/*/lib"),
        ("linux", None, ".local/share/rulegen/*/lib"),
        ("linux", "XDG_DATA_HOME", "moved/rulegen/*/lib"),
    ],
)
def test_the_own_copy_is_in_the_users_data_folder(tmp_path, platform, variable, libraries):
    system = System(platform, "arm64", {variable: str(tmp_path / "moved")}, tmp_path)
    assert system.own_libraries.relative_to(tmp_path).match(libraries)
    assert system.own_copy != system._replace(processor="x86_64").own_copy


@pytest.mark.parametrize("platform", FILES)
def test_each_library_is_known_by_its_name_on_every_system(tmp_path, platform):
    folder = fill(tmp_path / "lib", platform)
    found = [library_in(folder, name) for name in ("pango", "pangoft2", "harfbuzz", "harfbuzz-subset", "fontconfig")]
    assert [path.name for path in found] == FILES[platform].split()
    assert library_in(folder, "gobject") is library_in(tmp_path / "nowhere", "pango") is None


def test_homebrew_and_msys2_are_looked_for():
    mac, windows = (System(platform, "", {}, Path()).library_folders for platform in ("darwin", "win32"))
    assert mac[:2] == [Path("/opt/homebrew/lib"), Path("/usr/local/lib")]
    assert windows[0] == Path(r"C:\msys64\ucrt64\bin")


@pytest.mark.parametrize("platform", ["linux", pytest.param("darwin", marks=posix_only), "win32"])
def test_a_working_system_pango_comes_before_the_own_copy(tmp_path, monkeypatch, platform):
    folder = fill(tmp_path / "system", platform)
    theirs = "loader" if platform == "linux" else folder
    environ = dict.fromkeys(["WEASYPRINT_DLL_DIRECTORIES", "DYLD_FALLBACK_LIBRARY_PATH"], str(folder))
    system = System(platform, "", environ, tmp_path)

    def chosen(*, loads, **more):
        monkeypatch.setattr(loading, "_loads", lambda library: loads)
        return loading.choose_pango(system._replace(environ=environ | more))

    assert (chosen(loads=True), chosen(loads=False), chosen(loads=True, RULEGEN_PANGO="own")) == (theirs, None, None)
    own = fill(system.own_libraries, platform)
    assert (chosen(loads=True), chosen(loads=False), chosen(loads=True, RULEGEN_PANGO="own")) == (theirs, own, own)
    system.broken_system_mark.touch()
    assert chosen(loads=True) == own


def test_windows_is_told_of_the_chosen_folder_alone_and_only_during_the_import(tmp_path, monkeypatch):
    monkeypatch.setenv("WEASYPRINT_DLL_DIRECTORIES", "msys2")
    with loading._libraries_from(tmp_path):
        assert os.environ["WEASYPRINT_DLL_DIRECTORIES"] == str(tmp_path)
    assert os.environ["WEASYPRINT_DLL_DIRECTORIES"] == "msys2"


def test_setup_downloads_nothing_where_pango_works(proxy):
    outcome = run_process("setup", **proxy.environment)
    assert (outcome.status, proxy.asked.is_set(), outcome.stderr.startswith("Pango works")) == (0, False, True)


@pytest.mark.parametrize("command", [BUILD, ("serve", "--no-browser", "--port", "0")], ids=["build", "serve"])
def test_outside_a_terminal_nothing_is_downloaded_and_setup_is_named(no_pango, proxy, command):
    outcome = run_process(*command, **proxy.environment)
    assert (outcome.status, outcome.stdout, proxy.asked.is_set(), Path("output").exists()) == (3, "", False, False)
    assert "\n  rulegen setup" in outcome.stderr


@pytest.mark.parametrize("command", [("check", "--preset", "hopp-i-havet"), (*BUILD, "--format", "html")])
def test_what_makes_no_pdf_needs_no_pango(no_pango, proxy, command):
    assert (run_process(*command, RULEGEN_SETUP="yes", **proxy.environment).status, proxy.asked.is_set()) == (0, False)


@posix_only
@pytest.mark.parametrize(("typed", "downloads"), [("\n", True), ("kanskje\nJa\n", True), ("nei\n", False)])
def test_a_terminal_is_offered_the_download(no_pango, proxy, typed, downloads):
    status, shown = in_terminal(*BUILD, typed=typed, RULEGEN_MESSAGES="nb", **proxy.environment)
    assert (status, shown.count("[J/n]"), proxy.asked.is_set()) == (3, typed.count("\n"), downloads)


@pytest.mark.parametrize("online", [True, False], ids=["behind a proxy", "offline"])
def test_a_failed_download_leaves_nothing_and_says_what_to_do(no_pango, proxy, online):
    if not online:
        proxy.shutdown()
        proxy.server_close()
    outcome = run_process("setup", **proxy.environment)
    assert (outcome.status, left_in(no_pango)) == (3, [])
    assert all(cure in outcome.stderr for cure in ("online", "HTTPS_PROXY", "--format html"))
    assert "Traceback" not in outcome.stderr


@posix_only
def test_a_stopped_download_leaves_nothing_and_clears_away_a_killed_one(no_pango, proxy):
    (no_pango / "unfinished-killed/pango").mkdir(parents=True)
    proxy.answer = None
    with start_process("setup", **proxy.environment) as process:
        assert proxy.asked.wait(120)
        process.send_signal(signal.SIGINT)
        process.communicate()
    assert (process.returncode, left_in(no_pango)) == (130, [])


@pytest.fixture
def channel(tmp_path, monkeypatch):
    """A channel on this computer. It gives a function that publishes a package `pango` with no libraries."""
    folder = tmp_path / "channel/noarch"
    folder.mkdir(parents=True)
    (folder / "repodata.json").write_text('{"packages": {}}')

    def publish(*, altered=False):
        index = {"name": "pango", "version": "1.58", "build": "0", "build_number": 0, "subdir": "noarch"}
        package = folder / "pango-1.58-0.tar.bz2"
        with tarfile.open(package, "w:bz2") as archive:
            for name, value in {"index": index, "paths": {"paths": [], "paths_version": 1}}.items():
                member = tarfile.TarInfo(f"info/{name}.json")
                member.size = len(content := json.dumps(value).encode())
                archive.addfile(member, io.BytesIO(content))
        record = index | {"sha256": hashlib.sha256(package.read_bytes() + b"!" * altered).hexdigest()}
        (folder / "repodata.json").write_text(json.dumps({"packages": {package.name: record}}))

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(installing, "CHANNEL", f"http://127.0.0.1:{server.server_port}/channel")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield publish
        server.shutdown()


@pytest.mark.parametrize(
    ("published", "said"),
    [(None, "has no Pango for this system"), ({"altered": True}, "hash mismatch"), ({}, "makes no PDF")],
)
def test_a_package_that_is_missing_altered_or_useless_is_not_kept(no_pango, channel, published, said):
    if published is not None:
        channel(**published)
    outcome = run("setup")
    assert (outcome.status, left_in(no_pango)) == (3, [])
    assert said in outcome.stderr


def test_setup_replaces_a_damaged_copy_and_prefers_it_to_a_system_pango_that_fails(no_pango, channel, monkeypatch):
    channel()
    system = System.current()
    fill(system.own_libraries, "linux")
    monkeypatch.setattr(installing, "why_no_pdf", lambda: None if system.broken_system_mark.exists() else "a crash")
    assert run("setup").status == 0
    assert (left_in(no_pango), system.own_libraries.exists()) == ([system.own_copy.name], False)
    monkeypatch.setattr(setup, "_get_pango", pytest.fail)
    assert run("setup").status == 0


def test_a_data_folder_that_cannot_be_made_is_named(no_pango):
    no_pango.parent.mkdir(parents=True)
    no_pango.touch()
    outcome = run("setup")
    assert (outcome.status, f"could not be stored in {no_pango}" in outcome.stderr) == (3, True)


def test_linux_fetches_the_rattler_that_the_other_systems_depend_on():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert f"{installing.RATTLER}; sys_platform != 'linux'" in needs
