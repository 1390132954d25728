"""People, bubbles, signs and scores: the parts of a picture that are not cards. Each is as high as a card."""

from typing import Literal, assert_never

from rulegen.content.pictures import Arrow, Backs, Cards, Part, Person, Pile, Score, Sign, Speech, Turn
from rulegen.render.drawing.cards import HEIGHT, draw_backs, draw_cards, draw_face, draw_pile
from rulegen.render.drawing.pen import Drawing, Pen, circle, moved, n, path, rect, stamp
from rulegen.render.drawing.shapes import CROWN, STAR
from rulegen.render.measuring import text_width
from rulegen.render.theme import WHITE

_HEADS = {
    "reader": "M3.3 7.6C3.3-1.4 16.7-1.4 16.7 6L20.4 7.6Z",
    "other": "M3.2 10C1.6-1 18.4-1 16.8 10Q15 7 13 5Q8 8 3.2 8Z",
    "neighbour": "M3.2 10C1.6-1 18.4-1 16.8 10Q12 8.6 10 4.6Q8 8.6 3.2 10Z"
    "M3.4 8C-1.4 7-2.2 13-1 17C2 15.5 3.6 12 3.4 8ZM16.6 8C21.4 7 22.2 13 21 17C18 15.5 16.4 12 16.6 8Z",
}


def draw_part(pen: Pen, part: Part, *, fanned: bool) -> Drawing:
    match part:
        case Cards():
            return draw_cards(pen, part, fanned=fanned)
        case Backs():
            return draw_backs(pen, part, fanned=fanned)
        case Pile():
            return draw_pile(pen, part)
        case Arrow():
            return Drawing(12, path("M1 14H11M6.5 9.5L11 14L6.5 18.5", "none", pen.colours.main, 1.8))
        case Person():
            return Drawing(20, _person(pen, part.who))
        case Speech():
            return _speech(pen, part)
        case Turn():
            return _turn(pen, part)
        case Score():
            return _score(pen, part)
        case Sign():
            return _sign(pen, part)
        case _:
            assert_never(part)


def _person(pen: Pen, who: Literal["reader", "other", "neighbour"]) -> str:
    """All are known without colour: the reader by a cap and a star, the left neighbour by plaits and stripes."""
    ink, reader = pen.colours.ink, who == "reader"
    colour = pen.colours.accent if reader else pen.colours.main
    line = 0.45 if pen.theme.outlined else 0.7
    return (
        path("M1 28C1 14.6 19 14.6 19 28Z", *pen.solid(colour))
        + (path("M5 22.4H15M3.4 25.4H16.6", "none", pen.on(colour), 1.2) if who == "neighbour" else "")
        + circle(10, 9.6, 6.6, WHITE, ink, line)
        + path(_HEADS[who], *pen.solid(colour if reader else ink))
        + path("M7.6 9.7v.5M12.4 9.7v.5", "none", ink, 1.3)
        + path("M7.6 12.5Q10 14.8 12.4 12.5", "none", ink, 0.7)
        + (stamp(STAR, 10, 23.2, 6.6, pen.on(colour)) if reader else "")
    )


def _speech(pen: Pen, speech: Speech) -> Drawing:
    main = pen.colours.main
    x, inside = 8.0, ""
    if speech.face:
        scale = 0.8
        card = draw_face(Pen(pen.theme, pen.album, pen.unit * scale), speech.face)
        inside = moved(card.svg, x, HEIGHT * (1 - scale) / 2, scale)
        x += card.width * scale + 1.5
    if speech.says == "question":
        inside += pen.text("?", x + 5.5, 14, max(22, pen.least), main)
        x += 13
    else:
        mark, colour = ("M1 15L6 20L15 8", main) if speech.says == "yes" else ("M2 8L14 20M14 8L2 20", pen.colours.red)
        inside += moved(path(mark, "none", colour, 1.8 if pen.theme.outlined else 3), x)
        x += 20
    bubble = f"M9 0H{n(x - 5)}q5 0 5 5V23q0 5-5 5H9q-5 0-5-5V16L-1.5 13L4 10V5q0-5 5-5Z"
    return Drawing(x, path(bubble, pen.colours.tint, main, 0.45 if pen.theme.outlined else 0.7) + inside)


def _turn(pen: Pen, turn: Turn) -> Drawing:
    """Whose turn it is stands in a spotlight, about to ask. No arrow: that is for cards that move."""
    again = turn.to == "again"
    colour = pen.colours.accent if again else pen.colours.main
    light = circle(15, 14, 14, pen.colours.warm if again else pen.colours.tint, colour, 0.7)
    player = light + moved(
        _person(pen, "reader" if again else "neighbour" if turn.to == "left" else "other"), 7.2, 2.2, 0.78
    )
    player += path(
        "M25-1.5h8q2.5 0 2.5 2.5v7q0 2.5-2.5 2.5h-5l-4 3l.5-3q-2-.5-2-2.5v-7q0-2.5 2.5-2.5Z", WHITE, colour, 0.7
    )
    player += path("M26.8 2.6c0-2.8 4.6-2.8 4.6 0c0 1.6-2.3 1.5-2.3 3.2M29.1 8v.1", "none", colour, 1.3)
    if again:
        return Drawing(36, player)
    resting = moved(_person(pen, "reader"), 0, 10, 0.62)
    if turn.to == "left":  # seen from behind the reader, so that left on the paper is left at the table
        return Drawing(49, player + moved(resting, 36))
    return Drawing(51, resting + moved(player, 15))


def _score(pen: Pen, score: Score) -> Drawing:
    size = max(15, pen.least)
    x, svg = 0.0, ""

    def write(text: str, padding: float, colour: str) -> tuple[float, str]:
        width = text_width(text, size, "display") + padding
        return width, pen.text(text, x + width / 2, 18, size, colour)

    for number, count in enumerate(score.counts):
        if number and score.total is not None:
            width, sign = write("+", 2, pen.colours.muted)
            x, svg = x + width, svg + sign
        elif number:
            x += 3
        width, digits = write(str(count), 8, pen.colours.ink)
        if number in score.winners:
            svg += rect(x, 8.5, width, 19, 3, pen.colours.warm, pen.colours.accent, 1.3)
            svg += stamp(CROWN, x + width / 2, 3, 12, pen.colours.accent)
        else:
            svg += rect(x, 8.5, width, 19, 3, WHITE, pen.colours.line)
        x, svg = x + width, svg + digits
    for text in ("=", str(score.total)) if score.total is not None else ():
        width, written = write(text, 3, pen.colours.main)
        x, svg = x + width, svg + written
    return Drawing(x, svg)


def _sign(pen: Pen, sign: Sign) -> Drawing:
    main, accent, ink = pen.colours.main, pen.colours.accent, pen.colours.ink
    if sign.name == "house":
        walls = path("M4 12V27H24V12L14 3Z", pen.colours.warm, ink)
        door = path("M11 27V17H17V27Z", *pen.solid(main))
        return Drawing(28, walls + door + path("M1.5 14L14 2L26.5 14", "none", accent, 2.6))
    if sign.name == "finish":
        checks = "".join(f"M{3 + 5 * x} {2 + 5 * y}h5v5h-5Z" for x in range(4) for y in range(3) if (x + y) % 2 == 0)
        return Drawing(24, path(checks, *pen.solid(ink)) + path("M3 28V1M3 2H23V17H3", "none", ink, 1))
    handles = path("M6 4.5H1.5Q1 13 8 14M20 4.5H24.5Q25 13 18 14", "none", accent, 1.6)
    cup = path("M5.5 1H20.5C21 12 19 16.5 14.6 18V23H11.4V18C7 16.5 5 12 5.5 1Z", *pen.solid(accent))
    return Drawing(
        26, handles + cup + rect(6, 23, 14, 5, 1.2, *pen.solid(main)) + stamp(STAR, 13, 8.5, 8, pen.on(accent))
    )
