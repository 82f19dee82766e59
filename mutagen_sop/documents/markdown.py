"""Read Markdown into the document tree, and number its headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from mutagen_sop.documents.tree import Block, Callout, Heading, ListBlock, Paragraph, Span, Table, Text, Verbatim

_ATTRIBUTE = r'#[^\s{}]+|\.appendix|\.unnumbered|number="[^"]*"'
_ATTRIBUTE_BLOCK = re.compile(rf"(?<!\\)\{{\s*((?:(?:{_ATTRIBUTE})(?:\s+|(?=\}})))+)\}}$")
_BREAK_TAG = re.compile(r"<br ?/?>\s*", re.IGNORECASE)


def parse_markdown(text: str) -> tuple[Block, ...]:
    """Links, images and raw HTML are not syntax here: they stay as the text that was typed."""
    parser = _parser()
    return _blocks(iter(parser.parse(text.removeprefix("\ufeff"))))


def number_headings(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """Label the headings 1, 1.1, 1.1.1 and Appendix A, A.1. Counting goes on from a typed number."""
    numbered: list[Block] = []
    ancestors: list[tuple[int, str]] = []  # level and label, which is empty under an unnumbered heading
    counts: dict[str, int] = {}
    for block in blocks:
        if isinstance(block, Heading):
            while ancestors and ancestors[-1][0] >= block.level:
                ancestors.pop()
            number = block.number or _next_number(block, ancestors[-1][1] if ancestors else None, counts)
            label = number.removeprefix("Appendix ").rstrip(".")
            _count(label, counts)
            ancestors.append((block.level, label))
            block = replace(block, number=number)
        numbered.append(block)
    return tuple(numbered)


def _next_number(heading: Heading, parent: str | None, counts: dict[str, int]) -> str:
    if heading.role == "unnumbered" or parent == "":
        return ""
    if parent is not None:
        return f"{parent}.{counts.get(parent, 0) + 1}"
    if heading.role == "appendix":
        laps, letter = divmod(counts.get("Appendix", 0), 26)
        return "Appendix " + chr(ord("A") + letter) * (laps + 1)
    return str(counts.get("", 0) + 1)


def _count(label: str, counts: dict[str, int]) -> None:
    parent, _, last = label.rpartition(".")
    if last.isdecimal():
        counts[parent] = int(last)
    elif not parent and re.fullmatch(r"([A-Z])\1*", last):
        counts["Appendix"] = 26 * (len(last) - 1) + ord(last[0]) - ord("A") + 1


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table")
    parser.disable(["link", "image", "autolink", "reference", "html_block", "html_inline", "lheading", "code"])
    parser.inline.ruler.before("entity", "break_tag", _break_tag)
    return parser


def _break_tag(state: StateInline, silent: bool) -> bool:
    match = _BREAK_TAG.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = match.end()
    return True


def _blocks(tokens: Iterator[Token]) -> tuple[Block, ...]:
    """Consume tokens up to the one that closes the enclosing container."""
    blocks: list[Block] = []
    for token in tokens:
        match token.type:
            case "blockquote_close" | "list_item_close":
                break
            case "heading_open":
                blocks.append(_heading(int(token.tag[1]), next(tokens).content))
            case "inline":
                blocks.append(Paragraph(_text(token)))
            case "fence":
                blocks.append(Verbatim(token.content.removesuffix("\n")))
            case "blockquote_open":
                blocks.append(Callout(_blocks(tokens)))
            case "bullet_list_open" | "ordered_list_open":
                items = []
                while next(tokens).type == "list_item_open":
                    items.append(_blocks(tokens))
                blocks.append(ListBlock(tuple(items), token.tag == "ol", int(token.attrs.get("start", 1))))
            case "table_open":
                blocks.append(_table(tokens))
    return tuple(blocks)


def _heading(level: int, source: str) -> Heading:
    number = anchor = ""
    role: Literal["numbered", "appendix", "unnumbered"] = "numbered"
    if match := _ATTRIBUTE_BLOCK.search(source):
        source = source[: match.start()].rstrip()
        for attribute in re.findall(_ATTRIBUTE, match[1]):
            if attribute.startswith("#"):
                anchor = attribute[1:]
            elif attribute.startswith("."):
                role = "appendix" if attribute == ".appendix" else "unnumbered"
            else:
                number = attribute.split('"')[1]
    return Heading(level, _text(_parser().parseInline(source)[0]), number, anchor, role)


def _table(tokens: Iterator[Token]) -> Table:
    rows: list[list[Text]] = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            rows[-1].append(_text(token))
    header, *body = map(tuple, rows)
    return Table(header if any(header) else (), tuple(body))


def _text(inline: Token) -> Text:
    spans: list[Span] = []
    depth = {"strong": 0, "em": 0}
    for token in inline.children or ():
        if token.tag in depth:
            depth[token.tag] += token.nesting
            continue
        content = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
        span = Span(content, depth["strong"] > 0, depth["em"] > 0, token.type == "code_inline")
        if spans and (spans[-1].bold, spans[-1].italic, spans[-1].code) == (span.bold, span.italic, span.code):
            spans[-1] = replace(span, text=spans[-1].text + content)
        elif content:
            spans.append(span)
    return tuple(spans)
