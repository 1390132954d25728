"""Documents as self-contained HTML, to read on a screen."""

from collections.abc import Sequence

from markupsafe import Markup

from rulegen.render.album import Album
from rulegen.render.draft import Draft, drafts_of, title_of
from rulegen.render.fonts import EMOJI
from rulegen.render.job import Job, Progress, Rendered, Style
from rulegen.render.stylesheets import masthead_css, stylesheets


def html_files(jobs: Sequence[Job], style: Style, progress: Progress | None) -> Rendered:
    drafts, warnings = drafts_of(jobs, style, Album("screen"), progress)
    articles = {draft: draft.article(draft.plan.layouts[0]) for draft in drafts}
    files = {f"{draft.job.name}.html": _page({draft: article}) for draft, article in articles.items()}
    if len(drafts) > 1:
        files["kit.html"] = _page(articles, title_of(jobs[0].sheet))
    return Rendered(files, dict.fromkeys(files, 1), tuple(warnings))


def _page(articles: dict[Draft, Markup], title: str = "") -> bytes:
    widest = max(articles, key=lambda draft: draft.theme.fonts.wide)
    fonts = {font for draft in articles for font in draft.fonts()} - {EMOJI}  # a phone has its own, in colour
    css = [font.rule(inline=True) for font in sorted(fonts)]
    css.append(masthead_css(widest.pen, widest.frame))
    css += stylesheets([draft.job.template for draft in articles], widest.theme, screen=True)
    return widest.page(list(articles.values()), "\n".join(css), title).encode()
