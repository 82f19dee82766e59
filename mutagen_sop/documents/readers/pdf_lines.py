"""Get each PDF page's lines of text and ruled lines from PDFium, in the order they were drawn."""

import ctypes
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from mutagen_sop.documents.readers.reading import MAX_PAGES, Unreadable

UNMAPPED = 0xF0000  # glyphs with no character are numbered from here, in a private-use plane
MARKER = re.compile(r"[•●○◦▪■□‣∙·➢►\uf0a7\uf0b7\uf0d8\uf0fc]|[-–o§]|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)]")


class Font(NamedTuple):
    name: str
    size: float
    bold: bool
    italic: bool
    code: bool


@dataclass(slots=True)
class Word:
    text: str
    font: Font
    widths: tuple[int, ...] = ()  # of each character, in hundredths of the type size; measured only on request


@dataclass(slots=True)
class Line:
    """Words on one baseline with no wide gap between them. `y` grows down the page."""

    words: list[Word]
    left: float
    right: float
    y: float
    size: float
    page: int

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@dataclass(slots=True)
class Page:
    number: int
    width: float
    height: float
    lines: list[Line] = field(default_factory=list)
    rules: list[tuple[float, float, float]] = field(default_factory=list)  # y, left, right
    walls: list[tuple[float, float, float]] = field(default_factory=list)  # x, top, bottom
    pictures: int = 0
    slanted: list[str] = field(default_factory=list)


def read_pages(data: bytes, *, measured: bool = False) -> list[Page]:
    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise Unreadable(
                    "too-large", f"Its {len(document):,} pages are over the limit of {MAX_PAGES:,}. Split it."
                )
            glyphs: dict[tuple[str, int], str] = {}
            return [_page(document[index], index + 1, glyphs, measured) for index in range(len(document))]
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise Unreadable("locked", "This PDF needs a password. Save a copy without one.") from None
        raise Unreadable("damaged", "This PDF is truncated or damaged. Save or download it again.") from None


def _page(source: Any, number: int, glyphs: dict[tuple[str, int], str], measured: bool) -> Page:
    page = Page(number, *source.get_size())
    top = source.get_bbox()[3]
    for shape in source.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE]):
        bounds = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(shape, *bounds)
        left, low, right, high = (bound.value for bound in bounds)
        if shape.type == raw.FPDF_PAGEOBJ_IMAGE:
            page.pictures += min(right - left, high - low) > 8
        elif high - low < 3.5 and right - left > 15:
            page.rules.append((top - (low + high) / 2, left, right))
        elif right - left < 3.5 and high - low > 8:
            page.walls.append(((left + right) / 2, top - high, top - low))
    page.rules.sort()
    characters = source.get_textpage()
    baseline: list[Line] = []
    for word in _words(characters.raw, page, top, source.get_rotation(), glyphs, measured):
        if baseline and (
            abs(word.y - baseline[-1].y) > 0.5 * max(word.size, baseline[-1].size) or word.left < baseline[-1].left
        ):
            page.lines += _split_at_gaps(baseline, page)
            baseline = []
        baseline.append(word)
    page.lines += _split_at_gaps(baseline, page)
    characters.close()
    source.close()
    return page


def _words(
    characters: Any, page: Page, top: float, turn: int, glyphs: dict[tuple[str, int], str], measured: bool
) -> Iterator[Line]:
    """Each word as a line of its own."""
    codes = [raw.FPDFText_GetUnicode(characters, index) for index in range(raw.FPDFText_CountChars(characters))]
    fonts: dict[bytes, Font] = {}
    letters = [chr(code) if code < 0x110000 else "\ufffd" for code in codes]
    for index, code in enumerate(codes):
        if raw.FPDFText_HasUnicodeMapError(characters, index) == 1:
            key = _font(characters, index, fonts).name, code
            letters[index] = glyphs.setdefault(key, chr(UNMAPPED + len(glyphs) % 0xFFF0))
    box, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    # PDFium marks a hyphen at the end of a line as U+0002, and puts no break after it.
    for found in re.finditer(r"[^\s\x02\u200b]+\x02?|\x02", "".join(letters)):
        text = found[0].replace("\x02", "-")
        if not turn and 0.3 < raw.FPDFText_GetCharAngle(characters, found.start()) < 5.9:
            page.slanted.append(text)
            continue
        raw.FPDFText_GetCharOrigin(characters, found.start(), x, y)
        raw.FPDFText_GetLooseCharBox(characters, found.end() - 1, box)
        font = _font(characters, found.start(), fonts)
        if turn == 90:
            left, right, down = y.value, box.top, x.value
        elif turn == 270:
            left, right, down = top - y.value, top - box.bottom, page.height - x.value
        else:
            left, right, down = x.value, box.right, top - y.value
        widths = _widths(characters, range(*found.span()), font) if measured else ()
        yield Line([Word(text, font, widths)], left, max(left, right), down, font.size, page.number)


def _widths(characters: Any, indexes: range, font: Font) -> tuple[int, ...]:
    """The letters of a ligature that PDFium has spelt out share one box, and count as having no width."""
    box, edges = raw.FS_RECTF(), []
    for index in indexes:
        raw.FPDFText_GetLooseCharBox(characters, index, box)
        edges.append((box.left, box.right))
    counts = Counter(edges)
    return tuple(round(100 * (right - left) / font.size) * (counts[left, right] == 1) for left, right in edges)


def _font(characters: Any, index: int, known: dict[bytes, Font]) -> Font:
    key = bytes(raw.FPDFText_GetTextObject(characters, index))
    if key not in known:
        buffer, matrix = ctypes.create_string_buffer(200), raw.FS_MATRIX()
        raw.FPDFText_GetFontInfo(characters, index, buffer, len(buffer), None)
        raw.FPDFText_GetMatrix(characters, index, matrix)
        name = buffer.value.decode("latin-1").lower()
        size = abs(raw.FPDFText_GetFontSize(characters, index)) * abs(complex(matrix.c, matrix.d))
        known[key] = Font(
            name,
            max(1.0, round(size, 1)),
            bool(re.search("bold|black|heavy|demi", name)),
            bool(re.search("ital|oblique", name)),
            bool(re.search("courier|consolas|mono|menlo|code", name)),
        )
    return known[key]


def _split_at_gaps(words: list[Line], page: Page) -> Iterator[Line]:
    gaps = [after.left - before.right for before, after in pairwise(words)]
    spaces = gaps[1:] if words and MARKER.fullmatch(words[0].text) else gaps
    justified = len(spaces) > 2 and max(spaces) - min(spaces) < 0.6 and spaces[0] < 2 * words[0].size
    if words and (glued := re.fullmatch(r"(\d{1,3}\.)([A-Z][a-z]*)", words[0].text)):
        # A long list number can fill its indent, which leaves no space after it.
        words[0].words = [Word(part, words[0].words[0].font) for part in glued.groups()]
    line = None
    for word, gap in zip(words, [0.0, *gaps], strict=False):
        if line is not None and gap > 0.4 * word.size:
            walled = any(line.right - 1 < x < word.left + 1 and top < word.y < bottom for x, top, bottom in page.walls)
            hanging = len(line.words) == 1 and gap < 3 * word.size and MARKER.fullmatch(line.words[0].text)
            if walled or (
                gap > (1.5 if word.words[0].font.code else 0.85) * word.size and not justified and not hanging
            ):
                yield line
                line = None
        if line is None:
            line = word
        else:
            if word.size > line.size or len(line.words) == 1:  # a bullet's own size and height say nothing
                line.y, line.size = word.y, word.size
            line.words += word.words
            line.right = word.right
    if line is not None:
        yield line
