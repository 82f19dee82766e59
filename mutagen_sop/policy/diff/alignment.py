"""Align two long sequences of words in close to linear time."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

_SMALL = 250_000  # pairs of words that difflib may compare
_FOLDED = str.maketrans({"’": "'", "‘": "'", "–": "-", "—": "-", "−": "-"})
# A word keeps the signs that change its meaning, and loses the punctuation around it.
WORD = re.compile(
    r"(?:(?<![\w-])[-−](?=[$\d])|[#@$€£¥₹±]|[<>≤≥]=?(?=[$€£\d]))*[^\W_](?:[^\s|•●]*[^\W_])?[%+]?|(?<!\S)[<>≤≥=&]+(?!\S)"
)


class Gap(NamedTuple):
    """Two stretches that differ, between stretches that match."""

    a_start: int
    a_end: int
    b_start: int
    b_end: int


@lru_cache(maxsize=100_000)
def folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).translate(_FOLDED).casefold()


def words_in(text: str) -> list[str]:
    return [folded(word) for word in WORD.findall(text)]


def gaps(a: Sequence[str], b: Sequence[str]) -> list[Gap]:
    found: list[Gap] = []
    pending = [Gap(0, len(a), 0, len(b))]
    while pending:
        a_start, a_end, b_start, b_end = pending.pop()
        while a_start < a_end and b_start < b_end and a[a_start] == b[b_start]:
            a_start, b_start = a_start + 1, b_start + 1
        while a_start < a_end and b_start < b_end and a[a_end - 1] == b[b_end - 1]:
            a_end, b_end = a_end - 1, b_end - 1
        left, right = a[a_start:a_end], b[b_start:b_end]
        if left or right:
            inner, settled = _split(left, right)
            moved = (Gap(a_start + g[0], a_start + g[1], b_start + g[2], b_start + g[3]) for g in inner)
            (found if settled else pending).extend(moved)
    return sorted(found)


def _split(a: Sequence[str], b: Sequence[str]) -> tuple[list[Gap], bool]:
    """The gaps between runs that each side has once; failing those, the final gaps."""
    for length in (6, 3) if a and b else ():
        if anchors := _anchors(a, b, length):
            return list(_between(anchors, len(a), len(b))), False
    if len(a) * len(b) <= _SMALL:
        operations = SequenceMatcher(None, a, b, autojunk=False).get_opcodes()
        return [Gap(*operation[1:]) for operation in operations if operation[0] != "equal"], True
    if anchors := _anchors(a, b, 6, repeated=True):
        return list(_between(anchors, len(a), len(b))), False
    return [Gap(0, len(a), 0, len(b))], True


def _anchors(a: Sequence[str], b: Sequence[str], length: int, *, repeated: bool = False) -> list[tuple[int, int]]:
    """The longest chain of matching runs, as in patience diff. With `repeated`, the nth of a run matches the nth."""
    ours, theirs = (_runs(words, length, repeated) for words in (a, b))
    pairs = [(at, theirs[run]) for run, at in ours.items() if run in theirs]
    tails: list[int] = []
    last: list[int] = []
    before: list[int] = []
    for index, (_, position) in enumerate(pairs):
        pile = bisect_left(tails, position)
        before.append(last[pile - 1] if pile else -1)
        tails[pile : pile + 1], last[pile : pile + 1] = [position], [index]
    chain, index = [], last[-1] if last else -1
    while index >= 0:
        chain.append(pairs[index])
        index = before[index]
    return chain[::-1]


def _runs(words: Sequence[str], length: int, repeated: bool) -> dict[object, int]:
    seen: Counter[tuple[str, ...]] = Counter()
    starts: dict[tuple[tuple[str, ...], int], int] = {}
    for at, run in enumerate(zip(*(words[offset:] for offset in range(length)), strict=False)):
        seen[run] += 1
        starts[run, seen[run]] = at
    return {key: at for key, at in starts.items() if repeated or seen[key[0]] == 1}


def _between(anchors: list[tuple[int, int]], a_length: int, b_length: int) -> Iterator[Gap]:
    a_start = b_start = 0
    for a_at, b_at in (*anchors, (a_length, b_length)):
        if a_at > a_start or b_at > b_start:
            yield Gap(a_start, a_at, b_start, b_at)
        a_start, b_start = a_at + 1, b_at + 1


def share_kept(source: Sequence[str], copy: Sequence[str]) -> float:
    """The share of the source's words that the copy has, in order."""
    return 1 - sum(gap.a_end - gap.a_start for gap in gaps(source, copy)) / max(1, len(source))
