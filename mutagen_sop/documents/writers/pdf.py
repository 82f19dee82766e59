"""Write a PDF in one pass: the body is laid out first, so the contents already know their page numbers."""

import zlib
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFInfo, PDFString
from reportlab.pdfgen.canvas import Canvas

from mutagen_sop.documents.themes import Theme, Typeface
from mutagen_sop.documents.tree import Block, Document, Heading, passages
from mutagen_sop.documents.writers.arrangement import MARGINS, PAGE_HEIGHT, PAGE_WIDTH, running_header
from mutagen_sop.documents.writers.pdf_bands import Page, paginate
from mutagen_sop.documents.writers.pdf_blocks import Setting, set_blocks
from mutagen_sop.documents.writers.pdf_fonts import WESTERN_CHARACTERS, deflated_stream, embed
from mutagen_sop.documents.writers.pdf_front import contents_pages, cover, letterhead, margin_line


def write(document: Document, theme: Theme) -> bytes:
    margin = MARGINS[document.layout]
    if document.layout == "manual":
        setting = Setting(theme, *theme.type_size, margin, PAGE_WIDTH - 2 * margin)
        pages = _manual_pages(document, setting)
    else:
        setting = Setting(_sheet_theme(document, theme), 10, 13.5, margin, PAGE_WIDTH - 2 * margin)
        pages = paginate([letterhead(document, setting) + set_blocks(document.blocks, setting)], margin)
    header = running_header(document)
    for number, page in enumerate(pages, 1):
        if number > 1 and header:
            page.placed.insert(0, (PAGE_HEIGHT - 30, margin_line(header, "", setting, False)))
        if number > 1 or (document.layout == "sheet" and len(pages) > 1):
            footer = margin_line(document.organisation, f"Page {number} of {len(pages)}", setting, True)
            page.placed.append((49, footer))
    return _file(document, pages)


def _sheet_theme(document: Document, theme: Theme) -> Theme:
    """A sheet does without embedded fonts, which are most of its size, unless its text needs them."""
    front = (document.title, document.organisation, document.subtitle, *map("".join, document.control))
    if not WESTERN_CHARACTERS.issuperset("".join((*front, *passages(document.blocks))).replace("\n", "")):
        return theme

    def standard(face: Typeface) -> Typeface:
        return replace(face, embedded="Times" if face.serif else "Helvetica", scale=1.08 if face.serif else 1)

    return replace(theme, body=standard(theme.body), display=standard(theme.display))


def _manual_pages(document: Document, setting: Setting) -> list[Page]:
    parts: list[list[Block]] = [[]]  # each starts a page: the chapters together, then each appendix
    for block in document.blocks:
        if isinstance(block, Heading) and block.level == 1 and block.role == "appendix" and not setting.theme.compact:
            parts.append([])
        parts[-1].append(block)
    body = paginate((set_blocks(part, setting) for part in parts), setting.x)
    entries = [
        (band.heading, number)
        for number, page in enumerate(body, 1)
        for _, band in page.placed
        if band.heading and band.heading.level <= 2
    ]
    front = cover(document, setting)
    offset = len(front) + len(contents_pages(entries, setting))
    return front + contents_pages([(heading, offset + number) for heading, number in entries], setting) + body


def _file(document: Document, pages: list[Page]) -> bytes:
    buffer = BytesIO()
    canvas: Any = Canvas(buffer, (PAGE_WIDTH, PAGE_HEIGHT), invariant=1, lang="en-US")
    file = canvas._doc  # reportlab has no public way to hand over a finished page stream or font
    digest, navigation = sha256(), _Navigation(canvas)
    for page in pages:
        drawn = [page.backdrop, *(f"q 1 0 0 1 0 {y:.2f} cm\n{band.operators}\nQ" for y, band in page.placed)]
        stream = zlib.compress("\n".join(drawn).encode("latin-1"), 3)
        digest.update(stream)
        if document.layout == "manual":
            navigation.mark(page)
        canvas.showPage()
        file.Pages.pages[-1].Contents = deflated_stream(stream)
    fonts = sorted(frozenset().union(*(band.fonts for page in pages for _, band in page.placed)))
    file.idToObject["BasicFonts"].dict = {part.resource: embed(part, file) for part in fonts}
    file._ID = f"[<{digest.hexdigest()[:32]}><{digest.hexdigest()[:32]}>]".encode()
    file.info = _Information(document)
    canvas.save()
    return buffer.getvalue()


class _Information(PDFInfo):
    """Metadata that names the title and organisation, where reportlab's own would name reportlab and the clock."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.title, self.author, self.stamp = document.title, document.organisation, f"D:{document.dated:%Y%m%d}120000Z"

    def format(self, document: Any) -> Any:
        entries = {"Title": self.title, "Author": self.author, "CreationDate": self.stamp, "ModDate": self.stamp}
        return PDFDictionary({key: PDFString(value) for key, value in entries.items()}).format(document)


class _Navigation:
    """Adds bookmarks, and the links of the contents, page by page."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.open_levels: list[int] = []
        self.listed = 0

    def mark(self, page: Page) -> None:
        for y, band in page.placed:
            if band.link is not None:
                area = (MARGINS["manual"], y - band.height, PAGE_WIDTH - MARGINS["manual"], y)
                self.canvas.linkAbsolute("", f"heading{band.link}", area)
            elif band.heading and band.heading.level <= 2:
                key = f"heading{self.listed}"
                self.listed += 1
                self.open_levels = [level for level in self.open_levels if level < band.heading.level]
                self.canvas.bookmarkHorizontalAbsolute(key, y + 8)
                self.canvas.addOutlineEntry(next(passages([band.heading])), key, len(self.open_levels), closed=True)
                self.open_levels.append(band.heading.level)
