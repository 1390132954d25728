"""What `run.py` and `test.py` share. Standard library only, and this file in syntax that any Python can read."""

import sys

OLDEST = (3, 11)
NEWEST = (3, 15)  # that the locks have wheels for

if sys.version_info < OLDEST:
    sys.stderr.write(
        "rulegen needs Python 3.11 or later, and this is Python "
        + sys.version.split()[0]
        + ". Install a newer one, and run the same command with it.\n"
    )
    sys.exit(3)
