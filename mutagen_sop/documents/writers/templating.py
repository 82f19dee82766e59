"""Fill the theme templates, which give DOCX and HTML their styles. No document text passes through them."""

import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mutagen_sop.documents.themes import HAIRLINE, INK, MUTED, WHITE, Theme
from mutagen_sop.locations import TEMPLATES

_ENVIRONMENT = Environment(
    loader=FileSystemLoader(TEMPLATES / "themes"), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


@cache
def themed(template: str, theme: Theme, layout: str) -> str:
    colours = {"ink": INK, "muted": MUTED, "hairline": HAIRLINE, "white": WHITE}
    filled = _ENVIRONMENT.get_template(template).render(theme=theme, manual=layout == "manual", **colours)
    return re.sub(r">\s+<", "><", filled).strip()
