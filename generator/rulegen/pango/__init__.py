"""WeasyPrint needs Pango, which no Python package brings. This finds it, and can download a copy for one user."""

from rulegen.pango.loading import has_pango, require_weasyprint

__all__ = ["has_pango", "require_weasyprint"]
