"""A document on its way to HTML: its theme, the layouts to try, and the markup for each."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from markupsafe import Markup

from rulegen.content.sheets import RuleSheet, Sheet
from rulegen.content.text import plain
from rulegen.images.scaling import prepare
from rulegen.problems import Problem
from rulegen.render.album import Album
from rulegen.render.drawing.pen import Pen
from rulegen.render.drawing.picture import draw_picture
from rulegen.render.fonts import Font, FontChoice, glyph_warnings, in_monochrome
from rulegen.render.inventory import photos_in, texts_in
from rulegen.render.job import Job, Progress, Style
from rulegen.render.layout.choice import plan_of
from rulegen.render.layout.frame import frame_of
from rulegen.render.stylesheets import footer_css, masthead_css, palette_of, stylesheets
from rulegen.render.templating import Templates, templates_for
from rulegen.render.theme import Theme


class Draft:
    def __init__(self, job: Job, theme: Theme, templates: Templates, album: Album) -> None:
        self.job, self.theme, self.templates = job, theme, templates
        self.pen = Pen(theme, album)
        self.frame = frame_of(job.sheet, theme)
        self.plan = plan_of(job.sheet, self.pen, self.frame)

    @property
    def title(self) -> str:
        return " – ".join(filter(None, (title_of(self.job.sheet), self.job.sheet.label)))

    def article(self, layout: object) -> Markup:
        article = self.templates.fill(
            self.job.template,
            sheet=self.job.sheet,
            body=self.job.sheet.body,
            name=Path(self.job.template).stem,
            layout=layout,
            frame=self.frame,
            theme=self.theme,
            album=self.pen.album,
            draw=partial(draw_picture, theme=self.theme, album=self.pen.album),
        )
        on_paper = self.pen.album.use != "screen"
        return Markup(in_monochrome(article)) if self.theme.fonts.emoji and on_paper else article

    def css(self) -> list[str]:
        """For the paper."""
        numbered = isinstance(self.job.sheet.body, RuleSheet)
        return [
            masthead_css(self.pen, self.frame),
            *stylesheets([self.job.template], self.theme),
            footer_css(self.job.sheet, self.frame, numbered=numbered),
        ]

    def page(self, articles: Sequence[Markup], css: str = "", title: str = "") -> str:
        language = self.job.sheet.language
        values = {"language": language, "title": title or self.title, "css": Markup(css), "articles": articles}
        return str(self.templates.fill("page.html", **values))

    def fonts(self) -> frozenset[Font]:
        marks = any("*" in text.text or "_" in text.text for text in texts_in(self.job.sheet))
        return self.theme.fonts.fonts(italic=marks or bool(self.templates.folder), light=self.theme.outlined)


def title_of(sheet: Sheet) -> str:
    return " · ".join(filter(None, (plain(sheet.game), plain(sheet.badge))))


def drafts_of(
    jobs: Sequence[Job], style: Style, album: Album, progress: Progress | None = None
) -> tuple[list[Draft], list[Problem]]:
    """With the warnings about the jobs' characters and pictures."""
    templates = templates_for(style.templates)
    sheets = [job.sheet for job in jobs]
    warnings = templates.warnings() + glyph_warnings(texts_in(sheets)) + prepare(photos_in(sheets), progress)
    palette = palette_of(style)
    drafts = []
    for job in jobs:
        fonts = FontChoice.for_text("".join(text.text for text in texts_in(job.sheet)), style)
        drafts.append(Draft(job, Theme(style, fonts, palette), templates, album))
    return drafts, warnings
