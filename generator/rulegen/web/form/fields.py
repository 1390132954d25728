"""An answer as the page sends it, and what all parts of the form need to put one into the tree."""

from collections.abc import Collection
from typing import Any, NamedTuple

from rulegen.language import find_language
from rulegen.web.work import BadRequest


class Edit(NamedTuple):
    """`field` is a control's name, such as `rule.refill` or `card.0.2.name`."""

    field: str
    value: str

    @property
    def parts(self) -> list[str]:
        return self.field.split(".")


def one_of(value: str, allowed: Collection[str]) -> str:
    if value not in allowed:
        raise BadRequest
    return value


def number_in(value: str, allowed: range) -> int:
    return int(one_of(value, [str(number) for number in allowed]))


def position(value: str, items: Collection[object]) -> int | None:
    """None for an item that an earlier click has just removed."""
    return int(value) if value in map(str, range(len(items))) else None


def table_in(tree: dict[str, Any], key: str) -> dict[str, Any]:
    """A copy, to change and `put` back."""
    return dict(tree[key]) if isinstance(tree.get(key), dict) else {}


def list_in(tree: dict[str, Any], key: str) -> list[Any]:
    """A copy. As in a file, a single value is a list of one."""
    value = tree.get(key, [])
    return list(value) if isinstance(value, list) else [value]


def put(tree: dict[str, Any], key: str, value: Any) -> None:
    """An empty value takes the key away, so that the inherited one holds again."""
    if value:
        tree[key] = value
    else:
        tree.pop(key, None)


def text_in(text: Any, language: str) -> str:
    """The version that is printed, of a text that may be given in several languages."""
    if isinstance(text, dict):
        text = text.get(_key_of(text, language), next(iter(text.values()), ""))
    return text if isinstance(text, str) else ""


def retyped(text: Any, language: str, typed: str) -> Any:
    """The text with one version replaced, and those in other languages kept."""
    if not isinstance(text, dict):
        return typed
    return {**text, _key_of(text, language): typed}


def _key_of(versions: dict[str, Any], language: str) -> str:
    return next((key for key in versions if find_language(key) == language), language)
