"""What surrounds a PDF's blocks: the cover, contents, letterhead, running header and page numbers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from mutagen_sop.documents.themes import HAIRLINE, INK, MUTED, WHITE
from mutagen_sop.documents.tree import Document, Heading, Table, Text, literal
from mutagen_sop.documents.writers.arrangement import (
    CONTENTS_TITLE,
    CONTROL_TITLE,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    column_widths,
    field_rows,
)
from mutagen_sop.documents.writers.pdf_bands import (
    CENTRE,
    LEFT,
    RIGHT,
    Band,
    Fill,
    Page,
    Rule,
    column,
    paginate,
    rectangle,
)
from mutagen_sop.documents.writers.pdf_blocks import Setting, set_blocks
from mutagen_sop.documents.writers.pdf_text import TextStyle, break_lines, measure


def cover(document: Document, setting: Setting) -> list[Page]:
    theme, margin = setting.theme, setting.x
    if theme.cover == "sidebar":
        setting = setting.inset(70)
    align = CENTRE if theme.cover == "centred" else LEFT
    strong, soft = (WHITE, WHITE) if theme.cover == "banner" else (theme.accent, MUTED)
    rule = Rule(setting.x + (setting.width - 90) * align, 90, strong, 2.5)
    bands = [
        _text(document.organisation, setting.display(1.35, soft), setting, align, above=64),
        _text(document.title, setting.display(2.7, strong), setting, align, gap=16),
        Band(above=20, rules=(rule,)),
        _text(document.subtitle, setting.display(1.25, soft, bold=False), setting, align, gap=16),
    ]
    banner = margin + sum(band.gap + band.height for band in bands) + 30
    if document.control:
        rows = tuple((literal(label, bold=True), literal(value)) for label, value in document.control)
        control = [_text(CONTROL_TITLE, setting.display(1.05, theme.accent), setting, align)]
        control += set_blocks([Table((), rows)], setting)
        room = PAGE_HEIGHT - margin - banner - sum(band.gap + band.height for band in control)
        bands += [replace(control[0], gap=max(54, room)), *control[1:]]
    pages = paginate([bands], margin)
    pages[0].backdrop = {
        "banner": rectangle(0, PAGE_HEIGHT - banner, PAGE_WIDTH, banner, theme.accent),
        "sidebar": rectangle(0, 0, 96, PAGE_HEIGHT, theme.accent) + " " + rectangle(96, 0, 10, PAGE_HEIGHT, theme.tint),
        "ruled": rectangle(margin, PAGE_HEIGHT - margin, setting.width, 9, theme.accent),
        "centred": rectangle(36, 36, PAGE_WIDTH - 72, PAGE_HEIGHT - 72, theme.accent)
        + " "
        + rectangle(37.2, 37.2, PAGE_WIDTH - 74.4, PAGE_HEIGHT - 74.4, WHITE),
    }[theme.cover]
    return pages


def contents_pages(entries: Sequence[tuple[Heading, int]], setting: Setting) -> list[Page]:
    """Each heading with its page number. The page count does not depend on those numbers."""
    title = replace(set_blocks([Heading(1, literal(CONTENTS_TITLE))], setting)[0], heading=None)
    lines = [
        _contents_line(heading, page, index, setting)
        for index, (heading, page) in enumerate(entries)
        if heading.level == 1 or not setting.theme.compact
    ]
    return paginate([[title, *lines]], setting.x) if entries else []


@lru_cache(maxsize=1024)
def _contents_line(heading: Heading, page: int, index: int, setting: Setting) -> Band:
    chapter = heading.level == 1
    style = setting.body(0.95, setting.theme.accent if chapter else INK, chapter)
    x, right = setting.x + (0 if chapter else 22), setting.x + setting.width
    number = literal(heading.number)
    hang = min(max(measure(number, style)[1] + 7, 22 if chapter else 32), 150) if heading.number else 0
    title = column(heading.text, style, x + hang, right - 30 - x - hang)
    leader = title.x + title.lines[-1].width + 5
    folio = literal("\n" * (len(title.lines) - 1) + str(page))
    return Band(
        (column(number, style, x, hang), title, column(folio, style, right - 30, 30, RIGHT)),
        leading=setting.size * 1.3,
        gap=9 if chapter else 1.5,
        rules=(Rule(leader, right - 20 - leader, HAIRLINE, 0.4, lift=3.5),),
        link=index,
    )


def letterhead(document: Document, setting: Setting) -> list[Band]:
    theme, x, width = setting.theme, setting.x, setting.width
    align = CENTRE if theme.cover == "centred" else LEFT
    strong, soft = (WHITE, WHITE) if theme.cover == "banner" else (theme.accent, MUTED)
    fills = {"banner": (Fill(x, width, theme.accent),), "sidebar": (Fill(x, 6, theme.accent),)}.get(theme.cover, ())
    inner, padding = setting.inset(14, 14) if fills else setting, 11 if theme.cover == "banner" else 2
    bands = []
    if document.organisation or document.subtitle:
        name = column(literal(document.organisation), setting.display(1.75, strong), inner.x, inner.width, align)
        address = column(literal(document.subtitle), setting.body(0.9, soft), inner.x, inner.width, align)
        name_band = Band((name,), 23, above=padding, fills=fills)
        bands += [name_band, Band((address,), 12, below=padding, fills=fills)]
        if not fills:
            bands.append(Band(above=8, rules=(Rule(x, width, theme.accent, 2 if theme.cover == "ruled" else 0.7),)))
    bands.append(_text(document.title, setting.display(1.45, INK), setting, LEFT, gap=20))
    return bands + _fields(document, setting)


def _fields(document: Document, setting: Setting) -> list[Band]:
    rows = field_rows(document)
    if not rows:
        return []
    cells = tuple(tuple(literal(text, bold=index % 2 == 0) for index, text in enumerate(row)) for row in rows)
    styles = [setting.body(0.95, MUTED), setting.body(0.95)] * 2
    labels = [min(max(measure(row[at], styles[0])[1] for row in cells) + 14, 150) for at in range(0, len(rows[0]), 2)]
    values = Table((), tuple(row[1::2] for row in cells))

    def padded(text: Text) -> tuple[float, float]:
        word, line = measure(text, styles[1])
        return word + 14, line + 14

    shares = column_widths(values, setting.width - sum(labels), padded)
    widths = [width for pair in zip(labels, shares, strict=True) for width in pair]
    edges = list(accumulate(widths, initial=setting.x))
    bands = [
        Band(
            tuple(column(text, styles[at], edges[at], widths[at] - 10) for at, text in enumerate(row)),
            setting.leading * 0.95,
            gap=2 if index else 8,
        )
        for index, row in enumerate(cells)
    ]
    return [*bands, Band(above=9, rules=(Rule(setting.x, setting.width, HAIRLINE),))]


@lru_cache(maxsize=512)
def margin_line(left: str, right: str, setting: Setting, footer: bool) -> Band:
    """One line of running header or footer. A text too long for it is cut short."""
    style = setting.body(0.76, MUTED)
    room = setting.width - (70 if right else 0)
    left = " ".join(left.split())[:200]
    while len(break_lines(literal(left), style, room)) > 1:
        left = left[:-6] + "…"
    columns = (
        column(literal(left), style, setting.x, room),
        column(literal(right), style, setting.x, setting.width, RIGHT),
    )
    return Band(columns, 11, above=4, below=4, rules=(Rule(setting.x, setting.width, HAIRLINE, top=footer),))


def _text(text: str, style: TextStyle, setting: Setting, align: float, gap: float = 0, above: float = 0) -> Band:
    return Band((column(literal(text), style, setting.x, setting.width, align),), style.size * 1.22, gap, above)
