"""What to render, how, and what came of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Literal, TypeAlias

from rulegen.content.sheets import Sheet
from rulegen.problems import Problem

Paper: TypeAlias = Literal["a4", "a5", "letter"]
Format: TypeAlias = Literal["pdf", "html", "md", "png"]
Progress: TypeAlias = Callable[[int, int], None]

# The shipped fonts are trimmed already. Embedded whole they need no subsetter, which many machines lack.
PDF_OPTIONS: Mapping[str, str | bool] = MappingProxyType({"pdf_variant": "pdf/ua-1", "full_fonts": True})


@dataclass(frozen=True)
class Style:
    """`templates` is a folder of the user's own, laid over the shipped one."""

    paper: Paper = "a4"
    large_print: bool = False
    ink_saver: bool = False
    backs: bool = False
    templates: Path | None = None


@dataclass(frozen=True)
class Job:
    """One document. `name` is its file's name, without a suffix."""

    name: str
    template: str
    sheet: Sheet


@dataclass(frozen=True)
class Rendered:
    """Both mappings are by file name. A file that is not a PDF counts as one page."""

    files: dict[str, bytes]
    pages: dict[str, int]
    warnings: tuple[Problem, ...]
