"""People, bubbles, signs and scores: the parts of a picture that are not cards. Each is as high as a card."""

from typing import Literal, assert_never

from rulegen.content.pictures import Arrow, Backs, Cards, Part, Person, Pile, Score, Sign, Speech, Turn
from rulegen.render.colours import WHITE
from rulegen.render.diagrams.canvas import Drawing, SvgCanvas, circle, moved, n, path, rect, stamp
from rulegen.render.diagrams.cards import HEIGHT, draw_backs, draw_cards, draw_face, draw_pile
from rulegen.render.diagrams.shapes import CROWN, STAR

_HEADS = {
    "reader": "M3.3 7.6C3.3-1.4 16.7-1.4 16.7 6L20.4 7.6Z",
    "other": "M3.2 10C1.6-1 18.4-1 16.8 10Q15 7 13 5Q8 8 3.2 8Z",
    "neighbour": "M3.2 10C1.6-1 18.4-1 16.8 10Q12 8.6 10 4.6Q8 8.6 3.2 10Z"
    "M3.4 8C-1.4 7-2.2 13-1 17C2 15.5 3.6 12 3.4 8ZM16.6 8C21.4 7 22.2 13 21 17C18 15.5 16.4 12 16.6 8Z",
}


def draw_part(canvas: SvgCanvas, part: Part, *, fanned: bool) -> Drawing:
    match part:
        case Cards():
            return draw_cards(canvas, part, fanned=fanned)
        case Backs():
            return draw_backs(canvas, part, fanned=fanned)
        case Pile():
            return draw_pile(canvas, part)
        case Arrow():
            return Drawing(12, path("M1 14H11M6.5 9.5L11 14L6.5 18.5", "none", canvas.colours.heading, 1.8))
        case Person():
            return Drawing(20, _person(canvas, part.who))
        case Speech():
            return _speech(canvas, part)
        case Turn():
            return _turn(canvas, part)
        case Score():
            return _score(canvas, part)
        case Sign():
            return _sign(canvas, part)
        case _:
            assert_never(part)


def _person(canvas: SvgCanvas, who: Literal["reader", "other", "neighbour"]) -> str:
    """All are known without colour: the reader by a cap and a star, the left neighbour by plaits and stripes."""
    ink, reader = canvas.colours.ink, who == "reader"
    colour = canvas.colours.accent_line if reader else canvas.colours.heading
    return (
        path("M1 28C1 14.6 19 14.6 19 28Z", *canvas.solid(colour))
        + (path("M5 22.4H15M3.4 25.4H16.6", "none", canvas.on(colour), 1.2) if who == "neighbour" else "")
        + circle(10, 9.6, 6.6, WHITE, ink)
        + path(_HEADS[who], *canvas.solid(colour if reader else ink))
        + path("M7.6 9.7v.5M12.4 9.7v.5", "none", ink, 1.3)
        + path("M7.6 12.5Q10 14.8 12.4 12.5", "none", ink, 0.7)
        + (stamp(STAR, 10, 23.2, 6.6, canvas.on(colour)) if reader else "")
    )


def _speech(canvas: SvgCanvas, speech: Speech) -> Drawing:
    main = canvas.colours.heading
    x, inside, depth = 8.0, "", 0.0
    if speech.face:
        scale = 0.8
        card = draw_face(canvas.scaled(scale), speech.face)
        inside = moved(card.svg, x, HEIGHT * (1 - scale) / 2, scale)
        x += card.width * scale + 1.5
        depth = card.below * scale
    if speech.says == "question":
        inside += canvas.text("?", x + 5.5, 14, max(22, canvas.least), main)
        x += 13
    else:
        mark, colour = (
            ("M1 15L6 20L15 8", main) if speech.says == "yes" else ("M2 8L14 20M14 8L2 20", canvas.colours.red)
        )
        inside += moved(path(mark, "none", colour, 1.8 if canvas.theme.outlined else 3), x)
        x += 20
    bubble = f"M9 0H{n(x - 5)}q5 0 5 5V{n(23 + depth)}q0 5-5 5H9q-5 0-5-5V16L-1.5 13L4 10V5q0-5 5-5Z"
    return Drawing(x, path(bubble, canvas.colours.tint, main, 0.7) + inside, depth)


def _turn(canvas: SvgCanvas, turn: Turn) -> Drawing:
    """Whose turn it is stands in a spotlight, about to ask. No arrow: that is for cards that move."""
    again = turn.to == "again"
    colour = canvas.colours.accent_line if again else canvas.colours.heading
    light = circle(15, 14, 14, canvas.colours.warm if again else canvas.colours.tint, colour, 0.7)
    player = light + moved(
        _person(canvas, "reader" if again else "neighbour" if turn.to == "left" else "other"), 7.2, 2.2, 0.78
    )
    player += path(
        "M25-1.5h8q2.5 0 2.5 2.5v7q0 2.5-2.5 2.5h-5l-4 3l.5-3q-2-.5-2-2.5v-7q0-2.5 2.5-2.5Z", WHITE, colour, 0.7
    )
    player += path("M26.8 2.6c0-2.8 4.6-2.8 4.6 0c0 1.6-2.3 1.5-2.3 3.2M29.1 8v.1", "none", colour, 1.3)
    if again:
        return Drawing(36, player)
    resting = moved(_person(canvas, "reader"), 0, 10, 0.62)
    if turn.to == "left":  # seen from behind the reader, so that left on the paper is left at the table
        return Drawing(49, player + moved(resting, 36))
    return Drawing(51, resting + moved(player, 15))


def _score(canvas: SvgCanvas, score: Score) -> Drawing:
    size = max(15, canvas.least)
    x, svg = 0.0, ""

    def write(text: str, padding: float, colour: str) -> tuple[float, str]:
        width = canvas.measurer.width(text, size, "card") + padding
        return width, canvas.text(text, x + width / 2, 18, size, colour)

    for number, count in enumerate(score.counts):
        if number and score.total is not None:
            width, sign = write("+", 2, canvas.colours.muted)
            x, svg = x + width, svg + sign
        elif number:
            x += 3
        width, digits = write(str(count), 8, canvas.colours.ink)
        if number in score.winners:
            svg += rect(x, 8.5, width, 19, 3, canvas.colours.warm, canvas.colours.accent_line, 1.3)
            svg += stamp(CROWN, x + width / 2, 3, 12, canvas.colours.gold)
        else:
            svg += rect(x, 8.5, width, 19, 3, WHITE, canvas.colours.line)
        x, svg = x + width, svg + digits
    for text in ("=", str(score.total)) if score.total is not None else ():
        width, written = write(text, 3, canvas.colours.heading)
        x, svg = x + width, svg + written
    return Drawing(x, svg)


def _sign(canvas: SvgCanvas, sign: Sign) -> Drawing:
    main, accent, ink = canvas.colours.heading, canvas.colours.accent_line, canvas.colours.ink
    if sign.name == "house":
        walls = path("M4 12V27H24V12L14 3Z", canvas.colours.warm, ink)
        door = path("M11 27V17H17V27Z", *canvas.solid(main))
        return Drawing(28, walls + door + path("M1.5 14L14 2L26.5 14", "none", accent, 2.6))
    if sign.name == "finish":
        checks = "".join(f"M{3 + 5 * x} {2 + 5 * y}h5v5h-5Z" for x in range(4) for y in range(3) if (x + y) % 2 == 0)
        return Drawing(24, path(checks, *canvas.solid(ink)) + path("M3 28V1M3 2H23V17H3", "none", ink, 1))
    accent = canvas.colours.gold
    handles = path("M6 4.5H1.5Q1 13 8 14M20 4.5H24.5Q25 13 18 14", "none", accent, 1.6)
    cup = path("M5.5 1H20.5C21 12 19 16.5 14.6 18V23H11.4V18C7 16.5 5 12 5.5 1Z", *canvas.solid(accent))
    return Drawing(
        26, handles + cup + rect(6, 23, 14, 5, 1.2, *canvas.solid(main)) + stamp(STAR, 13, 8.5, 8, canvas.on(accent))
    )
