"""The JSON Schema of a ruleset file, for completion in editors. It describes the plain spelling of everything."""

from collections.abc import Sequence
from typing import Any, TypeAlias, get_args

from rulegen.content.look import document_names, themes
from rulegen.engine import OPTIONS, Option
from rulegen.engine.options import MOST_JOKERS, MOST_PLAYERS
from rulegen.language import languages, phrasebook
from rulegen.messages import message
from rulegen.print_choices import PRINT_CHOICES
from rulegen.ruleset import limits
from rulegen.ruleset.model import OptionalSection
from rulegen.ruleset.reading import keys
from rulegen.ruleset.sources.files import presets

Schema: TypeAlias = dict[str, Any]

_WORD: Schema = {"type": ["string", "number"]}
_STRING: Schema = {"type": "string"}
# To an editor, `colour: #5b3a8c` has only a comment after it.
_COLOUR: Schema = {"type": ["string", "null"]}
_SWITCH: Schema = {"type": "boolean"}
_SPAN = r"^[0-9]+(-[0-9]+)?$"
_PLAYERS: Schema = {"type": ["string", "integer"], "pattern": _SPAN, "minimum": 2, "maximum": MOST_PLAYERS}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _list(item: Schema, most: int | None = None) -> Schema:
    return {"type": "array", "items": item, **({"maxItems": most} if most else {})}


def _table(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _object(names: Sequence[str], schemas: dict[str, Schema], required: Sequence[str] = ()) -> Schema:
    """Goes by the reader's own list of keys, so that a key cannot be added to one and not the other."""
    properties = {name: schemas[name] for name in names}
    if "colour" in properties:
        properties["color"] = properties["colour"]
    needs = {"required": list(required)} if required else {}
    return {"type": "object", "properties": properties, **needs, "additionalProperties": False}


def _number(least: int, most: int = limits.LARGEST_NUMBER) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _option(option: Option) -> Schema:
    cards = _either(_number(1), {"const": "all"})
    numeric = {
        "deal": _either(cards, {**_table(cards), "propertyNames": {"pattern": _SPAN}}),
        "set_size": _either(_number(2, limits.MEMBERS[-1]), {"const": "family"}),
        "refill": _either(_number(0), {"const": "deal"}),
        "points": _table(_number(0)),
        "jokers": _number(0, MOST_JOKERS),
        "head_start": _either(_number(0), _table(_number(0)), {"enum": ["none", None]}),
        "rounds": _either(_number(1, limits.ROUNDS), {"enum": ["none", None]}),
    }
    values = {"enum": list(option.choices), "default": option.default} if option.choices else numeric[option.key]
    return {"description": message(f"options.{option.key}.help"), **values}


def _deck() -> Schema:
    text = _ref("text")
    edges = {**_list({"type": "number", "minimum": 0, "maximum": 100}, 4), "minItems": 4}
    picture = {"image": _WORD, "crop": _either({"const": "whole"}, edges), "symbol": _WORD}
    facts = {**_table(text), "maxProperties": limits.FACTS}
    member = _object(keys.MEMBER, {"name": text, "text": text, "facts": facts, **picture}, ["name"])
    cards = _either(_list(_either(text, member), limits.MEMBERS[-1]), _WORD)
    family = _object(keys.FAMILY, {"name": text, "symbol": _WORD, "colour": _COLOUR, "cards": cards}, ["cards"])
    families = {**_table(_either(cards, family)), "maxProperties": limits.FAMILIES}
    deck = {
        "ranks": _ref("words"),
        "families": families,
        "file": _STRING,
        "hints": _SWITCH,
        "numbers": _SWITCH,
        "pictures": {"enum": ["by_name", "none"]},
        "pairs": _either(_SWITCH, {**_list(_WORD, 2), "minItems": 2}),
        "sheet": _WORD,
        "shape": {"enum": list(get_args(keys.TableShape))},
        "heading": _SWITCH,
        "facts": _either(_list(_WORD, limits.FACTS), _WORD),
    }
    return _either({"const": "standard"}, _object(keys.DECK, deck))


def _look() -> Schema:
    theme = {"enum": list(themes())}
    return _object(keys.LOOK, {"theme": theme, "colour": _COLOUR, "accent": _COLOUR, "logo": _STRING, "back": _STRING})


def _print() -> Schema:
    choices = {
        key: {**({"enum": list(choice.values)} if choice.values else _SWITCH), "default": choice.default}
        for key, choice in PRINT_CHOICES.items()
    }
    return _object(keys.PRINT, {**choices, "documents": _list({"enum": list(document_names())})})


def _examples() -> Schema:
    words = _ref("words")
    claims = {"gets": words, "draws": words, "lays": words, "next": _WORD, "over": _SWITCH}
    ask = {"ask": _WORD, "for": _WORD, "by": _WORD, "allowed": _SWITCH}
    step = _object(keys.STEP, {**ask, **claims, "what_if": _object(keys.CLAIMS, claims, ["draws"])}, ["ask", "for"])
    result = _object(keys.RESULT, {"hands": _table(words), "sets": _table(_number(0)), "winners": words})
    position = {"hands": _table(words), "stock": words, "laid": _table(words), "youngest": words}
    example = _object(keys.EXAMPLE, {"title": _ref("text"), **position, "steps": _list(step), "result": result})
    return _list(example, limits.EXAMPLES)


def _top() -> dict[str, Schema]:
    text, subject = _ref("text"), {"enum": list(keys.NOTE_SUBJECTS)}
    about = _either(subject, _list(subject))
    forms = list(dict.fromkeys(form for code in languages() for form in phrasebook(code).set_forms))
    set_words = _table(_object(forms, dict.fromkeys(forms, text), forms))
    shared = {"rules": _ref("rules"), "players": _PLAYERS, "examples": _ref("examples")}
    note = _object(keys.NOTE, {"text": text, "beside": about, "replaces": about, "plain": _SWITCH}, ["text"])
    return {
        **dict.fromkeys((*keys.PLAIN_TEXTS, *keys.MARKDOWN_TEXTS), text),
        **dict.fromkeys(("other_names", "see_also", "sources"), _ref("text_or_list")),
        **shared,
        "format": {"const": 1},
        "extends": {"type": "string", "examples": list(presets())},
        "hide": _list({"enum": list(get_args(OptionalSection))}),
        "language": {"enum": [*languages(), "no"]},
        "names": _either(
            _list(_WORD, limits.NAMES), _WORD, _object(keys.NAMES, {"file": _STRING, "sheet": _WORD}, ["file"])
        ),
        "terms": _object(keys.TERMS, {"call": text, "stock": text, "ask": text, "set": set_words}),
        "card_letters": {**_list(_WORD, 4), "minItems": 4},
        "deck": _deck(),
        "variants": _table(_object(keys.VARIANT, {"title": text, "text": text, **shared})),
        "notes": _list(_either(text, note), limits.NOTES),
        "look": _look(),
        "print": _print(),
    }


def _in_languages(value: Schema) -> Schema:
    return _either(value, {**_table(value), "propertyNames": {"enum": [*languages(), "no"]}})


def schema() -> Schema:
    # In draft 7, which editors know best, whatever stands beside a `$ref` is ignored.
    described = {
        key: {"description": message(f"reading.keys.{key}"), **({"allOf": [value]} if "$ref" in value else value)}
        for key, value in _top().items()
    }
    rules = _object(keys.RULES, {key: _option(option) for key, option in OPTIONS.items()})
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "rulegen ruleset",
        **_object(keys.TOP, described),
        "definitions": {
            "text": _in_languages(_WORD),
            "text_or_list": _in_languages(_ref("words")),
            "words": _either(_list(_WORD), _WORD),
            "rules": {**rules, "type": ["object", "null"]},  # `new` writes one with only comments under it
            "examples": _examples(),
        },
    }
