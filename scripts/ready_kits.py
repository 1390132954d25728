"""Make the ready-made kits under docs/, and the README's picture of the themes."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageFilter

from rulegen import load, verify
from rulegen.kit import BuildOptions, make_kit
from rulegen.render import page_images

DOCS = Path(__file__).resolve().parents[1] / "docs"
PRESETS = ("hopp-i-havet", "finns-i-sjon")
PICTURED = {"sea": "rules", "classic": "summary", "christmas": "tally-cards", "plain": "scoreboard"}
PAGE_WIDTH, GAP = 560, 28
TABLE, SHADOW = "#e3f0f3", "#9db8bf"


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    corners = [(GAP + at * (PAGE_WIDTH + GAP), GAP) for at in range(len(pages))]
    picture = Image.new("RGB", (GAP + len(pages) * (PAGE_WIDTH + GAP), pages[0].height + 2 * GAP), TABLE)
    for (x, y), page in zip(corners, pages, strict=True):
        picture.paste(SHADOW, (x, y + 4, x + page.width, y + page.height + 4))
    picture = picture.filter(ImageFilter.GaussianBlur(6))
    for corner, page in zip(corners, pages, strict=True):
        picture.paste(page, corner)
    return picture


def main() -> None:
    kits = {preset: make_kit(verify(load(preset=preset))).files["kit.pdf"] for preset in PRESETS}

    for preset, kit in kits.items():
        folder = DOCS / "kits" / preset
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "kit.pdf").write_bytes(kit)
    verified = verify(load(preset=PRESETS[-1], names="Åse, Bjørn, Ola, Ingebjørg"))
    pdfs = (
        make_kit(verified, BuildOptions((name,), theme=theme)).files[f"{name}.pdf"] for theme, name in PICTURED.items()
    )
    pages = [page_images(pdf, width=PAGE_WIDTH, pages=[0])[0] for pdf in pdfs]
    side_by_side([Image.open(BytesIO(page)) for page in pages]).save(DOCS / "images" / "pages.png", optimize=True)


if __name__ == "__main__":
    main()
