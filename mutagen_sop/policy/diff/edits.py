"""Derive the text edits that make a base's source print another handbook's words.

Both sides are cut into lines of Markdown. Where their words agree, the base's lines stay, whatever their layout. Each
run of lines that disagrees takes the other handbook's text, but keeps the tags that already print the right words.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from mutagen_sop.documents.tree import Block, Document, Heading, passages
from mutagen_sop.policy.base import Base
from mutagen_sop.policy.diff.alignment import gaps
from mutagen_sop.policy.diff.changes import Change
from mutagen_sop.policy.diff.printed_lines import CHAPTER_END, TAG, SourceLine, lines_of_base, lines_of_markdown
from mutagen_sop.policy.extract.source import chapters_of
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.rendering import Printer
from mutagen_sop.policy.spec import Edit

_ANCHOR = re.compile(r"(?m)(?<![^\n\0])#+ .*\{(?:[^{}]* )?#([^\s{}]+)[^{}]*\}$")
_TOKEN = re.compile(rf"{TAG.pattern}|[\s\0]+|[\w$%#@]+(?:[.,'’-][\w@%]+)*|.", re.DOTALL)
_WRAPPED = re.compile(r"(?<=[^\s|`])\n *(?=[A-Za-z]|\{\{)")  # a line break inside a paragraph reads as a space
_NAME = re.compile(r"#[a-z0-9-]+|[\w.-]+@[\w.-]+|[A-Z][\w.’-]*(?: [A-Z][\w’-]*)+")
_LONG = 16  # words; a longer passage is named by its two ends


@dataclass
class _Rewrite:
    """Lines of the base, as a stretch of its source, and the text that is to stand there."""

    start: int
    end: int
    text: str


def derive_renamings(base: Base, changes: Sequence[Change], target: Document) -> list[Edit]:
    """A name, channel or address that the other handbook has given up altogether is replaced in one edit."""
    source, text = "\n".join(chapter.source for chapter in base.chapters), "\n".join(passages(target.blocks))
    renamings: list[Edit] = []
    for (old, new), count in Counter((change.old, change.new) for change in changes).most_common():
        if count > 1 and _NAME.fullmatch(old) and _NAME.fullmatch(new):
            whole = re.compile(rf"(?<![\w.{{-]){re.escape(old)}(?![\w-])")
            if 1 < len(whole.findall(source)) == source.count(old) and not whole.search(text):
                renamings.append(Edit(find=old, replace=new, everywhere=True))
                source = source.replace(old, new)
    return renamings


def derive_edits(printer: Printer, policy: Policy, target: Document) -> list[Edit]:
    ours, printed = lines_of_base(printer, policy)
    if not printer.base.details.handbook.imported:  # such a base numbers its own headings
        target = replace(target, blocks=tuple(map(_unnumbered, target.blocks)))
    theirs = lines_of_markdown("\n".join(chapters_of(target.blocks, {}).values()) + "\n")
    source = "".join(line.source for line in ours)
    offsets = [0, *accumulate(len(line.source) for line in ours)]
    rewrites = [
        _Rewrite(offsets[a_start], offsets[a_end], "".join(line.source for line in theirs[b_start:b_end]))
        for (a_start, b_start), (a_end, b_end) in pairwise(_meeting_points(ours, theirs))
        if _words(ours[a_start:a_end]) != _words(theirs[b_start:b_end])
    ]
    lost = {anchor for rewrite in rewrites for anchor in _carry_anchors(source, rewrite)}
    usable = {tag: text for tag, text in printed.items() if not lost & set(re.findall(r"[\"']([^\"']+)[\"']", tag))}
    changes = [change for rewrite in rewrites for change in _narrowed(source, rewrite, usable)]
    starts = [rewrite.start for rewrite in rewrites]
    for tag in TAG.finditer(source):
        at = bisect_left(starts, tag.start() + 1) - 1
        if tag[0] in printed and tag[0] not in usable and (at < 0 or tag.start() >= rewrites[at].end):
            changes.append(_Rewrite(*tag.span(), printed[tag[0]]))
    return list(_as_edits(source, sorted(changes, key=lambda change: (change.start, change.end))))


def _unnumbered(block: Block) -> Block:
    if isinstance(block, Heading) and block.number:
        return replace(block, number="", role="appendix" if block.number.startswith("Appendix") else "numbered")
    return block


def _words(lines: Sequence[SourceLine]) -> list[str]:
    return [word for line in lines for word in line.words]


def _meeting_points(ours: Sequence[SourceLine], theirs: Sequence[SourceLine]) -> list[tuple[int, int]]:
    """Pairs of lines that start at the same word and in the same surroundings, so that either text may follow."""
    a, b = _words(ours), _words(theirs)
    a_starts, b_starts = _starts(ours), _starts(theirs)
    points = [(0, 0)]
    a_at = b_at = 0
    for gap in (*gaps(a, b), (len(a), len(a), len(b), len(b))):
        for step in range(gap[0] - a_at + 1):
            mine, other = a_starts.get(a_at + step), b_starts.get(b_at + step)
            if mine is not None and other is not None and ours[mine].setting == theirs[other].setting != "":
                points.append((mine, other))
        a_at, b_at = gap[1], gap[3]
    return [*points, (len(ours), len(theirs))]


def _starts(lines: Sequence[SourceLine]) -> dict[int, int]:
    """The first line that may be cut before, for each count of words."""
    counts = accumulate((len(line.words) for line in lines), initial=0)
    pairs = [(count, index) for index, (count, line) in enumerate(zip(counts, lines, strict=False)) if line.setting]
    return dict(reversed(pairs))


def _carry_anchors(source: str, rewrite: _Rewrite) -> Iterator[str]:
    """Give each rewritten heading its anchor back. Yields those whose heading has gone or has another number."""
    for heading in _ANCHOR.finditer(source, rewrite.start, rewrite.end):
        number = re.search(r'number="[^"]*"', heading[0])
        title = re.escape(heading[0].rpartition(" {")[0])
        pattern = rf"(?m)^(#+ .*) \{{({re.escape(number[0])})\}}$" if number else rf"(?m)^({title})(?: \{{(\.\w+)\}})?$"
        if new := re.search(pattern, rewrite.text):
            attributes = f"#{heading[1]} {new[2] or ''}".strip()
            rewrite.text = f"{rewrite.text[: new.start()]}{new[1]} {{{attributes}}}{rewrite.text[new.end() :]}"
        else:
            yield heading[1]


def _narrowed(source: str, rewrite: _Rewrite, printed: dict[str, str]) -> Iterator[_Rewrite]:
    """The least changes that turn the stretch into its new text."""
    old = source[rewrite.start : rewrite.end]
    if control := [tag for tag in TAG.findall(old) if not tag.startswith("{{")]:
        # The new text is certain to print only if it stands before the first condition, with the conditions emptied.
        yield replace(rewrite, text=rewrite.text + "".join(control) + "\n")
        return
    ours: list[tuple[str, int, int]] = []
    for token in _TOKEN.finditer(old):
        keys = _TOKEN.findall(printed[token[0]]) if printed.get(token[0]) else [token[0]]
        keys = ["\n\n"] if CHAPTER_END in token[0] else keys
        keys = [" "] if _WRAPPED.match(old, token.start()) else keys
        ours += ((key, rewrite.start + token.start(), rewrite.start + token.end()) for key in keys)
    theirs = _TOKEN.findall(rewrite.text)
    merged: list[list[int]] = []
    for a_start, a_end, b_start, b_end in gaps([key for key, _, _ in ours], theirs):
        while 0 < a_start < len(ours) and ours[a_start][1] == ours[a_start - 1][1]:  # never cut a tag in two
            a_start, b_start = a_start - 1, b_start - 1
        while 0 < a_end < len(ours) and ours[a_end][1] == ours[a_end - 1][1]:
            a_end, b_end = a_end + 1, b_end + 1
        if merged and a_start - merged[-1][1] < 10:
            merged[-1][1], merged[-1][3] = a_end, b_end
        else:
            merged.append([a_start, a_end, b_start, b_end])
    edges = [*(start for _, start, _ in ours), rewrite.end]
    for a_start, a_end, b_start, b_end in merged:
        change = _Rewrite(edges[a_start], edges[a_end], "".join(theirs[b_start:b_end]))
        if CHAPTER_END in source[change.start : change.end] and "\n\n" not in change.text:
            # One block cannot start in one chapter's file and end in the next, so restate the rest.
            yield _Rewrite(change.start, rewrite.end, "".join(theirs[b_start:]))
            return
        yield change


def _as_edits(source: str, changes: Sequence[_Rewrite]) -> Iterator[Edit]:
    """Edits are made in turn, so each quotes enough to be unique in the text as those before it leave it."""
    shift = 0
    for change in changes:
        start, text = change.start + shift, change.text
        parts = source[start : change.end + shift].split(CHAPTER_END)
        if start == len(source):
            start, text = start - 1, "\n" + text
        texts = [text]
        if len(parts) > 1:  # an edit stays within one chapter's file, so the text is cut between two of its blocks
            first, gap, last = text.rpartition("\n\n")
            texts = [first + gap[:1], *[""] * (len(parts) - 2), last]
        for part, text in zip(parts, texts, strict=True):
            if part != text:
                yield _quoted(source, start, start + len(part), text)
                source = source[:start] + text + source[start + len(part) :]
                shift += len(text) - len(part)
            start += len(text) + 1


def _quoted(source: str, start: int, end: int, text: str) -> Edit:
    words = [start + word.end() for word in re.finditer(r"\S+", source[start:end])]
    for cut in words[3:-8] if len(words) > _LONG else ():
        if source.count(source[start:cut]) == 1:
            for tail in reversed(words[:-3]):
                if tail >= cut and source.find(source[tail:end], cut) == tail:
                    return Edit(find=source[start:cut], through=source[tail:end], replace=text)
            break
    floor, ceiling = source.rfind(CHAPTER_END, 0, start) + 1, source.find(CHAPTER_END, end)
    left, right, turn = start, end, 0
    while (left, right) != (floor, ceiling) and (
        len(source[left:right].strip()) < 5 or not _is_unique(source, left, right)
    ):
        turn += 1
        if right == ceiling or (turn % 2 and left > floor):
            left = max(floor, source.rfind(" ", floor, max(floor, left - 1)) + 1)
        else:
            right = space if (space := source.find(" ", right + 1, ceiling)) >= 0 else ceiling
    return Edit(find=source[left:right], replace=source[left:start] + text + source[end:right])


def _is_unique(source: str, start: int, end: int) -> bool:
    return source.find(source[start:end]) == start == source.rfind(source[start:end])
