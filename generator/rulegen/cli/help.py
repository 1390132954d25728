"""Gives the commands their help, and click its own sentences, in the user's language. Both are in `help.toml`."""

import gettext
import re

import click

from rulegen.messages import catalogue
from rulegen.user_language import user_language


def describe(command: click.Command) -> None:
    """A flag's help is under the command's name, or else among the flags that several commands share."""
    texts = catalogue("help", user_language())
    own = texts[str(command.name)]
    command.help = own["about"]

    def reworded(usage: str) -> str:
        return re.sub("[A-Z]+", lambda word: texts["words"].get(word[0], word[0]), usage)

    command.options_metavar = reworded("[OPTIONS]")
    if isinstance(command, click.Group):
        command.subcommand_metavar = reworded(command.subcommand_metavar)
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            flag = parameter.opts[0]
            parameter.help = own.get(flag) or texts["shared"][flag]
        if parameter.metavar:
            parameter.metavar = reworded(parameter.metavar)


def translate_click() -> None:
    """Click asks gettext, which would want compiled catalogues. This changes the whole process."""
    if user_language() != "en":
        english, own = (catalogue("help", language)["click"] for language in ("en", user_language()))
        translations = {text: own[key] for key, text in english.items()}

        def translated(domain: str, text: str, plural: str = "", n: int = 1) -> str:
            text = text if n == 1 else plural
            return str(translations.get(text, text))

        vars(gettext).update(dgettext=translated, dngettext=translated)
