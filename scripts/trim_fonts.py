"""Make the files under templates/fonts/ from the original static fonts.

Usage: python scripts/trim_fonts.py FOLDER

FOLDER holds, at any depth, the TTF files of the npm packages @expo-google-fonts/source-sans-3, baloo-2 and noto-emoji.
"""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parents[1] / "templates" / "fonts"

CORE = {*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "‐‑–—‘’‚“”„‹›…•−€→♣♦♥♠\u2009\u202f")}
# Latin with all its extensions, Greek, Cyrillic, punctuation, currencies, arrows, mathematics and shapes.
WIDE = {*CORE, *range(0x100, 0x530), *range(0x1E00, 0x1F00), *range(0x2000, 0x2800)}

# The licence of Source Sans reserves its name for the untrimmed font.
FACES = {
    ("Text", "Regular"): "SourceSans3_400Regular",
    ("Text", "Bold"): "SourceSans3_700Bold",
    ("Text", "Italic"): "SourceSans3_400Regular_Italic",
    ("Text", "Bold Italic"): "SourceSans3_700Bold_Italic",
    ("Display", "Bold"): "Baloo2_700Bold",
    ("Display", "Regular"): "Baloo2_400Regular",
}
# The ink saver's text, in the core characters only.
LIGHT_FACES = {
    "Regular": "SourceSans3_300Light",
    "Bold": "SourceSans3_600SemiBold",
    "Italic": "SourceSans3_300Light_Italic",
    "Bold Italic": "SourceSans3_600SemiBold_Italic",
}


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
    font.save(FONTS / f"{file_name}.ttf")


def characters_of(font: TTFont) -> str:
    return "".join(map(chr, sorted(font.getBestCmap())))


def widths_of(font: TTFont) -> dict[str, int]:
    return {chr(code): font["hmtx"][glyph][0] for code, glyph in sorted(font.getBestCmap().items())}


def main(folder: Path) -> None:
    core, wide = {}, {}
    for (role, style), stem in FACES.items():
        source = next(folder.rglob(f"{stem}.ttf"))
        # No ligatures: a glyph without a character of its own is not accessible.
        core[role, style] = trimmed(source, CORE, ["kern"])
        wide[role, style] = trimmed(source, WIDE, ["kern", "mark", "mkmk"])
        save(core[role, style], f"Rulegen {role}", style)
        save(wide[role, style], f"Rulegen {role} Wide", style)
    for style, stem in LIGHT_FACES.items():
        light = trimmed(next(folder.rglob(f"{stem}.ttf")), CORE, ["kern"])
        light["OS/2"].usWeightClass = 700 if "Bold" in style else 400
        save(light, "Rulegen Text Saver", style)
    source = next(folder.rglob("NotoEmoji_500Medium.ttf"))
    emoji = trimmed(source, TTFont(source).getBestCmap(), ["ccmp"])
    emoji["OS/2"].usWeightClass = 400
    save(emoji, "Rulegen Emoji", "Regular")
    metrics = {
        "core": characters_of(core["Text", "Regular"]),
        "emoji": characters_of(emoji),
        "text": widths_of(wide["Text", "Regular"]),
        "bold": widths_of(wide["Text", "Bold"]),
        "display": widths_of(wide["Display", "Bold"]),
    }
    (FONTS / "metrics.json").write_text(json.dumps(metrics, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
