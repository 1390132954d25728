"""Work → the ruleset file that the command line builds, in a zip if other files go with it."""

from pathlib import PurePosixPath

from rulegen.ruleset import Ruleset, read_tree
from rulegen.web import archive
from rulegen.web.review import Review
from rulegen.web.store import Store
from rulegen.web.work import Work, file_text

_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif", ".avif", ".svg")


def saved(work: Work, review: Review, store: Store) -> tuple[str, bytes]:
    """The file's name and its bytes."""
    files = {path: data for path, digest in work.files.items() if (data := store.get(digest)) is not None}
    original = files.pop(work.name, None)
    # An opened file that was not changed keeps its comments.
    text = original if original and read_tree(original, work.name) == work.tree else file_text(work.tree).encode()
    if review.is_whole:
        used = _photo_digests(review.ruleset)
        files = {path: data for path, data in files.items() if work.files[path] in used or not _is_picture(path)}
    name = PurePosixPath(work.name)
    if not files:
        return name.name, text
    return f"{name.stem}.zip", archive.packed(
        {archive.tidy_path(path): data for path, data in ({work.name: text} | files).items()}
    )


def _is_picture(path: str) -> bool:
    return path.lower().endswith(_PICTURES)


def _photo_digests(ruleset: Ruleset | None) -> set[str]:
    """A photo that was taken off its card is not passed on."""
    if ruleset is None:
        return set()
    own = {member.photo.digest for family in ruleset.deck.families for member in family.members if member.photo}
    return own | _photo_digests(ruleset.parent)
