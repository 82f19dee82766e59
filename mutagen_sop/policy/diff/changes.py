"""List what differs in meaning between two documents: not line breaks, list marks, case or section numbers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from mutagen_sop.documents.tree import Document, plain
from mutagen_sop.policy.diff.alignment import WORD, Gap, folded, gaps, words_in
from mutagen_sop.policy.extract.parties import CHANNEL
from mutagen_sop.policy.extract.passages import Find, Passage, passages_of
from mutagen_sop.policy.extract.quantities import QUANTITY, value_of
from mutagen_sop.policy.extract.rules import finds_in
from mutagen_sop.policy.extract.source import REFERENCE
from mutagen_sop.policy.extract.staff import EMAIL, Staff

_LABEL = re.compile(  # the typed number of an item or clause
    r'(?m)(?:^|(?<=[.!?"”] ))'
    r"(?:\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)]|\d{1,3}(?:\.\d{1,3})+\.?(?= [A-Z][a-z])|o|Step \d+[:.])(?= \S)"
)
_RESTATED = 3  # matching words that may lie inside one change


@dataclass(frozen=True)
class Change:
    """`kind` is authority, threshold, window, routing or wording for words swapped, or inserted, removed or moved.

    `old` and `new` are the words that differ, and the sentences are those that they stand in.
    """

    kind: str
    old: str
    new: str
    section: str
    heading: str
    old_sentence: str
    new_sentence: str


class _Word(NamedTuple):
    passage: Passage
    start: int
    end: int


class _Side:
    def __init__(self, document: Document) -> None:
        passages = passages_of(document.blocks)
        self.staff, self.title = Staff(passages), words_in(document.title)
        self.words: list[_Word] = []
        for passage in passages:
            labels = (
                label for label in _LABEL.finditer(passage.text) if not QUANTITY.match(passage.text, label.start())
            )
            labelled = {at for label in labels for at in range(*label.span())}
            self.words += (_Word(passage, *w.span()) for w in WORD.finditer(passage.text) if w.start() not in labelled)
        self.keys = [folded(word.passage.text[word.start : word.end]) for word in self.words]
        self.finds = cache(lambda passage: list(finds_in(passage, self.staff)))
        self.headings = {
            word.passage.section: index for index, word in reversed(list(enumerate(self.words))) if word.passage.heading
        }

    def text(self, start: int, end: int) -> str:
        stretches: dict[Passage, tuple[int, int]] = {}
        for word in self.words[start:end]:
            stretches[word.passage] = stretches.get(word.passage, (word.start,))[0], word.end
        return " ".join(" ".join(passage.text[first:last] for passage, (first, last) in stretches.items()).split())

    def sentence(self, start: int, end: int) -> str:
        if not self.words:
            return ""
        first = self.words[min(start, len(self.words) - 1)]
        if start == end:  # words went in here: show the sentence only if they went into the middle of one
            return first.passage.sentence(first.start, first.end) if not self.opens_sentence(start) else ""
        last = next(word for word in reversed(self.words[start:end]) if word.passage is first.passage)
        return first.passage.sentence(first.start, last.end)

    def opens_sentence(self, index: int) -> bool:
        if not 0 < index < len(self.words):
            return True
        word = self.words[index]
        return (
            not WORD.search(word.passage.around(word.start, word.end)[0])
            or self.words[index - 1].passage is not word.passage
        )

    def values_at(self, start: int, end: int) -> Iterator[Find]:
        for word in self.words[start:end]:
            yield from (find for find in self.finds(word.passage) if find.start < word.end and word.start < find.end)

    def joined(self, index: int) -> bool:
        """Whether the word and the one before it are parts of one value or name."""
        if not 0 < index < len(self.words) or self.words[index - 1].passage is not self.words[index].passage:
            return False
        before, word = self.words[index - 1], self.words[index]
        offset = max(0, before.start - 100)
        nearby = word.passage.text[offset : word.end + 100]
        spans = [found.span() for found in QUANTITY.finditer(nearby) if not found["count"]]
        spans += ((named.start, named.end) for named in self.staff.named_in(nearby))
        return any(start < before.end - offset and word.start - offset < end for start, end in spans)

    def is_reference(self, index: int) -> bool:
        word = self.words[index]
        return any(found.start() <= word.start < found.end() for found in REFERENCE.finditer(word.passage.text))


def compare(old: Document, new: Document) -> list[Change]:
    a, b = _Side(old), _Side(new)
    found = [_slid(gap, a, b) for gap in gaps(a.keys, b.keys)]
    found = [gap for gap in found if not _is_cosmetic(gap, a, b)]
    merged = _merged([_widened(gap, a, b) for gap in _merged(found, a, b)], a, b)
    return _with_moves([_change(gap, a, b) for gap in merged if not _is_cosmetic(gap, a, b)])


def _slid(gap: Gap, a: _Side, b: _Side) -> Gap:
    """An inserted sentence that starts as its neighbour does can be aligned two ways. Prefer whole sentences."""
    side, start, end = (a, *gap[:2]) if gap.b_start == gap.b_end else (b, *gap[2:])
    if gap.a_start == gap.a_end or gap.b_start == gap.b_end:
        for shift in sorted(range(-12, 13), key=abs):
            low, high = sorted((0, shift))
            inside = min(gap.a_start, gap.b_start) + low >= 0 and end + high <= len(side.keys)
            same = inside and side.keys[start + low : start + high] == side.keys[end + low : end + high]
            if same and side.opens_sentence(start + shift) and side.opens_sentence(end + shift):
                return Gap(*(edge + shift for edge in gap))
    return gap


def _is_cosmetic(gap: Gap, a: _Side, b: _Side) -> bool:
    old, new = a.keys[gap.a_start : gap.a_end], b.keys[gap.b_start : gap.b_end]
    if _unbroken(old) == _unbroken(new):
        return True
    if gap.a_start < 30 and gap.b_start < 30 and (old or new) in (a.title, b.title) and not (old and new):
        return True  # one reader took these words for the title, and the other for the text
    if len(old) == len(new) and all(_renumbered(gap.a_start + n, gap.b_start + n, a, b) for n in range(len(old))):
        return True
    values = [
        QUANTITY.fullmatch(side.text(*span)) for side, span in ((a, gap[:2]), (b, gap[2:])) if len(old + new) < 12
    ]
    return bool(values and values[0] and values[1] and value_of(values[0]) == value_of(values[1]))


def _unbroken(words: Sequence[str]) -> str:
    """The words without the spaces and hyphens that line breaks add or take away. Figures keep their points."""
    return re.sub(r"(?<=\S)[-/_]|(?<!\d)[^\w$€£%<>≤≥±#+=&-]|[^\w$€£%<>≤≥±#+=&-](?!\d)", "", "".join(words))


def _renumbered(a_at: int, b_at: int, a: _Side, b: _Side) -> bool:
    """Whether two references differ in number but lead to the same heading, or neither leads anywhere."""
    if not (a.is_reference(a_at) and b.is_reference(b_at) and a.keys[a_at][0].isdigit() and b.keys[b_at][0].isdigit()):
        return False
    old, new = a.headings.get(a.keys[a_at]), b.headings.get(b.keys[b_at])
    return (
        old is not None
        and new is not None
        and words_in(a.words[old].passage.title) == words_in(b.words[new].passage.title)
    )


def _merged(found: Sequence[Gap], a: _Side, b: _Side) -> list[Gap]:
    """Join gaps with only a few matching words between them, unless each is a value of its own."""
    merged: list[Gap] = []
    for gap in found:
        last = merged[-1] if merged else None
        if last and (gap.a_start < last.a_end or gap.b_start < last.b_end or _read_as_one(last, gap, a, b)):
            merged[-1] = Gap(last.a_start, max(last.a_end, gap.a_end), last.b_start, max(last.b_end, gap.b_end))
        else:
            merged.append(gap)
    return merged


def _read_as_one(last: Gap, gap: Gap, a: _Side, b: _Side) -> bool:
    if gap.a_start - last.a_end > _RESTATED or any(map(a.opens_sentence, range(last.a_end, gap.a_start + 1))):
        return False
    if gap.a_start > last.a_end and all(map(a.joined, range(last.a_end, gap.a_start + 1))):
        return True
    return not all(_kind(each, a, b) in ("authority", "threshold", "window", "routing") for each in (last, gap))


def _widened(gap: Gap, a: _Side, b: _Side) -> Gap:
    """Take in the whole of a value: "2 business days", where only the 2 differs."""
    a_start, a_end, b_start, b_end = gap
    while (
        a_start and b_start and (a.joined(a_start) or b.joined(b_start)) and a.keys[a_start - 1] == b.keys[b_start - 1]
    ):
        a_start, b_start = a_start - 1, b_start - 1
    while (a.joined(a_end) or b.joined(b_end)) and a.keys[a_end : a_end + 1] == b.keys[b_end : b_end + 1]:
        a_end, b_end = a_end + 1, b_end + 1
    return Gap(a_start, a_end, b_start, b_end)


def _kind(gap: Gap, a: _Side, b: _Side) -> str:
    sizes = gap.a_end - gap.a_start, gap.b_end - gap.b_start
    if not min(sizes):
        return "removed" if sizes[0] else "inserted"
    if max(sizes) > 16:
        return "wording"
    finds = [*a.values_at(*gap[:2]), *b.values_at(*gap[2:])]
    old, new = a.text(*gap[:2]), b.text(*gap[2:])
    if finds:
        return max(finds, key=lambda find: find.states).kind
    if re.search(f"{CHANNEL}|{EMAIL}", f"{old} {new}"):
        return "routing"
    if any(a.staff.named_in(old)) and any(b.staff.named_in(new)):
        return "authority" if re.search(r"(?i)approv|authori|sign", a.sentence(*gap[:2])) else "routing"
    edged = re.search(r"(?i)\b(?:over|under|above|below|least|than|exceed\w*)\b|[<>≤≥]", f"{old} {new}")
    following = next(a.values_at(gap.a_end, gap.a_end + 2), None)
    return following.kind if edged and following else "wording"


def _change(gap: Gap, a: _Side, b: _Side) -> Change:
    side, start = (b, gap.b_start) if gap.b_start < gap.b_end else (a, gap.a_start)
    heading = side.words[start].passage.heading
    return Change(
        _kind(gap, a, b),
        a.text(*gap[:2]),
        b.text(*gap[2:]),
        side.words[start].passage.section,
        plain(heading.text) if heading else "",
        a.sentence(*gap[:2]),
        b.sentence(*gap[2:]),
    )


def _with_moves(changes: list[Change]) -> list[Change]:
    """A passage that was removed in one place and inserted in another has moved."""
    removed = {tuple(words_in(c.old)): c for c in changes if c.kind == "removed" and len(c.old.split()) > 3}
    moves = {id(c): old for c in changes if c.kind == "inserted" and (old := removed.pop(tuple(words_in(c.new)), None))}
    gone = set(map(id, moves.values()))
    return [
        replace(c, kind="moved", old=moves[id(c)].old, old_sentence=moves[id(c)].old_sentence) if id(c) in moves else c
        for c in changes
        if id(c) not in gone
    ]
