"""Rulesets of a usual size and of ten times that, a class, and a deck of large photos."""

from collections.abc import Callable
from pathlib import Path

_HEAD = "extends: hopp-i-havet\n"
_EXAMPLE = """\
  - hands: {Du: [7C, 7H, KD], Kari: [2C, 5H], Ola: [7D, 4S]}
    stock: [7S]
    steps: [{ask: Ola, for: 7, gets: [7D]}, {ask: Kari, for: 7, lays: [7], next: Du}]
"""


def _examples(count: int) -> str:
    return f"{_HEAD}examples:\n{_EXAMPLE * count}"


def _notes(count: int) -> str:
    sentence = "Den som **vinner**, slipper oppvasken, og den som taper, stokker neste gang. "
    return f"{_HEAD}notes:\n" + "".join(f"  - Regel {number}. {sentence * 3}\n" for number in range(count))


def _cards(count: int, member: str = "Kort {0}") -> str:
    families = "".join(
        f"    Familie {first // 4}: [{', '.join(member.format(card) for card in range(first, first + 4))}]\n"
        for first in range(0, count, 4)
    )
    return f"{_HEAD}players: 2-4\nrules: {{deal: 4}}\ndeck:\n  families:\n{families}"


USUAL_SIZES: dict[str, tuple[Callable[[int], str], int]] = {
    "examples": (_examples, 5),
    "notes": (_notes, 10),
    "cards": (_cards, 24),
}


def write_class(folder: Path) -> Path:
    """Twelve pairs of words for 30 pupils."""
    words = Path(__file__).resolve().parents[1] / "docs" / "teachers" / "gloser.xlsx"
    (folder / words.name).write_bytes(words.read_bytes())
    names = ", ".join(f"Elev {number}" for number in range(1, 31))
    path = folder / "class.yaml"
    path.write_text(
        f"deck: {{file: {words.name}}}\nplayers: 2-4\nnames: [{names}]\nrules: {{rounds: 3}}\n", encoding="utf-8"
    )
    return path


def write_photo_deck(folder: Path, photos: int = 32) -> Path:
    """Photos of 12 megapixels, each different, with detail at every scale so that they compress as real ones do."""
    from PIL import Image

    for number in range(photos):
        layers = [Image.effect_noise((4000 // scale, 3000 // scale), 60).resize((4000, 3000)) for scale in (4, 16, 64)]
        Image.merge("RGB", layers).save(folder / f"{number}.jpg", quality=90)
    path = folder / "photos.yaml"
    path.write_text(_cards(photos, "{{name: Kort {0}, image: {0}.jpg}}"), encoding="utf-8")
    return path
