"""Set the blocks of the document tree as bands, in a theme's style."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from mutagen_sop.documents.themes import HAIRLINE, INK, WHITE, Theme
from mutagen_sop.documents.tree import (
    Block,
    Callout,
    Heading,
    ListBlock,
    Paragraph,
    Table,
    Text,
    Verbatim,
    literal,
    plain,
)
from mutagen_sop.documents.writers.arrangement import BULLETS, column_widths, numeric_columns, squared
from mutagen_sop.documents.writers.pdf_bands import LEFT, RIGHT, Band, Fill, Rule, column
from mutagen_sop.documents.writers.pdf_text import TextStyle, measure

_CELL_PADDING = 6
_TALLEST_REPEATED_HEADER = 200
_NARROWEST_TEXT = 160  # deeper nesting stops indenting here


class Setting(NamedTuple):
    """A theme, the size of its body text, and the stretch of the page that blocks are set in."""

    theme: Theme
    size: float
    leading: float
    x: float
    width: float
    list_depth: int = 0

    def body(self, ratio: float = 1, colour: str = INK, bold: bool = False) -> TextStyle:
        return TextStyle(self.theme.body.embedded, round(self.size * ratio * self.theme.body.scale, 1), colour, bold)

    def display(self, ratio: float, colour: str, bold: bool = True) -> TextStyle:
        face = self.theme.display
        return TextStyle(face.embedded, round(self.size * ratio * face.scale, 1), colour, bold)

    def inset(self, left: float, right: float = 0) -> "Setting":
        if self.width - left - right < _NARROWEST_TEXT:
            return self
        return self._replace(x=self.x + left, width=self.width - left - right)


def set_blocks(blocks: Sequence[Block], setting: Setting) -> list[Band]:
    return [
        band
        for block in blocks
        for band in (_set_text if isinstance(block, Heading | Paragraph) else _set_group)(block, setting)
    ]


def _set_block(block: Block, setting: Setting) -> tuple[Band, ...]:
    match block:
        case Heading():
            return (_heading(block, setting),)
        case Paragraph():
            text = column(block.text, setting.body(), setting.x, setting.width)
            introduces = len(text.lines) <= 2 and plain(block.text).endswith(":")
            gap = setting.leading * (0.3 if setting.list_depth else 0.6)
            return (Band((text,), setting.leading, gap, keep_with_next=introduces),)
        case ListBlock():
            return tuple(_list(block, setting))
        case Table():
            return tuple(_table(squared(block), setting))
        case Callout():
            fills = (Fill(setting.x, setting.width, setting.theme.tint), Fill(setting.x, 3, setting.theme.accent))
            return tuple(_panel(set_blocks(block.blocks, setting.inset(14, 10)), fills))
        case Verbatim():
            inner, style = setting.inset(10, 10), TextStyle("Courier", round(setting.size * 0.85, 1))
            # Wrapping would close up ordinary runs of spaces.
            spaced = re.sub("(?m)^ | (?= )|(?<= ) ", "\xa0", block.text.expandtabs(4))
            text = column(literal(spaced), style, inner.x, inner.width)
            return tuple(_panel([Band((text,), setting.size * 1.2)], (Fill(setting.x, setting.width, "F4F5F6"),)))


# Each holds the handbooks of ten companies. Tables and lists are large and seldom recur whole, so few are kept.
_set_text, _set_group = lru_cache(maxsize=6144)(_set_block), lru_cache(maxsize=768)(_set_block)


def _heading(heading: Heading, setting: Setting) -> Band:
    theme, x, width = setting.theme, setting.x, setting.width
    ratio = {1: 1.6, 2: 1.2, 3: 1.05}.get(heading.level, 1)
    treatment = theme.headings if heading.level == 1 else "plain"
    style = setting.display(ratio, WHITE if treatment == "banded" else theme.accent if heading.level < 3 else INK)
    inner = setting.inset(12, 8) if treatment in ("banded", "barred") else setting
    hang = min(measure(literal(heading.number), style)[1] + style.size * 0.6, width / 2) if heading.number else 0
    padding = {"plain": 0, "ruled": 4, "banded": 6, "barred": 2}[treatment]
    return Band(
        (
            column(literal(heading.number), style, inner.x, hang),
            column(heading.text, style, inner.x + hang, inner.width - hang),
        ),
        leading=setting.size * ratio * 1.3,
        gap=setting.leading * {1: 2, 2: 1.15}.get(heading.level, 0.9),
        above=padding,
        below=padding,
        fills={"banded": (Fill(x, width, theme.accent),), "barred": (Fill(x, 4, theme.accent),)}.get(treatment, ()),
        rules=(Rule(x, width, theme.accent, 1),) if treatment == "ruled" else (),
        keep_with_next=True,
        heading=heading,
    )


def _list(block: ListBlock, setting: Setting) -> Iterator[Band]:
    digits = len(str(block.start + len(block.items) - 1))
    inner = setting.inset(18 + 6 * digits)._replace(list_depth=setting.list_depth + 1)
    style = setting.body(colour=setting.theme.accent)
    for number, item in enumerate(block.items, block.start):
        label = f"{number}." if block.ordered else BULLETS[setting.list_depth % len(BULLETS)]
        marker = column(literal(label), style, inner.x - 107, 100, RIGHT)
        opens_with_text = item and isinstance(item[0], Paragraph)
        first, *rest = set_blocks(item if opens_with_text else (Paragraph(()), *item), inner)
        yield replace(first, columns=(marker, *first.columns))
        yield from rest


def _panel(bands: Sequence[Band], fills: tuple[Fill, ...]) -> Iterator[Band]:
    """Put a background behind the bands, and behind the gaps between them."""
    for index, band in enumerate(bands):
        padding = Band(gap=0 if index else 11, above=band.gap if index else 8, fills=fills, keep_with_next=True)
        if padding.above:
            yield padding
        last = index == len(bands) - 1
        yield replace(band, gap=0, below=band.below + 8 * last, fills=fills + band.fills, unbroken_lines=8)


def _table(table: Table, setting: Setting) -> Iterator[Band]:
    count = len(table.header or next(iter(table.rows), ()))
    if not count:
        return
    ratio = 0.9 if count <= 5 else 0.8
    body, bold = setting.body(ratio), setting.body(ratio, bold=True)

    def padded(text: Text) -> tuple[float, float]:
        # Rounded up, so that a changed word seldom moves the columns and the other rows are reused.
        word, line = measure(text, bold if text in table.header else body)
        return 4 * ceil(word / 4) + 2 * _CELL_PADDING, 4 * ceil(line / 4) + 2 * _CELL_PADDING

    grid = _Grid(tuple(column_widths(table, setting.width, padded)), tuple(numeric_columns(table)), ratio)
    header = _row(table.header, grid, setting, None, first=True) if table.header else None
    if header:
        yield replace(header, keep_with_next=bool(table.rows))
    repeated = header if header and header.height <= _TALLEST_REPEATED_HEADER else None
    for index, cells in enumerate(table.rows):
        yield _row(cells, grid, setting, index % 2 == 1, first=not header and not index, header=repeated)


class _Grid(NamedTuple):
    widths: tuple[float, ...]
    numeric: tuple[bool, ...]
    text_ratio: float


@lru_cache(maxsize=1024)
def _row(
    cells: tuple[Text, ...], grid: _Grid, setting: Setting, even: bool | None, first: bool, header: Band | None = None
) -> Band:
    """`even` is None for the header row itself."""
    theme, x, width, is_header = setting.theme, setting.x, setting.width, even is None
    dark = is_header and theme.tables in ("filled", "striped")
    style = setting.body(grid.text_ratio, WHITE if dark else theme.accent if is_header else INK, is_header)
    edges = list(accumulate(grid.widths, initial=x))
    fills, rules = [], [Rule(x, width, HAIRLINE)]
    if dark:
        fills, rules = [Fill(x, width, theme.accent)], []
    elif (is_header and theme.tables == "grid") or (even and theme.tables == "striped"):
        fills = [Fill(x, width, theme.tint)]
    elif is_header:
        rules = [Rule(x, width, theme.accent, 1.2, top=True), Rule(x, width, theme.accent, 0.7)]
    if first and not dark:
        rules.insert(0, Rule(x, width, HAIRLINE, top=True))
    if theme.tables == "grid":
        fills += [Fill(edge - 0.25, 0.5, HAIRLINE) for edge in edges]
    columns = tuple(
        column(cell, style, edge + _CELL_PADDING, max(span - 2 * _CELL_PADDING, 1), RIGHT if numeric else LEFT)
        for cell, edge, span, numeric in zip(cells, edges, grid.widths, grid.numeric, strict=False)
    )
    leading, padding = setting.size * grid.text_ratio * 1.36, setting.leading * 0.28
    gap = 11 if first else 0
    return Band(
        columns, leading, gap, padding, padding, tuple(fills), tuple(rules), unbroken_lines=16, table_header=header
    )
