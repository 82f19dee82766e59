"""Read a PDF: drop its running headers, then rebuild headings, paragraphs, lists and tables from its lines."""

import re
from collections import Counter, defaultdict
from itertools import groupby, pairwise

from mutagen_sop.documents.readers.outline import BULLET, HEADING_NUMBER, depth_of, typed_furniture
from mutagen_sop.documents.readers.pdf_lines import MARKER, Line, Page, read_pages
from mutagen_sop.documents.readers.pdf_tables import Row, arrange, joins_table, table_of
from mutagen_sop.documents.readers.pdf_words import (
    Joiner,
    has_mislabelled_ligatures,
    mend_glyphs,
    unmap_mislabelled_ligatures,
)
from mutagen_sop.documents.readers.reading import Draft, Item, Piece, Unreadable, clean, drop_start, excerpt
from mutagen_sop.documents.tree import Heading, Paragraph, Verbatim, plain

_PAGE_NUMBER = re.compile(r"[-– ]*(?:page )?(?:#|[ivx]{1,4})(?: ?(?:of|/) ?#)?[-– ]*")
_OPEN_END = re.compile(r"(?:,|\b(?:a|an|and|at|by|for|from|in|of|on|or|over|than|the|to|under|with|within))$")


def read_pdf(data: bytes) -> Draft:
    draft = Draft()
    pages = read_pages(data)
    if has_mislabelled_ligatures([line for page in pages for line in page.lines]):
        pages = read_pages(data, measured=True)
        unmap_mislabelled_ligatures([line for page in pages for line in page.lines])
    mend_glyphs([line for page in pages for line in page.lines], draft)
    _drop_furniture(pages)
    _drop_typed_furniture(pages, draft)
    lines = [line for page in pages for line in page.lines]
    if not lines:
        raise Unreadable("no-text", "This PDF has no text layer, so it is probably a scan. Run OCR on it first.")
    _warn_of_losses(pages, draft)
    layout = _Layout(lines, _flow(pages))
    draft.pieces = layout.pieces()
    draft.title = layout.title
    return draft


def _warn_of_losses(pages: list[Page], draft: Draft) -> None:
    scanned = ", ".join(str(page.number) for page in pages if page.pictures and not page.lines)
    pictured = ", ".join(str(page.number) for page in pages if page.pictures and page.lines)
    if scanned:
        draft.warn(f"Left out pages with no text layer, which need OCR: {scanned}.")
    if pictured:
        draft.warn(f"Left out the pictures on these pages: {pictured}.")
    for page in pages:
        if page.slanted:
            draft.warn(f"Left out slanted or sideways text: {excerpt(' '.join(page.slanted))}.")


def _drop_furniture(pages: list[Page]) -> None:
    """Furniture sits at one height in the margin of many pages, and says the same each time but for its numbers."""
    bands: dict[int, list[tuple[Line, str]]] = defaultdict(list)
    for page in pages:
        for line in page.lines:
            if not 0.125 * page.height < line.y < 0.875 * page.height:
                height = line.y if line.y < page.height / 2 else line.y - page.height
                bands[round(height)].append((line, re.sub(r"\d+", "#", line.text.lower())))
    furniture: set[int] = set()
    for height, band in bands.items():
        counts = Counter(text for _, text in band)
        repeats = [line for line, text in band if counts[text] > 1]
        on_pages = {line.page for line in repeats}
        apart = sum(_stands_apart(line, pages[line.page - 1], height > 0) for line in repeats)
        if len(on_pages) >= max(2, 0.3 * len(pages)) and 2 * len(repeats) > len(band) and 2 * apart > len(repeats):
            furniture.update(id(line) for line, _ in band if abs(line.size - repeats[0].size) < 1.5)
        for line, text in band:
            if _PAGE_NUMBER.fullmatch(text) and sum(abs(o.y - line.y) < 20 for o in pages[line.page - 1].lines) == 1:
                furniture.add(id(line))
    for page in pages:
        page.lines = [line for line in page.lines if id(line) not in furniture]


def _drop_typed_furniture(pages: list[Page], draft: Draft) -> None:
    lines = [line for page in pages for line in page.lines]
    dropped = {id(lines[index]) for index in typed_furniture([line.text for line in lines], draft)}
    for page in pages:
        page.lines = [line for line in page.lines if id(line) not in dropped]


def _stands_apart(line: Line, page: Page, at_top: bool) -> bool:
    """A table's repeated header row is also the same on many pages, but it is inside the margins and near its rows."""
    if min(line.y, page.height - line.y) < 0.075 * page.height:
        return True
    return not any(1 < (other.y - line.y) * (1 if at_top else -1) < 2.4 * line.size for other in page.lines)


def _flow(pages: list[Page]) -> list[Line | Row]:
    """All pages' lines and rows. A lone row with no rule is only a line with a tab in it."""
    parts: list[Line | Row] = []
    for page in pages:
        for part in arrange(page):
            last = parts[-1] if parts else None
            if isinstance(part, Line) and isinstance(last, Row):
                if (
                    len(last.cells) == 1
                    and part.page == last.cells[0][0].page
                    and abs(part.left - last.cells[0][0].left) < 1
                ):
                    last.cells[0].append(part)
                    continue
                if joins_table(last, part):
                    part = Row([[part]], ruled=True)
            parts.append(part)
    flow: list[Line | Row] = []
    for _, group in groupby(parts, type):
        run = list(group)
        if len(run) == 1 and isinstance(row := run[0], Row) and (not row.ruled or _is_label(row.cells[0])):
            flow += _as_lines(row)
        elif all(isinstance(row, Row) and not row.ruled and _is_label(row.cells[0]) for row in run):
            flow += (line for row in run if isinstance(row, Row) for line in _as_lines(row))
        else:
            flow += run
    return flow


def _is_label(cell: list[Line]) -> bool:
    label = cell[0].text
    number = HEADING_NUMBER.match(f"{label} x")
    return len(cell) == 1 and bool(MARKER.fullmatch(label) or (number and number[1] == label))


def _as_lines(row: Row) -> list[Line]:
    lines: list[Line] = []
    for line in (line for cell in row.cells for line in cell):
        if lines and abs(line.y - lines[-1].y) < 0.5 * line.size:
            lines[-1].words += line.words
            lines[-1].right, lines[-1].size = line.right, line.size
        else:
            lines.append(line)
    return lines


def _bold(line: Line) -> bool:
    return all(word.font.bold for word in line.words)


def _code(line: Line) -> bool:
    return all(word.font.code for word in line.words)


class _Layout:
    """Knows the document's usual type size, line spacing and margins, and so what stands out from them."""

    def __init__(self, lines: list[Line], flow: list[Line | Row]) -> None:
        self.flow, self.joiner, self.title = flow, Joiner(lines), ""
        running = [part for part in flow if isinstance(part, Line)] or lines
        self.size = Counter(word.font.size for line in running for word in line.words).most_common(1)[0][0]
        self.typewritten = 2 * sum(map(_code, running)) > len(running)
        steps = Counter(
            round((after.y - before.y) / after.size, 1)
            for before, after in pairwise(running)
            if after.text[0].islower() and 0.9 < (after.y - before.y) / after.size < 2.6
        )
        self.spacing = steps.most_common(1)[0][0] if steps else 1.3
        self.depths: dict[float, Counter[int]] = defaultdict(Counter)  # of the numbered headings in each size
        for line in filter(self._is_large, running):
            if number := HEADING_NUMBER.match(line.text):
                self.depths[line.size][depth_of(number[1])] += 1
        self.larger = sorted({line.size for line in running if self._is_large(line)}, reverse=True)

    def _level(self, line: Line) -> int:
        """An unnumbered heading ranks with the numbered ones of its size."""
        if number := HEADING_NUMBER.match(line.text):
            return depth_of(number[1])
        if not self.depths:
            return self.larger.index(line.size) + 1 if line.size in self.larger else 1
        peers = [size for size in self.depths if size < line.size + 0.3]
        return self.depths[max(peers)].most_common(1)[0][0] if peers else max(self.depths[min(self.depths)]) + 1

    def _is_large(self, line: Line) -> bool:
        return line.size > self.size * (1.04 if _bold(line) else 1.14)

    def pieces(self) -> list[Piece]:
        found: list[Piece] = []
        for _, group in groupby(self.flow, type):
            run = list(group)
            if rows := [part for part in run if isinstance(part, Row)]:
                found += table_of(rows, self.joiner)
                continue
            indents: list[float] = []
            for lines in self._paragraphs([part for part in run if isinstance(part, Line)]):
                found += filter(None, [self._piece(lines, indents)])
        return found

    def _paragraphs(self, lines: list[Line]) -> list[list[Line]]:
        paragraphs: list[list[Line]] = []
        for index, line in enumerate(lines):
            nearby = lines[max(0, index - 12) : index + 12]
            margin = max(other.right for other in nearby if other.left <= lines[max(0, index - 1)].right)
            if paragraphs and self._runs_on(paragraphs[-1], line, margin):
                paragraphs[-1].append(line)
            else:
                paragraphs.append([line])
        return paragraphs

    def _runs_on(self, paragraph: list[Line], line: Line, margin: float) -> bool:
        last, first_word = paragraph[-1], line.words[0].text
        turned = line.page != last.page or line.y < last.y
        step = (line.y - last.y) / line.size
        if self._is_large(line) or self._is_large(last):
            return (
                abs(line.size - last.size) < 0.3 and not turned and step < 1.5 and not HEADING_NUMBER.match(line.text)
            )
        if not self.typewritten and all(map(_code, paragraph)) and _code(line):
            return True
        if BULLET.match(line.text) or (not turned and step > self.spacing + 0.22):
            return False
        unfinished = not re.search(r"[.:!?][\"”)]?$", last.text)
        room = (line.right - line.left) * (len(first_word) + 2) / len(line.text) + 1.5 * line.size
        full = last.right + room > margin
        if MARKER.fullmatch(first_word) and len(line.words) > 1:
            hanging = MARKER.fullmatch(paragraph[0].words[0].text) and line.left < paragraph[0].left + 2
            return unfinished and full and not hanging and not turned and line.left < last.left + 2
        if _bold(line) != _bold(last) and HEADING_NUMBER.match((line if _bold(line) else paragraph[0]).text):
            return first_word[0].islower()
        if unfinished and (first_word[0].islower() or last.text.endswith("-") or _OPEN_END.search(last.text)):
            return True
        return full and (not turned or unfinished)

    def _piece(self, lines: list[Line], indents: list[float]) -> Piece | None:
        first = lines[0]
        text = self.joiner.text(lines)
        marker = first.words[0].text
        if self._is_large(first) and len(plain(text)) < 160 and not BULLET.match(marker) and text:
            indents.clear()
            if self.depths and first.page == 1 and first.size == self.larger[0] > max(self.depths) and not self.title:
                self.title = plain(text)
                return None
            return Heading(self._level(first), text)
        if not self.typewritten and all(map(_code, lines)):
            return Verbatim(clean("\n".join(line.text for line in lines)))
        numbered = re.fullmatch(r"(\d{1,3})\.", marker) and not _bold(first)
        if len(first.words) > 1 and (numbered or (len(marker) == 1 and MARKER.fullmatch(marker))):
            while indents and indents[-1] > first.left - 8:
                indents.pop()
            indents.append(first.left)
            return Item(len(indents) - 1, drop_start(text, len(marker)), int(marker[:-1]) if numbered else None)
        indents.clear()
        return Paragraph(text)
