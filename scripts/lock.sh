#!/bin/sh
# Write the lock files from pyproject.toml, for every system. Needs uv. Pass --upgrade to take newer versions.
set -eu
cd "$(dirname "$0")/.."
compile() { uv pip compile --no-header --no-annotate --quiet "$@"; }
lock() { compile pyproject.toml --universal --python-version 3.11 "$@"; }
lock --extra test --output-file requirements/test.txt "$@"
lock --constraints requirements/test.txt --output-file requirements/run.txt "$@"

# Users have no compiler, so fail unless every locked package has a wheel for each of these.
export MACOSX_DEPLOYMENT_TARGET=13.0
pythons=$(python3 -B -c '
import sys; sys.path.insert(0, "scripts"); from bootstrap import NEWEST, OLDEST
print(*(f"3.{minor}" for minor in range(OLDEST[1], NEWEST[1] + 1)))')
for system in x86_64-pc-windows-msvc aarch64-pc-windows-msvc x86_64-apple-darwin aarch64-apple-darwin \
    x86_64-manylinux_2_28 aarch64-manylinux_2_28; do
    for python in $pythons; do
        compile requirements/run.txt --no-deps --only-binary :all: --python-platform $system --python-version "$python" \
            >/dev/null || { echo "No wheels for Python $python on $system." >&2; exit 1; }
    done
done
