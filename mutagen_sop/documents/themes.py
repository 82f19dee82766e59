"""The ten looks that a document can have, in terms that all three writers share."""

from dataclasses import dataclass
from typing import Literal

from mutagen_sop.errors import MutagenError, did_you_mean


@dataclass(frozen=True, slots=True)
class Typeface:
    """`embedded` is the family that a PDF carries. DOCX and HTML name the `installed` one, which offices have."""

    embedded: str
    installed: str
    serif: bool = False
    scale: float = 1.0  # evens out how large the embedded families look at one point size


@dataclass(frozen=True, slots=True)
class Theme:
    """Colours are six hex digits: `accent` is dark enough to carry white text, and `tint` is a pale background."""

    name: str
    body: Typeface
    display: Typeface
    accent: str
    tint: str
    cover: Literal["banner", "centred", "ruled", "sidebar"]
    headings: Literal["plain", "ruled", "banded", "barred"]
    tables: Literal["filled", "striped", "grid", "ruled"]
    type_size: tuple[float, float] = (10, 13.6)  # a PDF manual's point size and leading
    compact: bool = False  # a PDF manual's appendices run on, and its contents list only chapters


INK, MUTED, HAIRLINE, WHITE = "1F2328", "5F6670", "C4C9CF", "FFFFFF"

_SOURCE = Typeface("Source Sans 3", "Calibri", scale=1.06)
_NOTO = Typeface("Noto Sans", "Tahoma", scale=0.96)
_OPEN = Typeface("Open Sans", "Verdana", scale=0.96)
_ROBOTO = Typeface("Roboto", "Arial")
_RALEWAY = Typeface("Raleway", "Trebuchet MS")
_GARAMOND = Typeface("EB Garamond", "Times New Roman", serif=True, scale=1.15)
_GENTIUM = Typeface("Gentium Book Plus", "Cambria", serif=True, scale=1.06)

THEMES: dict[str, Theme] = {
    theme.name: theme
    for theme in (
        Theme("slate", _SOURCE, _SOURCE, "34495E", "EDF1F5", "banner", "ruled", "filled"),
        Theme("ledger", _GARAMOND, _GARAMOND, "1E4636", "F0F3EC", "centred", "ruled", "ruled"),
        Theme("harbor", _ROBOTO, _ROBOTO, "0B3C78", "E8F0FA", "sidebar", "banded", "striped", (10.5, 15)),
        Theme("meadow", _OPEN, _RALEWAY, "3F7226", "F0F6E8", "ruled", "plain", "striped"),
        Theme("clinic", _NOTO, _NOTO, "00727F", "E5F4F5", "banner", "barred", "grid"),
        Theme("ember", _GENTIUM, _ROBOTO, "A63A16", "FBEFE8", "sidebar", "ruled", "filled"),
        Theme("plum", _SOURCE, _GENTIUM, "5E2A66", "F4EDF6", "centred", "plain", "striped"),
        Theme("graphite", _ROBOTO, _ROBOTO, "2B2B2B", "EFEFEF", "ruled", "banded", "grid"),
        Theme("sand", _GENTIUM, _RALEWAY, "7A5A26", "F8F2E4", "banner", "plain", "ruled"),
        Theme("signal", _OPEN, _OPEN, "B5121B", "F4F4F4", "ruled", "barred", "filled", (8.6, 10.4), True),
    )
}


def find_theme(name: str) -> Theme:
    if name not in THEMES:
        raise MutagenError(f'There is no theme "{name}". {did_you_mean(name, THEMES)}', rule="unknown-theme")
    return THEMES[name]
