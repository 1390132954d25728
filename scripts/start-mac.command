#!/bin/sh
# Double-click this on a Mac to open rulegen's page in the browser. It also runs on Linux.
run="$(dirname "$0")/run.py"

start() {
    "$@"
    status=$?
    [ $status -eq 0 ] || [ $status -eq 130 ] || stay_open $status
    exit $status
}

stay_open() {
    echo "Press Enter to close. / Trykk Enter for å lukke."
    read -r _
    exit "$1"
}

# A start from the Finder may lack the places where Homebrew, Python's installer and uv put their commands.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin:$HOME/.local/bin"
IFS=:
for folder in $PATH; do
    # Apple's own python3 is too old, and without the developer tools it only offers to install them.
    [ "$folder" = /usr/bin ] && [ "$(uname)" = Darwin ] && continue
    if "$folder/python3" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        start "$folder/python3" "$run" serve "$@"
    fi
done
command -v uv >/dev/null && start uv run "$run" serve "$@"

echo "rulegen needs Python 3.11 or later: get it from https://www.python.org/downloads/ and open this file again."
echo "rulegen trenger Python 3.11 eller nyere: hent det fra https://www.python.org/downloads/ og åpne denne filen igjen."
stay_open 3
