"""Read HTML as a browser shows it. Nothing is fetched and no script runs."""

import re
import warnings
from collections.abc import Iterable
from dataclasses import replace

from bs4 import BeautifulSoup
from bs4.element import NavigableString, PageElement, PreformattedString, Tag

from mutagen_sop.documents.readers.docx_numbering import formatted
from mutagen_sop.documents.readers.reading import (
    MAX_COLUMNS,
    Draft,
    Piece,
    cell_text,
    clean,
    excerpt,
    make_table,
    nest_lists,
    tidy,
)
from mutagen_sop.documents.tree import Callout, Heading, ListBlock, Paragraph, Span, Text, Verbatim

_BLOCK = re.compile(
    "p|div|section|article|main|header|footer|aside|nav|body|html|form|fieldset|figure|figcaption|address|center"
    "|details|summary|dl|dt|dd|li|hr|caption|legend|tr|td|th"
)
_NOT_CONTENT = ("head", "title", "script", "style", "template", "meta", "link", "xml")
_MEDIA = ("img", "svg", "iframe", "object", "embed", "video", "audio", "canvas")
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_FURNITURE = re.compile(r"'(?:running(?:-\w+)?|page-?(?:number|footer)|MsoHeader|MsoFooter|MsoToc\w+)'")
_BOLD = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)", re.IGNORECASE)
_LIST_STYLES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}


def read_html(text: str, draft: Draft) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Beautiful Soup remarks on XHTML and on very short pages
        # The parser stops at the first </html>, and a browser doesn't.
        soup = BeautifulSoup(re.sub(r"(?i)</(?:body|html)\s*>", "", text), "lxml")
    if re.search(r"(?i)<html", text) and not re.search(r"(?i)</(?:body|html)", text):
        draft.warn("The page has no closing </html> tag, so it may have been cut short. Check how it ends.")
    sheets = "".join(sheet.get_text() for sheet in soup.find_all("style"))
    draft.pieces += _Page(draft, sheets).pieces(soup.children, Span(""))


class _Page:
    def __init__(self, draft: Draft, sheets: str) -> None:
        self.draft, self._at_top = draft, True
        self.class_styles: dict[str, str] = {}
        depth, selectors = 0, ""
        for body, brace in re.findall(r"([^{}]*)([{}]|\Z)", sheets):
            depth += 1 if brace == "{" else -1
            if brace == "{":
                selectors = body
            elif depth == 0:  # a rule inside @media is for another medium
                for name in re.findall(r"(?:^|,)\s*\.([\w-]+)\s*(?=,|$)", selectors):
                    self.class_styles[name] = f"{self.class_styles.get(name, '')};{body}"

    def pieces(self, nodes: Iterable[PageElement], style: Span) -> list[Piece]:
        found: list[Piece] = []
        spans: list[Span] = []
        for node in nodes:
            self._walk(node, style, spans, found)
        _end_paragraph(spans, found)
        return found

    def _walk(self, node: PageElement, style: Span, spans: list[Span], found: list[Piece]) -> None:
        if isinstance(node, NavigableString) and not isinstance(node, PreformattedString):
            spans.append(replace(style, text=str(node).replace("\n", " ")))
        if not isinstance(node, Tag) or self._left_out(node):
            return
        style = Span(
            "",
            style.bold or node.name in ("b", "strong") or bool(_BOLD.search(self._css(node))),
            style.italic or node.name in ("i", "em"),
            style.code or node.name in ("code", "tt", "kbd", "samp"),
        )
        if node.name == "br":
            spans.append(Span("\n"))
        elif (blocks := self._blocks(node, style)) is not None:
            _end_paragraph(spans, found)
            found += blocks
        else:
            for child in node.children:
                self._walk(child, style, spans, found)

    def _css(self, tag: Tag) -> str:
        classes = (self.class_styles.get(name or "", "") for name in tag.get_attribute_list("class"))
        return ";".join((*classes, str(tag.get("style", ""))))

    def _left_out(self, tag: Tag) -> bool:
        if tag.name in _NOT_CONTENT or _FURNITURE.search(str(tag.get("class", ""))):
            return True
        if tag.name in _MEDIA:
            self.draft.warn(f"Left out <{tag.name}> {excerpt(str(tag.get('alt') or tag.get('src') or ''))}.")
        elif tag.has_attr("hidden") or _HIDDEN.search(self._css(tag)):
            if tag.get_text().strip():
                self.draft.warn(f"Left out hidden text: {excerpt(tag.get_text())}.")
        elif tag.name in ("del", "s", "strike"):
            self.draft.warn(f"Left out struck-through text: {excerpt(tag.get_text())}.")
        elif tag.name == "nav" and (links := tag.find_all("a")):
            if not all(str(link.get("href", "")).startswith("#") for link in links):
                self.draft.warn(f"Left out a navigation menu: {excerpt(tag.get_text(' '))}.")
        else:
            return False
        return True

    def _blocks(self, tag: Tag, style: Span) -> list[Piece] | None:
        """None for an inline tag."""
        if {"title", "MsoTitle"} & set(tag.get_attribute_list("class")) and self._at_top and tag.name in ("p", "h1"):
            self.draft.title, self._at_top = clean(tag.get_text()), False
            return []
        if re.fullmatch("h[1-6]", tag.name):
            self._at_top = False
            text = cell_text(self.pieces(tag.children, style))
            return [Heading(int(tag.name[1]), text)] if text else []
        if tag.name == "pre":
            for line_break in tag.find_all("br"):
                line_break.replace_with("\n")
            lines = clean(tag.get_text()).strip("\n").rstrip()
            return [Verbatim(lines)] if lines else []
        if tag.name == "blockquote":
            inner = nest_lists(self.pieces(tag.children, style))
            return [Callout(inner)] if inner else []
        if tag.name in ("ul", "ol"):
            return self._list(tag, style)
        if tag.name == "table":
            return self._table(tag, style)
        return self.pieces(tag.children, style) if _BLOCK.fullmatch(tag.name) else None

    def _list(self, tag: Tag, style: Span) -> list[Piece]:
        items: list[list[Piece]] = []
        for child in tag.children:
            inner = self.pieces([child], style)
            if inner and (not items or (isinstance(child, Tag) and child.name == "li")):
                items.append(inner)
            elif inner:
                items[-1] += inner
        start = _whole(tag, "start", 10**6)
        if lettering := _LIST_STYLES.get(str(tag.get("type"))):
            for number, item in enumerate(items, start):
                item[0] = Paragraph(tidy((Span(f"{formatted(number, lettering)}. "), *cell_text(item[:1]))))
            return [piece for item in items for piece in item]
        return [ListBlock(tuple(map(nest_lists, items)), tag.name == "ol", start)] if items else []

    def _table(self, tag: Tag, style: Span) -> list[Piece]:
        before: list[Piece] = []
        rows: list[list[list[Piece]]] = []
        spanned: dict[int, int] = {}  # column: the last row that a cell from above covers
        headed = False
        for row in _rows(tag):
            if not (isinstance(row, Tag) and row.name == "tr"):
                before += self.pieces([row], style)
                continue
            if self._left_out(row):
                continue
            tags = [cell for cell in row.children if isinstance(cell, Tag)]
            headed = headed or (not rows and bool(tags) and all(cell.name == "th" for cell in tags))
            cells: list[list[Piece]] = []
            for cell in tags:
                while spanned.get(len(cells), -1) >= len(rows):
                    cells.append([])
                for offset in range(max(1, _whole(cell, "colspan", MAX_COLUMNS))):
                    spanned[len(cells)] = len(rows) + _whole(cell, "rowspan", 10**6) - 1
                    cells.append([] if offset else self.pieces([cell], style))
            rows.append(cells)
        inner = [piece for cells in rows for pieces in cells for piece in pieces]
        if any(isinstance(piece, Heading) for piece in inner) and not headed:  # a table that only lays out the page
            return before + inner
        texts: list[list[Text]] = [[cell_text(pieces) for pieces in cells] for cells in rows]
        return before + make_table(texts, headed=headed)


def _rows(table: Tag) -> Iterable[PageElement]:
    for child in table.children:
        if isinstance(child, Tag) and child.name in ("thead", "tbody", "tfoot"):
            yield from child.children
        else:
            yield child


def _whole(tag: Tag, attribute: str, most: int) -> int:
    value = str(tag.get(attribute, "")).strip()
    return min(most, int(value)) if value.isdecimal() and len(value) < 10 else 1


def _end_paragraph(spans: list[Span], found: list[Piece]) -> None:
    if text := tidy(spans):
        found.append(Paragraph(text))
    spans.clear()
