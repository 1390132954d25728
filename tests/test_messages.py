from string import Formatter

import pytest

from rulegen.messages import LANGUAGES, catalogue, message
from rulegen.resources import TEMPLATES

AREAS = sorted({path.stem for path in (TEMPLATES / "messages").glob("*/*.toml")})


def placeholders(table, prefix=""):
    """Each message's key → its placeholders. A singular may spell out its number."""
    found = {}
    for key, entry in table.items():
        if isinstance(entry, dict):
            found |= placeholders(entry, f"{prefix}{key}.")
        else:
            names = {name for _, name, _, _ in Formatter().parse(entry) if name is not None}
            found[prefix + key] = names - {"n"} if key == "one" else names
    return found


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_messages_and_placeholders(area, language):
    assert placeholders(catalogue(area, language)) == placeholders(catalogue(area, "en"))


def test_a_value_is_never_read_as_a_placeholder():
    assert message("writing.exists", path="{0} %s {path}").startswith("{0} %s {path} is there")


def test_the_number_chooses_the_form():
    assert [message("commands.build.pages", "nb", n=n) for n in (1, 2)] == ["1 side", "2 sider"]
