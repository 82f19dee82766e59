"""Walk a document's running text, knowing each passage's section and, in a table, its row and column."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from mutagen_sop.documents.tree import (
    Block,
    Callout,
    Heading,
    ListBlock,
    Paragraph,
    Span,
    Table,
    Text,
    Verbatim,
    plain,
)

_SENTENCE_END = re.compile(
    r"(?<!\bDr)(?<!\bM[rs])(?<!\bMrs)(?<!e\.g)(?<!i\.e)(?<!\b[A-Z])(?<!\bvs)[.!?][\"”)]?\s+(?=[A-Z\"“(])"
)
_REACH = 400  # a sentence is cut this far from a mention, so that text with no full stops is still quick


@dataclass(frozen=True, eq=False)
class Passage:
    """`block` counts top-level blocks. `row` holds the cells of a table row, and `header` those of its header."""

    index: int
    text: str
    heading: Heading | None
    block: int
    row: tuple[str, ...] = ()
    header: tuple[str, ...] = ()
    column: int = 0

    @property
    def title(self) -> str:
        return plain(self.heading.text) if self.heading else ""

    @property
    def section(self) -> str:
        return (self.heading.number.rstrip(".:") if self.heading else "") or self.title

    @property
    def column_name(self) -> str:
        return self.header[self.column] if self.column < len(self.header) else ""

    @cached_property
    def _breaks(self) -> list[int]:
        return [0, *(found.end() for found in _SENTENCE_END.finditer(self.text)), len(self.text)]

    def around(self, start: int, end: int) -> tuple[str, str]:
        """The rest of the sentence, before and after a stretch of the text."""
        first = self._breaks[max(0, min(bisect_right(self._breaks, start), len(self._breaks) - 1) - 1)]
        last = self._breaks[min(bisect_right(self._breaks, end - 1), len(self._breaks) - 1)]
        return self.text[max(first, start - _REACH) : start], self.text[end : min(last, end + _REACH)].rstrip()

    def sentence(self, start: int, end: int) -> str:
        """In a table, with the rest of the row."""
        before, after = self.around(start, end)
        own = before + self.text[start:end] + after
        left, right = self.row[max(0, self.column - 12) : self.column], self.row[self.column + 1 : self.column + 13]
        cells = (*(cell[:_REACH] for cell in left), own, *(cell[:_REACH] for cell in right))
        return " ".join(" | ".join(filter(None, cells)).split())


def rewrite(blocks: Sequence[Block], change: Callable[[Passage, Text], Text]) -> tuple[Block, ...]:
    """The blocks with each passage changed. Passages are numbered the same way on every walk."""
    count = 0
    heading: Heading | None = None

    def visit(text: Text, top: int, row: tuple[str, ...] = (), header: tuple[str, ...] = (), column: int = 0) -> Text:
        nonlocal count
        count += 1
        return change(Passage(count, plain(text), heading, top, row, header, column), text)

    def walk(block: Block, top: int) -> Block:
        nonlocal heading
        match block:
            case Heading():
                heading = block
                return replace(block, text=visit(block.text, top))
            case Paragraph():
                return Paragraph(visit(block.text, top))
            case Verbatim():
                return Verbatim(plain(visit((Span(block.text, code=True),), top)))
            case Callout():
                return Callout(tuple(walk(inner, top) for inner in block.blocks))
            case ListBlock():
                return replace(block, items=tuple(tuple(walk(inner, top) for inner in item) for item in block.items))
            case Table():
                plains = [tuple(map(plain, row)) for row in (block.header, *block.rows)]
                header, *rows = (
                    tuple(visit(cell, top, plains[n], plains[0] if n else (), at) for at, cell in enumerate(row))
                    for n, row in enumerate((block.header, *block.rows))
                )
                return Table(header, tuple(rows))

    return tuple(walk(block, top) for top, block in enumerate(blocks))


def passages_of(blocks: Sequence[Block]) -> list[Passage]:
    found: list[Passage] = []

    def note(passage: Passage, text: Text) -> Text:
        found.append(passage)
        return text

    rewrite(blocks, note)
    return found


@dataclass(frozen=True)
class Find:
    """A mention of a value. One that `states` a rule can found a clause; any other can only join one.

    `value` is a number and a unit, some roles and a count of signatures, or a destination and its type.
    """

    passage: Passage
    start: int
    end: int
    kind: str
    value: tuple[object, ...]
    states: bool = True
    edge: str = ""
    plus: float = 0

    @property
    def text(self) -> str:
        return self.passage.text[self.start : self.end]

    @property
    def sentence(self) -> str:
        return self.passage.sentence(self.start, self.end)
