"""Choices that every format makes alike: column widths and alignment, field blocks, and what the contents list."""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest

from mutagen_sop.documents.tree import Document, Heading, Table, Text, plain

CONTENTS_TITLE = "Contents"
CONTROL_TITLE = "Document control"
BULLETS = "•–"

# Points, on US Letter. The running header and footer lie outside the margins, and nothing else does.
PAGE_WIDTH, PAGE_HEIGHT = 612, 792
MARGINS = {"manual": 78, "sheet": 58}

_AMOUNT = re.compile(r"[-−+(]{0,2}(?:[$€£₹¥]|[A-Z]{3} )?[-−(]?\d[\d,]*(?:\.\d+)?%?\)?(?: [A-Z]{2,3})?")
_BLANKS = ("", "-", "–", "—", "n/a")


def contents(document: Document) -> list[tuple[int, Heading]]:
    """The headings of the first two levels, each with its position among the document's blocks."""
    return [(at, block) for at, block in enumerate(document.blocks) if isinstance(block, Heading) and block.level <= 2]


def running_header(document: Document) -> str:
    return document.running_header or (document.title if document.layout == "manual" else "")


def field_rows(document: Document) -> list[tuple[str, ...]]:
    """A sheet's control pairs as rows: two pairs to a row if there are many and all are short."""
    pairs = document.control
    if len(pairs) < 4 or any(len(label + line) > 44 for label, value in pairs for line in value.split("\n")):
        return list(pairs)
    half = (len(pairs) + 1) // 2
    return [left + right for left, right in zip_longest(pairs[:half], pairs[half:], fillvalue=("", ""))]


def squared(table: Table) -> Table:
    """The table with its short rows padded."""
    count = max(map(len, (table.header, *table.rows)))

    def pad(row: tuple[Text, ...]) -> tuple[Text, ...]:
        return row + ((),) * (count - len(row))

    return Table(table.header and pad(table.header), tuple(map(pad, table.rows)) if count else ())


def columns(table: Table) -> list[tuple[Text, ...]]:
    return list(zip(*filter(None, (table.header, *table.rows)), strict=True))


def numeric_columns(table: Table) -> list[bool]:
    """Which columns hold only amounts. The first column labels its row, even with a number."""
    numeric = []
    for index, column in enumerate(columns(table)):
        values = [value for value in map(plain, column[bool(table.header) :]) if value not in _BLANKS]
        numeric.append(index > 0 and bool(values) and all(map(_AMOUNT.fullmatch, values)))
    return numeric


def column_widths(table: Table, total: float, measure: Callable[[Text], tuple[float, float]]) -> list[float]:
    """Share `total` so that words stay whole and short cells stay on one line.

    `measure` gives the width of a cell's longest word and of its longest line.
    """
    measured = [list(map(measure, column)) for column in columns(table)]
    least = [max(word for word, _ in column) for column in measured]
    most = [max(line for _, line in column) for column in measured]
    if sum(most) <= total:
        return [width * total / sum(most) for width in most]
    if sum(least) >= total:
        return _share(total, least, [1.0] * len(least))
    wanted = [line - word for word, line in zip(least, most, strict=True)]
    extras = _share(total - sum(least), wanted, [width**0.5 + 1 for width in wanted])
    return [word + extra for word, extra in zip(least, extras, strict=True)]


def _share(total: float, limits: Sequence[float], weights: Sequence[float]) -> list[float]:
    """Divide by weight, passing on to the others whatever exceeds a limit."""
    shares, weight_left = [0.0] * len(limits), sum(weights)
    for index in sorted(range(len(limits)), key=lambda index: limits[index] / weights[index]):
        shares[index] = min(limits[index], total * weights[index] / weight_left)
        total -= shares[index]
        weight_left -= weights[index]
    return shares
