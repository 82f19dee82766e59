"""Read a Word file as Word shows it with every change accepted."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from mutagen_sop.documents.readers.docx_numbering import Numbering, Styles, W, inherited, setting, whole
from mutagen_sop.documents.readers.reading import (
    MAX_BYTES,
    MAX_COLUMNS,
    Draft,
    Item,
    Piece,
    Unreadable,
    all_bold,
    cell_text,
    excerpt,
    make_table,
    nest_lists,
    tidy,
)
from mutagen_sop.documents.tree import Callout, Heading, Paragraph, Span, Text, plain

_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_MONOSPACE = re.compile("courier|consolas|mono|menlo", re.IGNORECASE)
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SYMBOLS = {"F0A3": "≤", "F0B3": "≥", "F0B1": "±", "F0B0": "°", "F0B7": "•", "F0AE": "→", "F0E0": "→"}
_TRACKED = "It has tracked changes. They were read as accepted: insertions are kept and deletions are left out."


class _NoDoctype(TreeBuilder):
    def doctype(self, name: str, pubid: str, system: str) -> None:
        raise Unreadable("damaged", "It declares XML entities, which Word never does. Save it again from Word.")


def read_docx(data: bytes) -> Draft:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
                raise Unreadable("too-large", f"Unzipped, it is over the limit of {MAX_BYTES // 10**6} MB. Split it.")
            main = next((name for name in archive.namelist() if re.fullmatch(r"word/document\d*\.xml", name)), None)
            if main is None:
                raise Unreadable("wrong-extension", "This is a zip file with no Word document in it. Save it as .docx.")
            body = _part(archive, main)
            names = ("styles", "numbering", "footnotes", "endnotes", "comments")
            parts = {name: _part(archive, f"word/{name}.xml") for name in names}
    except (zipfile.BadZipFile, zlib.error, ParseError, EOFError, OSError, ValueError, RuntimeError, LookupError):
        raise Unreadable("damaged", "This Word file is truncated or damaged. Save or download it again.") from None
    reader = _Reader(parts)
    reader.draft.pieces = reader.pieces(body)
    for comment in parts["comments"]:
        reader.draft.warn(f"Left out a reviewer's comment: {excerpt(_words(comment))}.")
    return reader.draft


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    if name not in archive.namelist():
        return Element("absent")
    parser = XMLParser(target=_NoDoctype())
    parser.feed(archive.read(name).replace(_STRICT, W[1:-1].encode()))
    root: Element = parser.close()
    return root


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _words(element: Element) -> str:
    return "".join(text.text or "" for text in element.iter(W + "t"))


def _on(chain: list[Element], switch: str) -> bool:
    return inherited(chain, "rPr", switch) not in (None, "0", "false", "off")


class _Reader:
    def __init__(self, parts: dict[str, Element]) -> None:
        self.draft = Draft()
        self.styles, self.numbering = Styles(parts["styles"]), Numbering(parts["numbering"])
        self.notes = {(_name(n), n.get(W + "id")): n for part in ("footnotes", "endnotes") for n in parts[part]}
        self.notes_read = 0
        self.fields: list[bool] = []  # for each open field, whether its instruction (not its result) is being read
        self.body_size = whole(setting(parts["styles"], "docDefaults", "rPrDefault", "rPr", "sz"), 22)

    def _children(self, parent: Element, *names: str) -> Iterator[Element]:
        """The descendants with these names, looking through content controls, links and other wrappers."""
        for child in parent:
            name = _name(child)
            if name in ("ins", "del", "moveFrom", "moveTo"):
                self.draft.warn(_TRACKED)
            if name in names:
                yield child
            elif name == "AlternateContent":  # each branch holds the same content
                for branch in child[:1]:
                    yield from self._children(branch, *names)
            elif name == "altChunk":
                self.draft.warn("Left out an embedded file. Open and save the document in Word to merge it in.")
            elif name not in ("del", "moveFrom", "pPr", "rPr"):
                yield from self._children(child, *names)

    def pieces(self, parent: Element) -> list[Piece]:
        found: list[Piece] = []
        carried: list[Span] = []
        for child in self._children(parent, "p", "tbl"):
            if _name(child) == "tbl":
                found += self._table(child)
                continue
            chain = [child, *self.styles.chain(setting(child, "pPr", "pStyle"))]
            asides: list[Piece] = []
            carried += (span for run in self._children(child, "r") for span in self._run(run, chain, asides))
            if setting(child, "pPr", "rPr", "del") is None:  # a deleted paragraph mark joins two paragraphs
                found += self._paragraph(chain, tidy(carried))
                carried = []
            found += asides
        return found + ([Paragraph(rest)] if (rest := tidy(carried)) else [])

    def _paragraph(self, chain: list[Element], text: Text) -> Iterable[Piece]:
        label = self.numbering.next_label(chain)
        style = (inherited(chain[1:], "name") or setting(chain[0], "pPr", "pStyle") or "").lower()
        if not text or re.fullmatch(r"toc ?(\d|heading)", style):
            return []
        if style == "title" and not self.draft.title:
            self.draft.title = plain(text)
            return []
        named = re.fullmatch(r"heading ?([1-9])", style)
        level = int(named[1]) if named else whole(inherited(chain, "pPr", "outlineLvl"), 9) + 1
        if level <= 9:
            return [Heading(level, text, label.text if label else "")]
        if label and label.text in ("", f"{label.count}."):
            depth = label.depth or (int(style[-1]) - 1 if re.fullmatch(r"list \w+ [2-9]", style) else 0)
            return [Item(depth, text, label.count if label.text else None)]
        if label:
            text = tidy((Span(f"{label.text} ", bold=all_bold(text)), *text))
        elif style.startswith("list bullet"):
            return [Item(0, text)]
        size = whole(setting(chain[0], "r", "rPr", "sz"))
        if all_bold(text) and size >= self.body_size + 4 and len(plain(text)) < 90 and plain(text)[-1] not in ".!":
            return [Heading(1 if size >= self.body_size + 6 else 2, text)]
        return [Paragraph(text)]

    def _run(self, run: Element, paragraph: list[Element], asides: list[Piece]) -> Iterator[Span]:
        chain = [run, *self.styles.chain(setting(run, "rPr", "rStyle")), *paragraph[1:]]
        if _on(chain, "vanish") or _on(chain, "strike") or _on(chain, "dstrike"):
            if _words(run).strip():
                self.draft.warn(f"Left out hidden or struck-through text: {excerpt(_words(run))}.")
            return
        font = run.find(f"{W}rPr/{W}rFonts")
        code = font is not None and bool(_MONOSPACE.search(font.get(W + "ascii", "")))
        wanted = ("t", "sym", "fldChar", "footnoteReference", "endnoteReference", "drawing", "pict", "object")
        for child in self._children(run, *wanted, *_CHARACTERS):
            name = _name(child)
            if name == "fldChar":
                kind = child.get(W + "fldCharType")
                self.fields[len(self.fields) - (kind != "begin") :] = [] if kind == "end" else [kind == "begin"]
            elif not any(self.fields) and (text := self._content(child, name, asides)):
                yield Span(text, _on(chain, "b"), _on(chain, "i"), code)

    def _content(self, element: Element, name: str, asides: list[Piece]) -> str:
        if name == "t":
            return (element.text or "").replace("\n", " ")
        if name in _CHARACTERS:
            return _CHARACTERS[name]
        if name == "sym":
            if (code := element.get(W + "char", "").upper()) not in _SYMBOLS:
                self.draft.warn(f"Left out symbol {code} of the font {element.get(W + 'font')}.")
            return _SYMBOLS.get(code, "")
        if name.endswith("Reference"):
            if (note := self.notes.pop((name.removesuffix("Reference"), element.get(W + "id")), None)) is None:
                return ""
            self.notes_read += 1
            mark = f"[{self.notes_read}]"
            asides.append(Paragraph(tidy((Span(f"{mark} "), *cell_text(self.pieces(note))))))
            return f" {mark}"
        boxes = [nest_lists(self.pieces(box)) for box in self._children(element, "txbxContent")]
        asides += (Callout(blocks) for blocks in boxes if blocks)
        if not boxes:
            labels = (part.get("descr") or part.get("name") for part in element.iter() if _name(part) == "docPr")
            self.draft.warn(f"Left out a picture or drawing: {excerpt(next(labels, None) or 'unnamed')}.")
        return ""

    def _table(self, table: Element) -> list[Piece]:
        rows: list[list[list[Piece]]] = []
        headed = False
        for row in self._children(table, "tr"):
            if setting(row, "trPr", "del") is not None:
                self.draft.warn(_TRACKED)
                continue
            headed = headed or (not rows and setting(row, "trPr", "tblHeader") in ("1", "true", "on"))
            cells: list[list[Piece]] = [[]] * min(MAX_COLUMNS, whole(setting(row, "trPr", "gridBefore")))
            for cell in self._children(row, "tc"):
                cells += [self.pieces(cell), *[[]] * (min(MAX_COLUMNS, whole(setting(cell, "tcPr", "gridSpan"))) - 1)]
            rows.append(cells)
        if len(rows) == 1 and len(rows[0]) == 1:
            return [Callout(nest_lists(rows[0][0]))] if rows[0][0] else []
        look = table.find(f"{W}tblPr/{W}tblLook")
        styled = look is not None and look.get(W + "firstRow") == "1" and len(rows) > 1
        texts = [[cell_text(cell) for cell in cells] for cells in rows]
        # Word ticks "header row" on every new table, so it counts only where the row reads like labels.
        labels = styled and all(len(plain(cell)) < 40 and not re.search(r"[\d@]", plain(cell)) for cell in texts[0])
        return make_table(texts, headed=headed or labels)
