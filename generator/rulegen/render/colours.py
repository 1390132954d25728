"""Shades of a colour, and text that can be read on it. A colour is `#rrggbb`."""

import re
from colorsys import hls_to_rgb, rgb_to_hls

WHITE, BLACK = "#ffffff", "#000000"
_MOST_SATURATION = 0.62  # a light shade of a pure colour would glare


def read_colour(text: str) -> str:
    """From any CSS spelling. Raises `ValueError`."""
    if re.fullmatch("#[0-9a-f]{6}", text):
        return text
    from PIL import ImageColor

    return "#" + bytes(ImageColor.getrgb(text)[:3]).hex()


def shade(colour: str, lightness: float, saturation: float = _MOST_SATURATION) -> str:
    """The same hue at a lightness from 0 to 1, and at most this saturated."""
    hue, _, own_saturation = rgb_to_hls(*_channels(colour))
    channels = hls_to_rgb(hue, lightness, min(own_saturation, saturation))
    return "#" + bytes(round(channel * 255) for channel in channels).hex()


def contrast(first: str, second: str) -> float:
    """WCAG's ratio, from 1 to 21. Text needs 4.5."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def readable(colour: str, least_contrast: float = 5.6) -> str:
    """Darkened until it stands out from white. The default leaves enough for a tinted ground too."""
    darker, lightness = colour, rgb_to_hls(*_channels(colour))[1]
    while contrast(darker, WHITE) < least_contrast and lightness > 0:
        lightness = max(0, lightness - 0.02)
        darker = shade(colour, lightness, saturation=0.8)
    return darker


def text_on(colour: str) -> str:
    return WHITE if contrast(colour, WHITE) >= 4.5 else BLACK


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
