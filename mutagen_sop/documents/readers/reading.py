"""What every reader shares: its result, its limits, and the flat pieces it collects before lists are nested."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from mutagen_sop.documents.tree import Block, Document, ListBlock, Paragraph, Span, Table, Text, passages, plain

MAX_BYTES = 200_000_000
MAX_CHARACTERS = 20_000_000
MAX_PAGES = 2_000
MAX_DEPTH = 30
MAX_COLUMNS = 64


@dataclass(frozen=True, slots=True)
class Reading:
    """A document, and a sentence for each thing in the file that was left out or guessed."""

    document: Document
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Item:
    """A list item whose list is not yet known. `number` is None for a bullet."""

    depth: int
    text: Text
    number: int | None = None


Piece = Block | Item


@dataclass(slots=True)
class Draft:
    """A reader's output, before headings are numbered and the contents page is dropped."""

    pieces: list[Piece] = field(default_factory=list)
    title: str = ""
    warnings: list[str] = field(default_factory=list)

    def warn(self, message: str) -> None:
        self.warnings.append(message)


class Unreadable(Exception):
    """A reader's refusal, as a rule and a message. `read_document` adds the file's name."""


_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def clean(text: str) -> str:
    """Expand ligatures, make no-break spaces and hyphens plain, and drop the characters that print as nothing."""
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", re.sub("[\u2010\u2011]", "-", re.sub("[\u00a0\u2009\u202f]", " ", text)))


def tidy(spans: Iterable[Span]) -> Text:
    """Join runs of one style, collapse spaces across them and trim both ends."""
    kept: list[tuple[Span, list[str]]] = []
    gap = ""
    for span in spans:
        for space, word in re.findall(r"(\s*)(\S+(?: \S+)*|\Z)", clean(span.text)):
            gap = "\n" if "\n" in gap + space else " " if gap or space else ""
            if not word:
                continue
            if kept and _style(kept[-1][0]) == _style(span):
                kept[-1][1].append(gap + word)
            elif kept and any(_style(span)):
                kept[-1][1].append(gap)
                kept.append((span, [word]))
            else:
                kept.append((span, [gap + word if kept else word]))
            gap = ""
    return tuple(replace(span, text="".join(words)) for span, words in kept)


def _style(span: Span) -> tuple[bool, bool, bool]:
    return span.bold, span.italic, span.code


def drop_start(text: Text, length: int) -> Text:
    spans = []
    for span in text:
        spans.append(replace(span, text=span.text[length:]))
        length = max(0, length - len(span.text))
    return tidy(spans)


def unbolded(text: Text) -> Text:
    return tidy(replace(span, bold=False) for span in text)


def all_bold(text: Text) -> bool:
    return bool(text) and all(span.bold or not span.text.strip() for span in text)


def excerpt(text: str, length: int = 60) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= length else f'"{text[:length]}..."'


def cell_text(pieces: Sequence[Piece]) -> Text:
    """A cell holds only text, so its paragraphs, items and inner tables' rows become its lines."""
    spans: list[Span] = []
    for piece in pieces:
        match piece:
            case Paragraph():
                spans += piece.text
            case Item():
                spans += (Span("• " if piece.number is None else f"{piece.number}. "), *piece.text)
            case ListBlock():
                for number, item in enumerate(piece.items, piece.start):
                    spans += (Span(f"\n{number}. " if piece.ordered else "\n• "), *cell_text(item))
            case Table():
                spans += (Span("\n" + "; ".join(filter(None, map(plain, row)))) for row in (piece.header, *piece.rows))
            case _:
                spans.append(Span("\n".join(passages([piece]))))
        spans.append(Span("\n"))
    return tidy(spans)


def make_table(rows: Sequence[Sequence[Text]], *, headed: bool = False) -> list[Piece]:
    """Square the rows off. A first row in bold is the header, marked as one or not."""
    width = max(map(len, rows), default=0)
    square = [(*row, *[()] * (width - len(row))) for row in rows if any(row)]
    if not square:
        return []
    if any(rows[0]) and (headed or (len(square) > 1 and all(all_bold(cell) for cell in square[0] if cell))):
        return [Table(tuple(map(unbolded, square[0])), tuple(square[1:]))]
    return [Table((), tuple(square))]


def nest_lists(pieces: Sequence[Piece]) -> tuple[Block, ...]:
    blocks: list[Block] = []
    index = 0
    while index < len(pieces):
        first = pieces[index]
        if not isinstance(first, Item):
            blocks.append(first)
            index += 1
            continue
        items: list[tuple[Block, ...]] = []
        while index < len(pieces) and isinstance(item := pieces[index], Item):
            if item.number != (None if first.number is None else first.number + len(items)):
                break
            end = index + 1
            while end < len(pieces) and isinstance(inner := pieces[end], Item) and inner.depth > item.depth:
                end += 1
            items.append((Paragraph(item.text), *nest_lists(pieces[index + 1 : end])))
            index = end
        blocks.append(ListBlock(tuple(items), first.number is not None, 1 if first.number is None else first.number))
    return tuple(blocks)
