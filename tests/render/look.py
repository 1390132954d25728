"""Pages against their stored pictures. After a wanted change: `python3 scripts/test.py --renew-pictures -k picture`."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from rulegen.render import Job, Style, page_images, render

PICTURES = Path(__file__).with_name("pictures")
WIDTH = 420  # two pixels to the millimetre
TOLERANCE = 20  # of 255, after blurring, so that a rasteriser may differ and a thin line may not


def side_by_side(jobs: list[Job], style: Style) -> Image.Image:
    *_, pdf = render(jobs, style).files.values()
    pages = [Image.open(BytesIO(page)).reduce(2) for page in page_images(pdf, width=2 * WIDTH)]
    strip = Image.new("RGB", (WIDTH * len(pages), pages[0].height))
    for number, page in enumerate(pages):
        strip.paste(page, (WIDTH * number, 0))
    return strip


def difference(drawn: Image.Image, name: str) -> int:
    stored = Image.open(PICTURES / f"{name}.png").convert("RGB")
    if stored.size != drawn.size:
        return 255
    blurred = (image.filter(ImageFilter.GaussianBlur(1.2)) for image in (stored, drawn))
    return max(most for _, most in ImageChops.difference(*blurred).getextrema())


def assert_looks_as_stored(drawn: Image.Image, name: str, request) -> None:
    if request.config.getoption("--renew-pictures"):
        few_colours = drawn.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        few_colours.save(PICTURES / f"{name}.png", optimize=True)
    path = request.getfixturevalue("tmp_path") / f"{name}.png"
    drawn.save(path)
    assert difference(drawn, name) <= TOLERANCE, f"compare {path} with the stored picture"
