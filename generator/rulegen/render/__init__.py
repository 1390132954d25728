"""Content to paper. Importing this is cheap: WeasyPrint, Jinja, Markdown and Pillow are loaded when first needed."""

from rulegen.render.formats import picture_svg, print_html, render, text_of
from rulegen.render.job import PDF_OPTIONS, Format, Job, Paper, Rendered, Style
from rulegen.render.preview import page_images

__all__ = [
    "PDF_OPTIONS",
    "Format",
    "Job",
    "Paper",
    "Rendered",
    "Style",
    "page_images",
    "picture_svg",
    "print_html",
    "render",
    "text_of",
]
