"""The form. Each part has one module, which says what the part shows and how its answers change the tree."""

from rulegen.web.form.editing import apply, blame
from rulegen.web.form.fields import Edit, EditContext
from rulegen.web.form.viewing import view

__all__ = ["Edit", "EditContext", "apply", "blame", "view"]
