"""A printed handbook as sentences and table rows, each knowing where its clauses' values stand."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from mutagen_sop.documents.tree import Block, Callout, Heading, ListBlock, Table, passages, plain
from mutagen_sop.policy.base import Base, Chapter
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.edition import Edition
from mutagen_sop.policy.handbook import Section, print_handbook
from mutagen_sop.policy.policy import Policy

BLANK = "[…]"
_MARKED = re.compile("\ue007([^\ue008]*)\ue008([^\ue009]*)\ue009")
_SENTENCE_END = re.compile(
    r"(?<!\b[DM]r\.)(?<!\bMs\.)(?<!\be\.g\.)(?<!\b[A-Z]\.)(?<=[.!?]) (?=[A-Z\"“\ue007])(?![^\ue007]*\ue009)"
)
_COMMON = """
the and for any all are not with that this from must will shall may can has have been was were its their each every than
then when where which who within before after over under more less into per via also only section step use using see
day business calendar hour month email slack post send does such other your you they them there these those should out
"""
_COMMON_WORDS = frozenset(_COMMON.split())


@dataclass(frozen=True)
class Value:
    """A stretch of a statement that was printed from a clause."""

    clause_id: str
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Statement:
    """`block` counts top-level blocks. `row` counts a table's rows below its header, and is zero in prose."""

    text: str
    values: tuple[Value, ...]
    section: Section
    block: int
    row: int = 0

    def printed(self, clause_id: str) -> list[str]:
        return [self.text[value.start : value.end] for value in self.values if value.clause_id == clause_id]

    def blanked(self, labels: Mapping[str, str] | None = None) -> str:
        """The text with no value in it, so the same under every policy. `labels` names some of the blanks."""
        text = self.text
        for (start, end), name in sorted({(v.start, v.end): v.clause_id for v in self.values}.items(), reverse=True):
            text = text[:start] + (labels or {}).get(name, BLANK) + text[end:]
        return text

    @cached_property
    def words(self) -> frozenset[str]:
        return subject_words(self.blanked())


def subject_words(text: str) -> frozenset[str]:
    """The stems of the words that say what a text is about."""
    words = (word.removesuffix("s") for word in re.findall(r"[^\W\d_]{3,}", text.lower()) if word not in _COMMON_WORDS)
    return frozenset(word[:6] for word in words if word not in _COMMON_WORDS)


def statements_of(
    base: Base, policy: Policy, company: Company, edition: Edition, chapters: Sequence[Chapter] | None = None
) -> list[Statement]:
    handbook = print_handbook(base, policy, company, edition, chapters, mark=_mark)
    sections = (replace(section, title=_MARKED.sub(r"\2", section.title)) for section in handbook.sections)
    section, found = next(sections), []
    for index, block in enumerate(handbook.document.blocks):
        if isinstance(block, Heading):
            section = next(sections)
        else:
            found += [Statement(*_unmarked(text), section, index, row) for text, row in _pieces(block) if text.strip()]
    return found


def _mark(clause_ids: Sequence[str], text: str) -> str:
    return f"\ue007{' '.join(clause_ids)}\ue008{text}\ue009" if clause_ids else text


def _pieces(block: Block) -> Iterator[tuple[str, int]]:
    if isinstance(block, Table):
        yield from ((" | ".join(map(plain, cells)), row) for row, cells in enumerate((block.header, *block.rows)))
    elif isinstance(block, Callout | ListBlock):
        for item in [block.blocks] if isinstance(block, Callout) else block.items:
            yield from (piece for inner in item for piece in _pieces(inner))
    else:
        for text in passages([block]):
            yield from ((sentence, 0) for sentence in _SENTENCE_END.split(" ".join(text.split())))


def _unmarked(marked: str) -> tuple[str, tuple[Value, ...]]:
    text, *rest = _MARKED.split(" ".join(marked.split()))
    values = []
    for names, printed, following in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        values += [Value(name, len(text), len(text) + len(printed)) for name in names.split()]
        text += printed + following
    return text, tuple(values)
