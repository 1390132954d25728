#!/bin/sh
# Write the lock files from pyproject.toml, for every system. Needs uv. Pass --upgrade to take newer versions.
set -eu
cd "$(dirname "$0")/.."
compile() { uv pip compile pyproject.toml --universal --python-version 3.11 --no-header --no-annotate --quiet "$@"; }
compile --extra test --output-file requirements/test.txt "$@"
compile --constraints requirements/test.txt --output-file requirements/run.txt "$@"
