"""People, bubbles, signs and scores: the parts of a picture that are not cards. Each is as high as a card."""

from rulegen.content.pictures import Arrow, Backs, Cards, Part, Person, Pile, Score, Sign, Speech, Turn
from rulegen.render.colours import WHITE
from rulegen.render.diagrams.canvas import SHAPES, Drawing, SvgCanvas, circle, moved, n, path, rect, stamp
from rulegen.render.diagrams.cards import HEIGHT, draw_backs, draw_cards, draw_face, draw_pile

_WIDTHS = {"reader": 20, "other": 20, "neighbour": 21.6, "house": 28, "finish": 24, "trophy": 26}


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
            return _figure(canvas, part.who)
        case Speech():
            return _speech(canvas, part)
        case Turn():
            return _turn(canvas, part)
        case Score():
            return _score(canvas, part)
        case Sign():
            return _figure(canvas, part.name)


def _figure(canvas: SvgCanvas, name: str) -> Drawing:
    """The theme's art, with a small margin for its lines."""
    width = _WIDTHS[name]
    return Drawing(width, canvas.art(f"picture-{name}", width / 2, HEIGHT / 2, width + 2.4, HEIGHT + 2))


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
    who = "reader" if again else "neighbour" if turn.to == "left" else "other"
    player = light + moved(_figure(canvas, who).svg, 15 - 0.39 * _WIDTHS[who], 2.2, 0.78)
    player += path(
        "M25-1.5h8q2.5 0 2.5 2.5v7q0 2.5-2.5 2.5h-5l-4 3l.5-3q-2-.5-2-2.5v-7q0-2.5 2.5-2.5Z", WHITE, colour, 0.7
    )
    player += path("M26.8 2.6c0-2.8 4.6-2.8 4.6 0c0 1.6-2.3 1.5-2.3 3.2M29.1 8v.1", "none", colour, 1.3)
    if again:
        return Drawing(36, player)
    resting = moved(_figure(canvas, "reader").svg, 0, 10, 0.62)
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
            svg += stamp(SHAPES["crown"], x + width / 2, 3, 12, canvas.colours.gold)
        else:
            svg += rect(x, 8.5, width, 19, 3, WHITE, canvas.colours.line)
        x, svg = x + width, svg + digits
    for text in ("=", str(score.total)) if score.total is not None else ():
        width, written = write(text, 3, canvas.colours.heading)
        x, svg = x + width, svg + written
    return Drawing(x, svg)
