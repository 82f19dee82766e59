"""The document tree. Every node is immutable and hashable, so writers can cache by node."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

Format = Literal["pdf", "docx", "html"]
FORMATS: tuple[Format, ...] = ("pdf", "docx", "html")


@dataclass(frozen=True, slots=True)
class Span:
    """A run of literal text, never markup. A newline in it is a line break."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False


Text = tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Heading:
    """`number` is the label as printed ("4.2", "Appendix B", "B.1"), or empty."""

    level: int
    text: Text
    number: str = ""
    anchor: str = ""
    role: Literal["numbered", "appendix", "unnumbered"] = "numbered"


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Text


@dataclass(frozen=True, slots=True)
class ListBlock:
    """Each item is a sequence of blocks, so lists nest."""

    items: tuple[tuple["Block", ...], ...]
    ordered: bool = False
    start: int = 1


@dataclass(frozen=True, slots=True)
class Table:
    """`header` is empty for a table without a header row."""

    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]


@dataclass(frozen=True, slots=True)
class Callout:
    blocks: tuple["Block", ...]


@dataclass(frozen=True, slots=True)
class Verbatim:
    """Text whose line breaks matter, such as a message template."""

    text: str


Block = Heading | Paragraph | ListBlock | Table | Callout | Verbatim


@dataclass(frozen=True, slots=True)
class Document:
    """A `manual` has a cover, control block and contents. A `sheet` (invoice, letter, memo) has a letterhead."""

    title: str
    blocks: tuple[Block, ...]
    organisation: str = ""
    subtitle: str = ""
    control: tuple[tuple[str, str], ...] = ()
    running_header: str = ""
    dated: date = date(2025, 1, 1)
    layout: Literal["manual", "sheet"] = "manual"


def literal(text: str, *, bold: bool = False) -> Text:
    return (Span(text, bold=bold),)


def plain(text: Text) -> str:
    return "".join(span.text for span in text)


def passages(blocks: Iterable[Block]) -> Iterator[str]:
    """The plain text of each heading (with its number), paragraph and table cell, in reading order."""
    for block in blocks:
        match block:
            case Heading():
                yield f"{block.number} {plain(block.text)}".strip()
            case Paragraph():
                yield plain(block.text)
            case Verbatim():
                yield block.text
            case Callout():
                yield from passages(block.blocks)
            case ListBlock():
                for item in block.items:
                    yield from passages(item)
            case Table():
                for row in (block.header, *block.rows):
                    yield from map(plain, row)
