"""Fills the page's templates. Everything in them is escaped, and `t` gives a message in the page's language."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulegen.messages import message
from rulegen.resources import TEMPLATES


@cache
def _templates(language: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "web" / "html"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(language=language, t=lambda key, **values: message(f"page.{key}", language, **values))
    return environment


def fill(template: str, language: str, /, **values: object) -> str:
    return _templates(language).get_template(template).render(values)
