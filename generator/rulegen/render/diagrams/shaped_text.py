"""WeasyPrint sets SVG text letter by letter, left to right. Scripts such as Arabic are laid over it as HTML."""

import re

_TAG = re.compile(r"(?s)<svg .*?</svg>|<g [^>]*>|</g>|<text data-shaped([^>]*)>([^<]*)</text>")
_MOVE = re.compile(r"translate\((\S+) (\S+)\)(?:.*scale\((\S+)\))?")


def lift_shaped_texts(svg: str, unit: float) -> tuple[str, str]:
    """The drawing without its texts that are marked `data-shaped`, and those as HTML in the same places."""
    origins = [(0.0, 0.0, unit)]
    html: list[str] = []

    def lift(tag: re.Match[str]) -> str:
        x, y, scale = origins[-1]
        if tag[0] == "</g>":
            origins.pop()
        elif tag[0].startswith("<g"):
            right, down, factor = map(float, move.groups("1")) if (move := _MOVE.search(tag[0])) else (0, 0, 1)
            origins.append((x + right * scale, y + down * scale, scale * factor))
        elif tag[2] is not None:  # and not a piece of art, which is passed over whole
            text = dict(re.findall(r'([\w-]+)="([^"]*)"', tag[1]))
            size = float(text["font-size"]) * scale
            html.append(
                f'<span style="position:absolute;left:0;top:{y + float(text["y"]) * scale - size * 0.9:.2f}mm;'
                f"transform:translate(-50%,0) translate({x + float(text['x']) * scale:.2f}mm,0);white-space:nowrap;"
                f'font:{size:.3f}mm/1.15 {text["font-family"]};color:{text["fill"]}">{tag[2]}</span>'
            )
            return ""
        return tag[0]

    return _TAG.sub(lift, svg), "".join(html)
