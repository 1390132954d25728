"""Shows a number as a spreadsheet does, by its format code (ECMA-376, part 1, 18.8.31) and the language."""

import math
import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any, TypeAlias

Locale: TypeAlias = Mapping[str, Any]  # a phrasebook's `cells`

_LONGEST_CODE = 255
_TOKEN = re.compile(
    r"""(?P<literal>"[^"]*"|\\.|\[\$[^\]]*\])
    | (?P<space>_.)
    | (?P<time>\[[hms]+\]|AM/PM|A/P|y+|m+|d+|h+|s+(?:\.0+)?)
    | (?P<unseen>\[[^\]]*\]|\*.)
    | (?P<general>General|@)
    | (?P<fraction>(?P<whole>[\#0?,]+\\?\ +)?[\#0?]+/(?P<under>[1-9][0-9]*|[\#0?]+))
    | (?P<digits>(?:[\#0?][\#0?,]*(?:\.[\#0?]*)?|\.[\#0?]+),*(?:E[-+][0\#]+)?)
    | .""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
# These built-in formats stand for the way of the reader's own country.
_LOCAL_CODES = {"mm-dd-yy": "{date}", "m/d/yy": "{date}", "m/d/yy h:mm": "{date} {time}", "h:mm": "{time}"}
_DAY_ZERO = datetime(1899, 12, 30)
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def show_number(value: float, code: str, locale: Locale) -> str:
    """A format that hides the number is not followed, since a card cannot be blank."""
    return _formatted(value, code, locale) or _general(value, locale)


def _formatted(value: float, code: str, locale: Locale) -> str:
    if code.lower() in _LOCAL_CODES:
        code = _LOCAL_CODES[code.lower()].format_map(locale)
    sections: list[list[re.Match[str]]] = [[]]
    for token in _TOKEN.finditer(code[:_LONGEST_CODE]):
        if token[0] == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    # The sections are for positive numbers, negative ones and zero, unless they have conditions of their own.
    wanted = 0 if value > 0 or re.search(r"\[[<>=]", code) else 1 if value < 0 else 2
    tokens = sections[wanted if wanted < len(sections) else 0]
    if not math.isfinite(value):
        return _general(value, locale)
    if any(token["time"] for token in tokens):
        try:
            return _moment(value, tokens, locale)
        except OverflowError:
            return _general(value, locale)
    shown = _number(abs(value), tokens, locale)
    return "-" + shown if value < 0 and tokens is sections[0] and re.search("[1-9]", shown) else shown


def _literal(token: re.Match[str]) -> str:
    text = token[0]
    if token["literal"]:
        return text[2:-1].partition("-")[0] if text[0] == "[" else text[1:-1] if text[0] == '"' else text[1]
    return " " if token["space"] else "" if token["unseen"] else text


def _number(value: float, tokens: list[re.Match[str]], locale: Locale) -> str:
    value *= 100 if any(token[0] == "%" for token in tokens) else 1
    numeric = [token for token in tokens if token["general"] or token["fraction"] or token["digits"]]
    if len(numeric) > 1 or not math.isfinite(value):  # digits in groups, as in a telephone number
        return _general(value, locale)
    parts = []
    for token in tokens:
        if token["general"]:
            parts.append(_general(value, locale))
        elif token["fraction"]:
            parts.append(_fraction(value, token["under"], mixed=bool(token["whole"])))
        else:
            parts.append(_digits(value, token[0], locale) if token["digits"] else _literal(token))
    return " ".join("".join(parts).split())


def _general(value: float, locale: Locale) -> str:
    if abs(value) < 1e15 and value == int(value):
        return str(int(value))
    rounded = f"{value:.10g}"
    return (f"{Decimal(rounded):f}" if 1e-9 <= abs(value) < 1e15 else rounded.upper()).replace(".", locale["decimal"])


def _digits(value: float, pattern: str, locale: Locale) -> str:
    pattern, _, exponent = pattern.upper().partition("E")
    whole, _, decimals = pattern.rstrip(",").partition(".")
    # A spreadsheet keeps 15 digits, and each comma at the end divides by a thousand.
    number = Decimal(f"{value:.15g}").scaleb(-3 * (len(pattern) - len(pattern.rstrip(","))))
    power = number.adjusted() if exponent and number else 0
    rounded = number.scaleb(-power).quantize(Decimal(1).scaleb(-len(decimals)), context=_EXACT)
    before, _, after = f"{rounded:,f}".partition(".")
    before = before.replace(",", locale["thousands"] if "," in whole else "").lstrip("0").zfill(whole.count("0"))
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before + (locale["decimal"] + after if after else "") + (f"E{power:+0{len(exponent)}}" if exponent else "")


def _fraction(value: float, under: str, *, mixed: bool) -> str:
    if under[0] in "#0?":
        top, bottom = Fraction(value).limit_denominator(10 ** len(under) - 1).as_integer_ratio()
    else:
        top, bottom = round(Fraction(value) * int(under)), int(under)
    if not mixed:
        return f"{top}/{bottom}"
    whole, top = divmod(top, bottom)
    return f"{whole or ''} {top}/{bottom}" if top else str(whole)


def _moment(days: float, tokens: list[re.Match[str]], locale: Locale) -> str:
    codes = [token[0].lower() for token in tokens if token["time"]]
    places = max(len(code.partition(".")[2]) for code in codes)
    seconds = round(days * 86400, places)
    # Excel takes 1900 for a leap year.
    moment = _DAY_ZERO + timedelta(days=days < 60, seconds=seconds)
    hour = (moment.hour - 1) % 12 + 1 if {"am/pm", "a/p"} & set(codes) else moment.hour

    def show(index: int) -> str:
        code = codes[index]
        if code[0] == "[":
            return str(int(seconds // {"h": 3600, "m": 60, "s": 1}[code[1]])).zfill(len(code) - 2)
        if code[0] == "a":
            return code.upper().split("/")[moment.hour >= 12]
        if code[0] == "y":
            return str(moment.year)[-2 if len(code) <= 2 else 0 :]
        if code[0] in "md" and len(code) > 2:
            name: str = locale["months"][moment.month - 1] if code[0] == "m" else locale["weekdays"][moment.weekday()]
            return name[:3] if len(code) == 3 else name
        is_minute = "h" in "".join(codes[:index][-1:]) or "s" in "".join(codes[index + 1 :][:1])
        numbers = {"m": moment.minute if is_minute else moment.month, "d": moment.day, "h": hour, "s": moment.second}
        code, _, decimals = code.partition(".")
        rest = locale["decimal"] + f"{moment.microsecond:06}"[: len(decimals)] if decimals else ""
        return str(numbers[code[0]]).zfill(min(len(code), 2)) + str(rest)

    shown = map(show, range(len(codes)))
    return "".join(next(shown) if token["time"] else _literal(token) for token in tokens).strip()
