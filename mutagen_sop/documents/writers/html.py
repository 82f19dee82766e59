"""Write a document as one self-contained HTML page."""

from collections.abc import Iterable
from functools import lru_cache

from mutagen_sop.documents.characters import escape, printable
from mutagen_sop.documents.themes import Theme
from mutagen_sop.documents.tree import Block, Callout, Document, Heading, ListBlock, Paragraph, Table, Text, Verbatim
from mutagen_sop.documents.writers.arrangement import (
    CONTENTS_TITLE,
    CONTROL_TITLE,
    contents,
    field_rows,
    numeric_columns,
    running_header,
    squared,
)
from mutagen_sop.documents.writers.templating import themed


def write(document: Document, theme: Theme) -> bytes:
    # Ids are positions: an author's anchors could tell a reader which sections matter.
    body = "\n".join(
        _heading(block, f' id="s{at}"') if isinstance(block, Heading) else _block(block)
        for at, block in enumerate(document.blocks)
    )
    header = running_header(document)
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>{escape(document.title)}</title>\n<meta name="author" content="{escape(document.organisation)}">\n'
        f"<style>\n{themed('page.css.j2', theme, document.layout)}\n</style>\n</head>\n<body>\n"
        + (f'<div class="running">{_string(header)}</div>\n' if header else "")
        + (_cover(document) if document.layout == "manual" else _letterhead(document))
        + f"<main>\n{body}\n</main>\n</body>\n</html>\n"
    ).encode()


def _cover(document: Document) -> str:
    html = (
        f'<header>\n<p class="organisation">{_string(document.organisation)}</p>\n'
        f'<p class="title">{_string(document.title)}</p>\n'
        f'<p class="subtitle">{_string(document.subtitle)}</p>\n</header>\n'
    )
    if document.control:
        html += f'<table class="control">\n<caption>{CONTROL_TITLE}</caption>\n{_fields(document.control)}</table>\n'
    if entries := contents(document):
        links = "".join(
            f'<li class="level{heading.level}"><a href="#s{at}">{_label(heading)}</a></li>\n' for at, heading in entries
        )
        html += f'<nav>\n<p class="caption">{CONTENTS_TITLE}</p>\n<ul>\n{links}</ul>\n</nav>\n'
    return html


def _letterhead(document: Document) -> str:
    html = f'<p class="title">{_string(document.title)}</p>\n'
    if document.organisation or document.subtitle:
        html = (
            f'<header>\n<p class="organisation">{_string(document.organisation)}</p>\n'
            f'<p class="subtitle">{_string(document.subtitle)}</p>\n</header>\n{html}'
        )
    return html + (f'<table class="fields">\n{_fields(field_rows(document))}</table>\n' if document.control else "")


def _fields(rows: Iterable[tuple[str, ...]]) -> str:
    def cell(index: int, text: str) -> str:
        return f"<td>{_string(text)}</td>" if index % 2 else f'<th scope="row">{_string(text)}</th>'

    return "".join(f"<tr>{' '.join(cell(*entry) for entry in enumerate(row))}</tr>\n" for row in rows)


@lru_cache(maxsize=2048)
def _block(block: Block) -> str:
    match block:
        case Heading():
            return _heading(block, "")
        case Paragraph():
            return f"<p>{_inline(block.text)}</p>"
        case Verbatim():
            return f"<pre>\n{escape(printable(block.text))}</pre>"
        case Callout():
            return f"<blockquote>{_blocks(block.blocks)}</blockquote>"
        case ListBlock():
            items = "".join(f"<li>{_blocks(item)}</li>\n" for item in block.items)
            return f'<ol start="{block.start}">\n{items}</ol>' if block.ordered else f"<ul>\n{items}</ul>"
        case Table():
            return _table(squared(block))


def _blocks(blocks: Iterable[Block]) -> str:
    return "\n".join(map(_block, blocks))


def _table(table: Table) -> str:
    classes = [' class="amount"' if numeric else "" for numeric in numeric_columns(table)]

    def row(cells: tuple[Text, ...], tag: str) -> str:
        html = (f"<{tag}{kind}>{_inline(cell)}</{tag}>" for cell, kind in zip(cells, classes, strict=True))
        return f"<tr>{' '.join(html)}</tr>\n"

    head = f"<thead>{row(table.header, 'th')}</thead>\n" if table.header else ""
    return f"<table>\n{head}<tbody>\n{''.join(row(cells, 'td') for cells in table.rows)}</tbody></table>"


def _heading(heading: Heading, attributes: str) -> str:
    return f"<h{min(heading.level, 6)}{attributes}>{_label(heading)}</h{min(heading.level, 6)}>"


def _label(heading: Heading) -> str:
    number = f'<span class="number">{_string(heading.number)}</span> ' if heading.number else ""
    return number + _inline(heading.text)


def _inline(text: Text) -> str:
    pieces = []
    for span in text:
        html = _string(span.text)
        for wanted, tag in ((span.code, "code"), (span.italic, "em"), (span.bold, "strong")):
            if wanted:
                html = f"<{tag}>{html}</{tag}>"
        pieces.append(html)
    return "".join(pieces)


def _string(text: str) -> str:
    return escape(printable(text)).replace("\n", "<br>\n")
