"""Content to paper. Importing this is cheap: WeasyPrint, Jinja, Markdown and Pillow are loaded when first needed."""

from rulegen.render.formats import render
from rulegen.render.job import FORMATS, PDF_OPTIONS, Format, Job, Rendered, Style
from rulegen.render.preview import page_images

__all__ = ["FORMATS", "PDF_OPTIONS", "Format", "Job", "Rendered", "Style", "page_images", "render"]
