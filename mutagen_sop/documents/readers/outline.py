"""Turn a reader's draft into a document: find headings and their numbers, drop contents and page furniture."""

import re
from collections import Counter
from dataclasses import replace

from mutagen_sop.documents.readers.reading import (
    Draft,
    Item,
    Piece,
    Reading,
    all_bold,
    drop_start,
    excerpt,
    nest_lists,
    unbolded,
)
from mutagen_sop.documents.tree import Document, Heading, Paragraph, Table, passages, plain

HEADING_NUMBER = re.compile(
    r"((?i:appendix|annex|schedule|exhibit|section|chapter|part|article) (?:\d+(?:\.\d+)*|[A-Z]|[IVX]+)[.:]?"
    r"|\d{1,3}(?:\.\d{1,3})*[A-Za-z]?[.):]?|[A-Z](?:\.\d{1,3})+\.?|(?:[A-Z]|[IVX]+)\.)\s+(?=\S)"
)
BULLET = re.compile(r"[•●○◦▪■□‣∙·➢►\uf0a7\uf0b7\uf0d8\uf0fc]\s*(?=\S)")
_CONTENTS = re.compile(r"(?:table of )?contents:?", re.IGNORECASE)
_LEADER = re.compile(r"(?:\. ?){5}\s*\d+$")
_PAGE_LABEL = re.compile(r"(?:^|\| )Page \d+(?: of \d+)?(?:$| \|)")


def finish(draft: Draft, fallback_title: str) -> Reading:
    typed = typed_furniture(
        [plain(piece.text) if isinstance(piece, Paragraph) else "" for piece in draft.pieces], draft
    )
    pieces = _without_contents([piece for index, piece in enumerate(draft.pieces) if index not in typed])
    pieces = [_recognised(piece) for piece in pieces]
    title = draft.title
    at, first = next(((at, piece) for at, piece in enumerate(pieces[:3]) if isinstance(piece, Heading)), (0, None))
    if not title and first and _is_title(first, pieces[at:]):
        title, pieces = plain(first.text), pieces[:at] + pieces[at + 1 :]
    document = Document(" ".join((title or fallback_title).split()), nest_lists(_levelled(pieces)))
    return Reading(document, tuple(dict.fromkeys(draft.warnings)))


def _is_title(first: Heading, pieces: list[Piece]) -> bool:
    """An opening heading is the title if nothing else is of its rank, or its peers are numbered and it isn't."""
    peers = [piece for piece in pieces[1:] if isinstance(piece, Heading) and piece.level <= first.level]
    more = any(isinstance(piece, Heading) for piece in pieces[1:])
    return more and not first.number and 2 * sum(bool(peer.number) for peer in peers) >= len(peers)


def _recognised(piece: Piece) -> Piece:
    """Split typed numbers from headings, and see the headings and bullets that were only made to look like them."""
    if isinstance(piece, Paragraph):
        words = plain(piece.text)
        if bullet := BULLET.match(words):
            return Item(0, drop_start(piece.text, bullet.end()))
        number = HEADING_NUMBER.match(words)
        short = len(words) < 90 and "\n" not in words and words[-1:] not in ".:;,"
        if not (number and short and all_bold(piece.text) and words[number.end()].isupper()):
            return piece
        piece = Heading(depth_of(number[1]), piece.text)
    if not isinstance(piece, Heading):
        return piece
    text = unbolded(tuple(replace(span, text=span.text.replace("\n", " ")) for span in piece.text))
    if not piece.number and (number := HEADING_NUMBER.match(plain(text))):
        return replace(piece, text=drop_start(text, number.end()), number=number[1])
    return replace(piece, text=text, role=piece.role if piece.number else "unnumbered")


def depth_of(number: str) -> int:
    return min(6, number.rstrip(".").count(".") + 1)


def _levelled(pieces: list[Piece]) -> list[Piece]:
    """Chapters are level 1, even where the title had that level to itself."""
    headings = [piece for piece in pieces if isinstance(piece, Heading)]
    top = min((heading.level for heading in [h for h in headings if h.number] or headings), default=1)
    return [replace(p, level=max(1, min(6, p.level - top + 1))) if isinstance(p, Heading) else p for p in pieces]


def _lines(piece: Piece) -> list[str]:
    if isinstance(piece, Item):
        return [plain(piece.text)]
    if isinstance(piece, Table):
        return [" ".join(map(plain, row)) for row in (piece.header, *piece.rows) if row]
    return [line for passage in passages([piece]) for line in passage.split("\n")]


def _letters(text: str) -> str:
    number = HEADING_NUMBER.match(text)
    return "".join(filter(str.isalpha, text[number.end() if number else 0 :])).casefold()


def _without_contents(pieces: list[Piece]) -> list[Piece]:
    """Drop a "Contents" heading with the entries after it. An entry is known by naming a heading, or by its dots."""
    last_seen = {_letters(line): index for index, piece in enumerate(pieces) for line in _lines(piece)}
    headings = [_letters(plain(piece.text)) for piece in pieces if isinstance(piece, Heading)]
    openings = {letters[:12] for letters in headings if letters}

    def is_entry(index: int) -> bool:
        piece, lines = pieces[index], _lines(pieces[index])
        if isinstance(piece, Heading):
            return last_seen[_letters(lines[0])] > index and lines[0][-1:].isdigit()
        named = sum(
            bool(_LEADER.search(line))
            or last_seen[_letters(line)] > index
            or (_letters(line)[:12] in openings and not line.endswith("."))
            for line in lines
        )
        return 2 * named >= len(lines)

    kept: list[Piece] = []
    index = 0
    while index < len(pieces):
        lines = _lines(pieces[index])
        index += 1
        if len(lines) == 1 and _CONTENTS.fullmatch(lines[0]):
            end = index
            while end < len(pieces) and not isinstance(pieces[end], Heading) and end < index + 2 * len(headings) + 9:
                end += 1
            # One entry may name a heading that has since been reworded, so look one past each miss.
            start = index
            while index < len(pieces) and (is_entry(index) or (index + 1 < end and is_entry(index + 1))):
                index += 1
            if index > start or (index < len(pieces) and isinstance(pieces[index], Heading)):
                continue
        elif lines and all(map(_LEADER.search, lines)) and _letters(lines[0])[:12] in openings:
            continue
        kept.append(pieces[index - 1])
    return kept


def typed_furniture(texts: list[str], draft: Draft) -> set[int]:
    """A file converted from a PDF may hold the old footers in its body, each followed by the old header."""
    texts = [*texts, ""]
    labels = {index for index, text in enumerate(texts) if len(text) < 80 and _PAGE_LABEL.search(text)}
    beside = Counter(texts[index + 1] for index in labels)
    headers = {text for text, count in beside.items() if count >= max(3, len(labels) / 3) and 0 < len(text) < 100}
    dropped = labels | {index + 1 for index in labels if texts[index + 1] in headers}
    if dropped:
        examples = ", ".join(map(excerpt, [texts[min(labels)], *sorted(headers)]))
        draft.warn(f"Left out {len(dropped)} page headers and footers that were typed into the body: {examples}.")
    return dropped
