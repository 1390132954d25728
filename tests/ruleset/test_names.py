"""A class list, from a file or pasted."""

import pytest

from rulegen.ruleset import load
from rulegen.ruleset.importing import import_names
from tests.ruleset.reading import refused, save, shown, warned, workbook

NAMES = ("Emma Hansen", "Åse Berg", "Ola Næss")
ROWS = [name.split() for name in NAMES]
LISTS = {
    "one to a line": "\n".join(NAMES),
    "on one line": "Emma Hansen, Åse Berg og Ola Næss",
    "a row of cells": "\t".join(NAMES),
    "numbered": "Klasse 3B\n1. Emma Hansen\n\n2. Åse Berg\n3. Ola Næss\n",
    "two columns": "\n".join(map("\t".join, ROWS)),
    "commas": "\n".join(map(",".join, ROWS)),
    "quoted": '"Navn"\n' + "".join(f'"{name}"\n' for name in NAMES),
    "last name first": "Elever i 3B\nEtternavn;Fornavn;Født\n" + "".join(f"{b};{a};2017\n" for a, b in ROWS),
    "addresses": "".join(f"{n};{name};elev{n}@example.org\n" for n, name in enumerate(NAMES, 1)),
    "xlsx": workbook([["Nr", "Elev", "Foresatt"], *([n, name, "Kari"] for n, name in enumerate(NAMES, 1))]),
    "a bold title": workbook([["Mine barn"], *([name] for name in NAMES)], bold=["A1"]),
    "xlsx, in one row": workbook([NAMES]),
}


@pytest.mark.parametrize("kind", LISTS)
def test_however_a_class_is_listed_it_is_the_same_names(kind):
    save(LISTS[kind], "klasse.csv")
    assert load(save("names: {file: klasse.csv}")).names == import_names(LISTS[kind]) == NAMES


@pytest.mark.parametrize("heading", ["", "Navn\n"])
def test_a_last_name_first_on_a_line_of_its_own_is_one_pupil(heading):
    assert import_names(f"{heading}Hansen, Emma\nBerg, Åse\nOla") == ("Hansen, Emma", "Berg, Åse", "Ola")


def test_the_flag_takes_a_file_anywhere_and_the_build_says_what_it_read():
    path = save(LISTS["xlsx"], "../klasse.xlsx")
    ruleset = load(preset="fisk", names=str(path))
    assert ruleset.names == NAMES
    assert path.resolve() in ruleset.files
    assert ruleset.notices[0].sentence() == "Read 3 names, from Emma Hansen to Ola Næss."


def test_a_class_on_a_sheet_of_its_own():
    save(workbook([["x"]], B={"A1": "Åse", "A2": "Ola"}), "klasser.xlsx")
    assert shown("names: {file: klasser.xlsx, sheet: B}")["names"] == ["Åse", "Ola"]
    assert '"sheet: Ark" beside "file" under "names"' in refused("names: klasser.xlsx")


def test_two_pupils_of_one_name_get_a_warning():
    ruleset, warning = warned("names:\n  - Emma\n  - Ola\n  - emma")
    assert len(ruleset["names"]) == 3
    assert 'regler.yaml:4: Two players are called "emma"' in warning


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("Navn\n", "no names"),
        ("Emma;Hansen;Kari\nOla;Berg;Per", 'Head them "Name"'),
        ("\n".join(f"Elev{'x' * count}" for count in range(1, 62)), "limit of 60"),
    ],
    ids=["none", "three columns", "too many"],
)
def test_mistakes(table, words):
    save(table, "klasse.csv")
    assert words in refused("names: {file: klasse.csv}")


def test_a_ruleset_reads_no_class_list_outside_its_folder():
    save("Åse\nOla", "../klasse.csv")
    assert "outside" in refused("names: {file: ../klasse.csv}")
