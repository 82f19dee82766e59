"""Read back the text that is really in a rendered file, and compare it with the document."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from io import BytesIO
from itertools import accumulate, islice
from os.path import commonprefix
from typing import NamedTuple
from zipfile import ZipFile

from mutagen_sop.documents.characters import printable
from mutagen_sop.documents.tree import Block, Callout, Document, Format, ListBlock, Table, passages, plain
from mutagen_sop.documents.writers.arrangement import BULLETS, MARGINS, PAGE_HEIGHT, PAGE_WIDTH

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_EDGE = min(MARGINS.values()) - 1  # running headers and footers lie nearer than this to the edge of a page
_NEARBY = 300  # characters to search when a passage is not where it should be
_STARTS_TRIED = 50
_READINGS_KEPT = 200  # ways to divide a page among the cells of a split row


def extract_text(data: bytes, format: Format) -> str:
    """The text in reading order, without running headers and footers. A form feed separates a PDF's pages."""
    return {"pdf": _pdf_text, "docx": _docx_text, "html": _html_text}[format](data)


def metadata_text(data: bytes, format: Format) -> str:
    """The file's properties, one value to a line."""
    if format == "pdf":
        import pypdfium2

        with closing(pypdfium2.PdfDocument(data)) as pdf:
            values = list(pdf.get_metadata_dict().values())
    elif format == "docx":
        from lxml import etree

        with ZipFile(BytesIO(data)) as archive:
            parts = [archive.read(name) for name in archive.namelist() if name.startswith("docProps/")]
        values = [text for part in parts for text in etree.fromstring(part).itertext()]
    else:
        from lxml import html

        values = html.document_fromstring(data.decode()).xpath("//title/text() | //meta/@content | //comment()")
    return "\n".join(map(str, filter(None, values)))


def missing_passages(document: Document, text: str) -> list[str]:
    """The passages that `text` does not have, whole and in order, whitespace aside.

    After the front matter, only list markers and repeated table headers may come between passages, so "500" is not
    found in "5000". Any other stray text counts against the passages on both sides of it.
    """
    units = [unit for unit in _units(document.blocks) if unit.joined or unit.markers]
    if not units:
        return []
    reader = _Reader(text)
    # The first passage may also occur in the cover or the contents, so each occurrence is a possible start.
    opening = next((cell for unit in units for cell in unit.cells if cell), "")
    units = units[next((at for at, unit in enumerate(units) if unit.joined), len(units)) :]
    starts = [match.start() for match in islice(re.finditer(re.escape(opening[:40]), reader.text), _STARTS_TRIED)]
    if any(next(reader.missing(units, start), None) is None for start in starts):
        return []
    return min((list(dict.fromkeys(reader.missing(units, start))) for start in [*starts, None]), key=len)


def _pdf_text(data: bytes) -> str:
    import pypdfium2

    pages = []
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        for index in range(len(pdf)):
            with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
                pages.append(text.get_text_bounded(0, _EDGE, PAGE_WIDTH, PAGE_HEIGHT - _EDGE))
    joined = "\f".join(pages).replace("\r\n", "\n").replace(" \n", "\n")
    return joined.replace("\x02", "-").replace("\ufffe", "-")  # pdfium's marks for a hyphen that ends a line


def _docx_text(data: bytes) -> str:
    from lxml import etree

    with ZipFile(BytesIO(data)) as archive:
        root = etree.fromstring(archive.read("word/document.xml"))
    separators = {f"{_WORD}p": "\n", f"{_WORD}br": "\n", f"{_WORD}tab": "\t"}
    return "".join(node.text or separators.get(str(node.tag), "") for node in root.iter(f"{_WORD}t", *separators))


def _html_text(data: bytes) -> str:
    from lxml import html

    return str(html.document_fromstring(data.decode()).xpath("string(//body)"))


class _Unit(NamedTuple):
    """A table row, or any other passage as a row of one cell. All but `originals` is squeezed."""

    originals: Sequence[str]
    cells: Sequence[str]
    joined: str
    table_header: str = ""
    markers: tuple[str, ...] = ()  # in place of a passage: text that only a PDF may have here, such as a bullet


def _squeeze(text: str) -> str:
    return "".join(printable(text).split())


def _unit(originals: Sequence[str], table_header: str = "") -> _Unit:
    cells = [_squeeze(text) for text in originals]
    return _Unit(originals, cells, "".join(cells), table_header)


def _units(blocks: Iterable[Block]) -> Iterator[_Unit]:
    for block in blocks:
        match block:
            case Callout():
                yield from _units(block.blocks)
            case ListBlock():
                for number, item in enumerate(block.items, block.start):
                    yield _Unit((), (), "", markers=(f"{number}.",) if block.ordered else tuple(BULLETS))
                    yield from _units(item)
            case Table():
                yield (header := _unit([plain(cell) for cell in block.header]))
                for row in block.rows:
                    unit = _unit([plain(cell) for cell in row], header.joined)
                    # A blank row that opens a page leaves only the repeated header.
                    yield unit if unit.joined else unit._replace(markers=(header.joined,))
            case _:
                yield _unit(list(passages([block])))


class _Reader:
    """Walks squeezed text, unit by unit."""

    def __init__(self, text: str) -> None:
        pages = [_squeeze(page) for page in text.split("\f")]
        self.text = "".join(pages)
        self.page_ends = list(accumulate(map(len, pages)))

    def missing(self, units: Sequence[_Unit], start: int | None) -> Iterator[str]:
        at, lost = start or 0, start is None  # once lost, the next passage may be anywhere ahead
        previous, marked = "", at
        for unit in units:
            if unit.markers:
                marked += next((len(marker) for marker in unit.markers if self.text.startswith(marker, marked)), 0)
                continue
            end = self._match(unit, marked)
            if end is None and marked != at:  # what looked like a marker may be how the passage begins
                end = self._match(unit, at)
            if end is not None:
                at, lost, previous = end, False, next(filter(str.strip, reversed(unit.originals)))
            else:
                for original, cell in zip(unit.originals, unit.cells, strict=True):
                    if not cell:
                        continue
                    reach = len(self.text) if lost and len(cell) > 20 else at + len(cell) + _NEARBY
                    found = self.text.find(cell, at, reach)
                    if found < 0:
                        yield original
                    elif found > at and not lost:
                        yield from filter(None, (previous, original))
                    at, lost, previous = at if found < 0 else found + len(cell), found < 0, original
            marked = at
        if marked < len(self.text) and previous and not lost:
            yield previous

    def _match(self, unit: _Unit, at: int) -> int | None:
        """Where the unit ends, if it starts at `at`."""
        header = unit.table_header
        if header and at in self.page_ends and self.text.startswith(header, at):
            end = self._match_cells(unit, at + len(header))
            if end is not None:
                return end
        return self._match_cells(unit, at)

    def _match_cells(self, unit: _Unit, at: int) -> int | None:
        if self.text.startswith(unit.joined, at):
            return at + len(unit.joined)
        # A row split by page breaks: each page must hold the beginning of what is left of each cell.
        remainders = {tuple(unit.cells)}
        for page_end in self.page_ends[bisect_right(self.page_ends, at) : -1]:
            remainders = {rest for cells in remainders for rest in _after_beginnings(cells, self.text[at:page_end])}
            if not remainders:
                break
            at = page_end + len(unit.table_header) * self.text.startswith(unit.table_header, page_end)
            for cells in remainders:
                if self.text.startswith("".join(cells), at):
                    return at + sum(map(len, cells))
        return None


def _after_beginnings(cells: Sequence[str], text: str) -> list[tuple[str, ...]]:
    """What can be left of the cells, if `text` is exactly a beginning of each in turn. Like cells give many answers."""
    reached: dict[int, list[tuple[str, ...]]] = {0: [()]}
    for cell in cells:
        following: dict[int, list[tuple[str, ...]]] = {}
        for at, remainders in reached.items():
            for length in range(len(commonprefix([cell, text[at:]])) + 1):
                known = following.setdefault(at + length, [])
                known += [(*rest, cell[length:]) for rest in remainders[: _READINGS_KEPT - len(known)]]
        reached = following
    return reached.get(len(text), [])
