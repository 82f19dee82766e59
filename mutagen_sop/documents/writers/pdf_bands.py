"""Bands, the strips of side-by-side text that PDF pages are stacked from, and their flow through platypus frames.

A paragraph is a band of one column, a list item has a second for its marker, and a table row has one for each cell.
A band draws itself once and is then reused wherever, and in whichever document, it lands.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from reportlab.platypus import Flowable, Frame

from mutagen_sop.documents.tree import Heading, Text
from mutagen_sop.documents.writers.arrangement import PAGE_HEIGHT, PAGE_WIDTH
from mutagen_sop.documents.writers.pdf_fonts import FontSlice
from mutagen_sop.documents.writers.pdf_text import Line, TextStyle, break_lines, fill_colour

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Column(NamedTuple):
    x: float
    width: float
    lines: tuple[Line, ...]
    style: TextStyle
    align: float


class Fill(NamedTuple):
    x: float
    width: float
    colour: str


class Rule(NamedTuple):
    """A line along a band's bottom edge, or along its top."""

    x: float
    width: float
    colour: str
    thickness: float = 0.5
    top: bool = False
    lift: float = 0


def column(text: Text, style: TextStyle, x: float, width: float, align: float = LEFT) -> Column:
    return Column(x, width, break_lines(text, style, width), style, align)


def rectangle(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f"{fill_colour(colour)} {x:.2f} {y:.2f} {width:.2f} {height:.2f} re f"


@dataclass(frozen=True, eq=False)
class Band:
    columns: tuple[Column, ...] = ()
    leading: float = 0
    gap: float = 0  # space above, dropped at the top of a page
    above: float = 0  # padding, which fills cover
    below: float = 0
    fills: tuple[Fill, ...] = ()
    rules: tuple[Rule, ...] = ()
    keep_with_next: bool = False
    unbroken_lines: int = 3  # a band of no more lines than this moves to the next page whole
    table_header: "Band | None" = None  # repeated when this band opens a page
    heading: Heading | None = None  # the heading that it prints
    link: int | None = None  # the position in the contents of the heading that it leads to

    @cached_property
    def line_count(self) -> int:
        return max((len(column.lines) for column in self.columns), default=0)

    @cached_property
    def height(self) -> float:
        return self.above + self.line_count * self.leading + self.below

    @cached_property
    def fonts(self) -> frozenset[FontSlice]:
        return frozenset(font for column in self.columns for line in column.lines for font in line.fonts)

    @cached_property
    def operators(self) -> str:
        """The drawing, with the band's top at y = 0."""
        drawn = [rectangle(fill.x, -self.height, fill.width, self.height, fill.colour) for fill in self.fills]
        for rule in self.rules:
            y = -rule.thickness if rule.top else rule.lift - self.height
            drawn.append(rectangle(rule.x, y, rule.width, rule.thickness, rule.colour))
        for x, width, lines, style, align in self.columns:
            baseline = -self.above - self.leading / 2 - style.size * 0.32
            drawn.append(f"BT {fill_colour(style.colour)}")
            for index, line in enumerate(lines):
                left = x + (width - line.width) * align
                drawn.append(f"1 0 0 1 {left:.2f} {baseline - index * self.leading:.2f} Tm {line.operators}")
            drawn.append("ET")
        return "\n".join(drawn)

    def split(self, room: float, forced: bool) -> "tuple[Band, Band] | None":
        """The lines that fit and the rest, with at least two lines in each."""
        count = min(int((room - self.above - self.below) // (self.leading or 1)), self.line_count - 2)
        if count < 2 or (not forced and (self.line_count <= self.unbroken_lines or self.keep_with_next)):
            return None
        head = tuple(column._replace(lines=column.lines[:count]) for column in self.columns)
        tail = tuple(column._replace(lines=column.lines[count:]) for column in self.columns)
        return replace(self, columns=head), replace(self, columns=tail, heading=None)


@dataclass
class Page:
    placed: list[tuple[float, Band]] = field(default_factory=list)  # each band with the y of its top
    backdrop: str = ""


class _Stack(Flowable):
    """Bands that platypus places as one flowable. Drawing only records where they fell."""

    def __init__(self, bands: Sequence[Band]) -> None:
        super().__init__()
        self.bands = bands
        self.height = sum(band.gap + band.height for band in bands) - bands[0].gap

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        return aW, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        bands, room, overflow = self.bands, aH + self.bands[0].gap, 0
        while overflow < len(bands) - 1 and bands[overflow].gap + bands[overflow].height <= room:
            room -= bands[overflow].gap + bands[overflow].height
            overflow += 1
        cut = overflow
        while cut and bands[cut - 1].keep_with_next:
            cut -= 1
        forced = not cut  # the stack began this page, so the next one would be no better
        if halves := bands[overflow].split(room - bands[overflow].gap, forced):
            head, tail = [*bands[:overflow], halves[0]], [halves[1], *bands[overflow + 1 :]]
        else:
            head, tail = list(bands[: cut or overflow]), list(bands[cut or overflow :])
        if tail[0].table_header:
            tail.insert(0, tail[0].table_header)
        return [_Stack(head), _Stack(tail)]

    def drawOn(self, canvas: Any, x: float, y: float, _sW: float = 0) -> None:
        y += self.height + self.bands[0].gap
        for band in self.bands:
            canvas.placed.append((y - band.gap, band))
            y -= band.gap + band.height


def paginate(sections: Iterable[Sequence[Band]], margin: float) -> list[Page]:
    """Flow each section through as many frames as it needs, starting on a new page."""
    pages = []
    for section in filter(None, sections):
        rest = _Stack(section)
        while True:
            pages.append(page := Page())
            frame: Any = Frame(margin, margin, PAGE_WIDTH - 2 * margin, PAGE_HEIGHT - 2 * margin, 0, 0, 0, 0)
            if frame.add(rest, page, trySplit=1):
                break
            head, rest = frame.split(rest, page)
            frame.add(head, page)
    return pages
