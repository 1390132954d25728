"""Make the files under templates/fonts/ from the original static fonts.

Usage: python scripts/trim_fonts.py FOLDER

FOLDER holds, at any depth, the TTF files of the npm packages @expo-google-fonts/source-sans-3, baloo-2, crimson-pro,
dm-serif-display, berkshire-swash and noto-emoji.
"""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parents[1] / "templates" / "fonts"

CORE = {*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "‐‑–—‘’‚“”„‹›…•−€→♣♦♥♠\u2009\u202f")}
# Latin with all its extensions, Greek, Cyrillic, punctuation, currencies, arrows, mathematics and shapes.
WIDE = {*CORE, *range(0x100, 0x530), *range(0x1E00, 0x1F00), *range(0x2000, 0x2800)}

_STYLES = {"Regular": "400Regular", "Bold": "700Bold", "Italic": "400Regular_Italic", "Bold Italic": "700Bold_Italic"}
# Some of the licences reserve the original names for the untrimmed fonts.
FAMILIES = {
    "Rulegen Text": {style: f"SourceSans3_{stem}" for style, stem in _STYLES.items()},
    "Rulegen Book": {style: f"CrimsonPro_{stem}" for style, stem in _STYLES.items()},
    "Rulegen Display": {"Bold": "Baloo2_700Bold"},
    "Rulegen Title": {"Bold": "DMSerifDisplay_400Regular"},
    "Rulegen Festive": {"Bold": "BerkshireSwash_400Regular"},
}
ENLARGED = {"Rulegen Book": 1.08}  # so that 11 pt reads as large in one text face as in the other


def trimmed(source: Path, characters: Iterable[int], features: list[str]) -> TTFont:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(layout_features=features, hinting=False, notdef_outline=True, name_IDs=[0, 13, 14])
    options.drop_tables += ["STAT", "BASE", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    return font


def save(font: TTFont, family: str, style: str) -> None:
    file_name = f"{family}-{style}".replace(" ", "")
    for name_id, name in {1: family, 2: style, 3: file_name, 4: f"{family} {style}", 6: file_name}.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font["OS/2"].usWeightClass = 700 if "Bold" in style else 400
    font.save(FONTS / f"{file_name}.ttf")


def characters_of(font: TTFont) -> str:
    return "".join(map(chr, sorted(font.getBestCmap())))


def measures_of(font: TTFont) -> dict[str, Any]:
    """In thousandths of the font's size."""
    scale = 1000 / font["head"].unitsPerEm
    widths = {chr(code): round(font["hmtx"][glyph][0] * scale) for code, glyph in sorted(font.getBestCmap().items())}
    return {"capital": round(font["glyf"][font.getBestCmap()[ord("H")]].yMax * scale), "widths": widths}


def main(folder: Path) -> None:
    metrics: dict[str, Any] = {"families": {family: {} for family in FAMILIES}}
    for family, styles in FAMILIES.items():
        for style, stem in styles.items():
            source = next(folder.rglob(f"{stem}.ttf"))
            # No ligatures: a glyph without a character of its own is not accessible.
            core, wide = trimmed(source, CORE, ["kern"]), trimmed(source, WIDE, ["kern", "mark", "mkmk"])
            for font, name in ((core, family), (wide, f"{family} Wide")):
                font["head"].unitsPerEm = round(font["head"].unitsPerEm / ENLARGED.get(family, 1))
                save(font, name, style)
            if "Italic" not in style:  # beyond the core, every face is measured as the text face
                metrics["families"][family][style] = measures_of(wide if family == "Rulegen Text" else core)
            metrics.setdefault("core", characters_of(core))
    source = next(folder.rglob("NotoEmoji_500Medium.ttf"))
    emoji = trimmed(source, TTFont(source).getBestCmap(), ["ccmp"])
    save(emoji, "Rulegen Emoji", "Regular")
    metrics["emoji"] = characters_of(emoji)
    (FONTS / "metrics.json").write_text(json.dumps(metrics, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
