"""The package as pip installs it, away from the checkout. Nothing is fetched."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.commands import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, *OFFLINE], check=True)


@pytest.fixture
def repository(tmp_path):
    """The working tree as a repository of its own, so that changes not yet committed are tried too."""
    folder = tmp_path / "repository"
    for name in ("generator", "templates", "rulesets"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "-m", "All"]):
        subprocess.run([*git, *command], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_does_the_main_job_from_another_folder(tmp_path, repository, source):
    site, kitchen = tmp_path / "site", tmp_path / "Påske #2 (100%)"
    if source == "wheel":
        pip("wheel", repository, "--wheel-dir", tmp_path)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{repository.as_uri()}"
    pip("install", package, "--target", site, "--no-compile")
    shutil.rmtree(repository)
    kitchen.mkdir()

    there = {"cwd": kitchen, "env": os.environ | {"PYTHONPATH": str(site)}, "text": True}
    where = "from rulegen.resources import RULESETS, TEMPLATES; print(RULESETS.parent, TEMPLATES.parent)"
    assert subprocess.check_output([sys.executable, "-c", where], **there).split() == [str(site / "rulegen")] * 2
    (command,) = site.glob("*/rulegen.exe" if sys.platform == "win32" else "bin/rulegen")
    subprocess.run([command, "build", "--preset", "finns-i-sjon"], check=True, **there)
    assert (kitchen / "output/finns-i-sjon/kit.pdf").read_bytes().startswith(b"%PDF")


def locked(name):
    return (ROOT / "requirements" / name).read_text().splitlines()


@pytest.mark.parametrize("name", ["run.txt", "test.txt"])
def test_a_lock_has_versions_only_and_meets_the_projects_needs(name):
    assert all(re.fullmatch(r"[a-z0-9-]+==[\w.]+( ; [^/@]+)?", line) for line in locked(name))
    versions = dict(line.split(" ; ")[0].split("==") for line in locked(name))
    needs = PROJECT["dependencies"] + (PROJECT["optional-dependencies"]["test"] if name == "test.txt" else [])
    for need in map(Requirement, needs):
        assert versions[canonicalize_name(need.name)] in need.specifier


@pytest.mark.parametrize(
    ("platform", "machine", "python", "extras"),
    [
        ("win32", "AMD64", "3.14", {"pi-heif", "py-rattler"}),
        ("win32", "ARM64", "3.11", {"pillow-heif", "py-rattler"}),
        ("darwin", "arm64", "3.15", {"pillow-heif", "py-rattler"}),
        ("darwin", "x86_64", "3.16", {"py-rattler"}),
        ("linux", "x86_64", "3.11", {"pi-heif"}),
        ("linux", "armv7l", "3.11", set()),
    ],
)
def test_a_heic_reader_is_asked_for_only_where_it_has_a_wheel_and_rattler_not_on_linux(
    platform, machine, python, extras
):
    system = {"sys_platform": platform, "platform_machine": machine}
    system |= {"python_version": python, "python_full_version": f"{python}.0"}
    for lines in (PROJECT["dependencies"], locked("run.txt")):
        asked = {need.name for need in map(Requirement, lines) if not need.marker or need.marker.evaluate(system)}
        assert asked & {"pi-heif", "pillow-heif", "py-rattler"} == extras


def test_no_pillow_that_refuses_avif_is_admitted():
    (pillow,) = (need for need in map(Requirement, PROJECT["dependencies"]) if need.name == "pillow")
    assert not list(pillow.specifier.filter(["11.1.0", "11.2.1"]))


def test_the_tests_run_on_the_versions_that_users_get():
    run, test = ({line.partition(" ; ")[0] for line in locked(name)} for name in ("run.txt", "test.txt"))
    assert run <= test


def test_no_pattern_has_a_possessive_group():
    """Python before 3.11.5, such as Debian 12's, matches them wrongly. An atomic group does the same job."""
    possessive = re.compile(r"(?<!\\)\)([*+?]|\{[\d,]+\})\+")
    assert [path.name for path in (ROOT / "generator").rglob("*.py") if possessive.search(path.read_text())] == []
