"""Make templates/art/art.zip: the colour pictures, and their names.

Usage: python scripts/pack_art.py FOLDER

FOLDER holds these npm packages in its node_modules, as `npm install` leaves them:
@iconify-json/fluent-emoji-flat@1.2.6, flag-icons@7.6.0 and emojibase-data@17.0.0.
"""

import json
import re
import sys
from base64 import b64encode
from collections import defaultdict
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from PIL import Image
from resvg_py import svg_to_bytes

from rulegen.images.art import ARCHIVE, NAMED_IN, bare, member_of, without_skin_tone

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{}">{}</svg>'
# WeasyPrint draws these wrongly, and a coat of arms slowly. Such a picture is stored as pixels.
NOT_FOR_WEASYPRINT = re.compile(r"<(filter|marker|mask|linearGradient|radialGradient)\b")
LONGEST_FLAG = 20_000
LETTERS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "qCurveTo": "q", "closePath": "z"}


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def symbol_of(codes: str) -> str:
    return bare("".join(chr(int(code, 16)) for code in codes.split("-")))


def drawable(body: str, width: int, height: int, *, as_pixels: bool = False) -> str:
    """The shapes, or where need be an image of them."""
    if not (as_pixels or NOT_FOR_WEASYPRINT.search(body)):
        return body
    png = svg_to_bytes(SVG.format(f"0 0 {width} {height}", body), width=560, skip_system_fonts=True)
    file = BytesIO()
    Image.open(BytesIO(png)).quantize(32).save(file, "PNG", optimize=True)
    address = f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
    return f'<image width="{width}" height="{height}" href="{address}"/>'


def without_arcs(outline: str) -> str:
    """WeasyPrint draws an arc roughly, in thrice a curve's time. Points are rounded to 1/100, 0.02 mm on a card."""
    parse_path(outline, pen := RecordingPen())
    text, last, here, start = "", "", (0, 0), (0, 0)
    for step, exact in pen.value:
        points = [(round(x * 100), round(y * 100)) for x, y in exact]
        letter, numbers = LETTERS.get(step, ""), [point[axis] - here[axis] for point in points for axis in (0, 1)]
        if letter in "lcq" and not any(numbers):
            continue
        text += letter * (letter != last or letter == "m") + "".join(f" {number / 100:g}" for number in numbers)
        here = points[-1] if points else start
        last, start = letter, here if letter == "m" else start
    return re.sub(r"(?<=[a-z]) | (?=-)", "", re.sub(r"(?<![\d.])0\.", ".", text))


def flat(body: str) -> str:
    """Without shadows, and with each gradient's middle colour, as the other emoji are drawn."""
    for name, gradient in re.findall(r'<linearGradient id="(\w+)"(.*?)</linearGradient>', body):
        colours = re.findall(r'stop-color="(#\w+)"', gradient)
        body = body.replace(f"url(#{name})", colours[len(colours) // 2])
    body = re.sub(r' filter="[^"]*"|<(linearGradient|filter)\b.*?</\1>', "", body).replace("<defs></defs>", "")
    return re.sub(r'(?<= d=")[^"]*', lambda outline: without_arcs(outline[0]), body)


def emoji(package: Path) -> dict[str, str]:
    icons = read_json(package / "icons.json")["icons"]
    names = read_json(package / "chars.json")
    bodies = {symbol_of(codes): icons[name]["body"] for codes, name in names.items() if name in icons}
    return {symbol: drawable(flat(body), 32, 32) for symbol, body in bodies.items()}


def flag_code(symbol: str) -> str:
    """`no` from regional indicators, `gb-sct` from tags, and nothing from any other symbol."""
    letters = "".join(chr(ord(each) - 0x1F1E6 + ord("a")) for each in symbol if 0x1F1E6 <= ord(each) <= 0x1F1FF)
    tags = "".join(chr(ord(each) - 0xE0000) for each in symbol if 0xE0061 <= ord(each) <= 0xE007A)
    return f"{tags[:2]}-{tags[2:]}" if tags else letters


def flags(package: Path, symbols: list[str]) -> dict[str, str]:
    """In the emoji's square, and with an edge, since many flags are partly white."""
    found = {}
    for symbol in symbols:
        file = package / "flags" / "4x3" / f"{flag_code(symbol)}.svg"
        if file.is_file():
            body = re.sub(r"</?svg[^>]*>|\n *", "", file.read_text(encoding="utf-8")).replace("xlink:href", "href")
            found[symbol] = (
                '<clipPath id="cloth"><path d="M0 0h640v480H0z"/></clipPath>'
                '<g transform="translate(1 4.75) scale(.046875)">'
                f'<g clip-path="url(#cloth)">{drawable(body, 640, 480, as_pixels=len(body) > LONGEST_FLAG)}</g>'
                '<path fill="none" stroke="#777" stroke-width="3" d="M0 0h640v480H0z"/></g>'
            )
    return found


def names(package: Path, language: str) -> list[tuple[str, str, str]]:
    """Each symbol with its name and keywords, in the order of an emoji keyboard."""
    entries = [entry for entry in read_json(package / language / "data.json") if "order" in entry]
    entries.sort(key=lambda entry: entry["order"])
    return [(entry["emoji"], entry["label"], " ".join(entry.get("tags", ()))) for entry in entries]


def main(folder: Path) -> None:
    packages = folder / "node_modules"
    named = {language: names(packages / "emojibase-data", language) for language in NAMED_IN}
    pictures = emoji(packages / "@iconify-json" / "fluent-emoji-flat")
    pictures |= flags(packages / "flag-icons", [bare(symbol) for symbol, _, _ in named["en"]])
    members: dict[str, Any] = defaultdict(dict)
    for symbol in sorted(pictures, key=without_skin_tone):  # what is nearly alike packs well side by side
        members[member_of(symbol)][symbol] = pictures[symbol]
    for language, entries in named.items():
        members[f"names/{language}.json"] = [entry for entry in entries if bare(entry[0]) in pictures]
    with ZipFile(ARCHIVE, "w") as archive:
        for name, content in members.items():
            text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
            archive.writestr(ZipInfo(name), text, ZIP_DEFLATED, compresslevel=9)
    print(f"{ARCHIVE}: {len(pictures)} pictures, {ARCHIVE.stat().st_size} bytes")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
