"""Write a document as a base's template source, with a tag in place of each mention and cross reference."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

from mutagen_sop.documents.to_markdown import to_markdown
from mutagen_sop.documents.tree import Block, Heading, Text, plain
from mutagen_sop.policy.clauses import Clause
from mutagen_sop.policy.extract.passages import Find, Passage, rewrite
from mutagen_sop.policy.people import slug

Tag = tuple[int, int, str]
"""A stretch of a passage, and the expression that prints it."""

_SECTION_NUMBER = r"\d{1,3}(?:\.\d{1,3})*(?!\.?\w)"
REFERENCE = re.compile(
    rf"(?:\b(?i:sections?|chapters?|see) |§ ?){_SECTION_NUMBER}(?:(?:,| and| or| through) {_SECTION_NUMBER})*"
)
_PLACEHOLDER = re.compile("\ue005(\\d+)\ue006")
_RESERVED = re.compile("[\ue000-\ue006]")


def mention_tag(find: Find, clause: Clause) -> Tag:
    arguments = [json.dumps(find.text, ensure_ascii=False)]
    if find.kind == "authority":
        arguments += map(json.dumps, cast(tuple[str, ...], find.value[0]))
    elif find.value[1] == "person":
        arguments.append(json.dumps(find.value[0]))
    elif find.plus:
        arguments.append(f"plus={find.plus:g}")
    elif find.text == clause.text:
        return find.start, find.end, clause.id
    return find.start, find.end, f"{clause.id} | like({', '.join(arguments)})"


def link_references(
    blocks: Sequence[Block], passages: Sequence[Passage], tags: dict[int, list[Tag]]
) -> tuple[list[Block], list[str]]:
    """Add a tag for each reference and an anchor to its heading. Also returns the references that lead nowhere."""
    numbered: dict[str, list[int]] = defaultdict(list)
    for index, block in enumerate(blocks):
        if isinstance(block, Heading):
            numbered[block.number.rstrip(".")].append(index)
    linked, anchors, dead = list(blocks), set[str](), []
    for passage in passages:
        for start, end, explicit in _references(passage.text):
            number = passage.text[start:end]
            if any(start < other_end and other_start < end for other_start, other_end, _ in tags[passage.index]):
                continue
            if len(numbered[number]) != 1:
                dead += [number] if explicit and not numbered[number] else []
                continue
            heading = cast(Heading, linked[numbered[number][0]])
            if not heading.anchor:
                anchor = "-".join(slug(plain(heading.text), " ").split()[:4]) or "section"
                heading = replace(
                    heading, anchor=f"{anchor}-{number.replace('.', '-')}" if anchor in anchors else anchor
                )
                anchors.add(heading.anchor)
                linked[numbered[number][0]] = heading
            tags[passage.index].append((start, end, f'number("{heading.anchor}")'))
    return linked, list(dict.fromkeys(dead))


def _references(text: str) -> Iterator[tuple[int, int, bool]]:
    for reference in REFERENCE.finditer(text):
        explicit = not reference[0].lower().startswith("see")
        if not re.match(r" of (?!this)", text[reference.end() : reference.end() + 9]):  # of some other document
            for number in re.finditer(_SECTION_NUMBER, reference[0]):
                if explicit or "." in number[0]:
                    yield reference.start() + number.start(), reference.start() + number.end(), explicit


def chapters_of(blocks: Sequence[Block], tags: Mapping[int, list[Tag]]) -> dict[str, str]:
    """The file name and source of each chapter."""
    expressions: list[str] = []

    def mark(passage: Passage, text: Text) -> Text:
        text = tuple(replace(span, text=_RESERVED.sub("\ufffd", span.text)) for span in text)
        for start, end, expression in sorted(tags.get(passage.index, ()), reverse=True):
            text = _spliced(text, start, end, f"\ue005{len(expressions)}\ue006")
            expressions.append(expression)
        return text

    groups: list[tuple[str, list[Block]]] = []
    for original, block in zip(blocks, rewrite(blocks, mark), strict=True):
        if isinstance(original, Heading) and original.level == 1:
            groups.append(("-".join(slug(plain(original.text), " ").split()[:5])[:50] or "chapter", []))
        elif not groups:
            groups.append(("opening", []))
        groups[-1][1].append(block)
    width = max(2, len(str(len(groups))))
    chapters = {}
    for count, (name, own) in enumerate(groups, 1):
        # Only in code, where Markdown has no escapes, can a brace still be standing before one of these.
        source = re.sub("\\{(?=[{%\ue005]|##)", '{{ "{" }}', to_markdown(own))
        chapters[f"{count:0{width}}-{name}.md"] = (
            _PLACEHOLDER.sub(lambda at: f"{{{{ {expressions[int(at[1])]} }}}}", source) + "\n"
        )
    return chapters


def _spliced(text: Text, start: int, end: int, replacement: str) -> Text:
    """The replacement takes the style of the first character that it replaces."""
    spans, offset = [], 0
    for span in text:
        head, tail = span.text[: max(0, start - offset)], span.text[max(0, end - offset) :]
        words = head + (replacement if offset <= start < offset + len(span.text) else "") + tail
        offset += len(span.text)
        if words:
            spans.append(replace(span, text=words))
    return tuple(spans)
