"""Write the document tree as Markdown that `parse_markdown` reads back to the same words."""

import re
import unicodedata
from collections.abc import Iterable

from mutagen_sop.documents.tree import Block, Callout, Heading, ListBlock, Paragraph, Span, Table, Text, Verbatim

_INLINE_MARK = re.compile(r"[\\`*]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|<(?=(?i:br))")
_BLOCK_MARK = re.compile(r"^(?:\d+(?=[.)](?:\s|$))|(?=#+(?:\s|$)|[-+](?:\s|$)|--|>|~~~|\|))")


def to_markdown(blocks: Iterable[Block]) -> str:
    """One line for each heading, paragraph and table row, and a blank line between blocks."""
    return "\n\n".join(filter(None, map(_block, blocks)))


def _block(block: Block) -> str:
    match block:
        case Heading():
            label = f'number="{block.number.replace(chr(34), "")}"' if block.number else f".{block.role}"
            attributes = " ".join(filter(None, (block.anchor and f"#{block.anchor}", label.removeprefix(".numbered"))))
            title = re.sub("#$", r"\\#", _inline(block.text))
            return f"{'#' * block.level} {title}" + (f" {{{attributes}}}" if attributes else "")
        case Paragraph():
            return _BLOCK_MARK.sub(lambda found: found[0] + "\\", _inline(block.text))
        case Verbatim():
            fence = "`" * max(3, _longest_ticks(block.text) + 1)
            return f"{fence}\n{block.text}\n{fence}"
        case Callout():
            return "\n".join(f"> {line}".rstrip() for line in to_markdown(block.blocks).split("\n"))
        case ListBlock():
            markers = [f"{block.start + n}. " if block.ordered else "- " for n in range(len(block.items))]
            return "\n\n".join(
                marker + re.sub(r"\n(?=.)", "\n" + " " * len(marker), to_markdown(item))
                for marker, item in zip(markers, block.items, strict=True)
            )
        case Table():
            width = max(map(len, (block.header, *block.rows)))
            rows = [[_inline(cell).replace("|", "\\|") for cell in row] for row in (block.header, *block.rows)]
            rows.insert(1, ["---"] * width)
            return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows)


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _inline(text: Text) -> str:
    written = ""
    for index, span in enumerate(text):
        following = text[index + 1].text[:1] if index + 1 < len(text) else ""
        core = span.text.strip()
        before, _, after = span.text.partition(core) if core else (span.text, "", "")
        written += before
        written += _styled(span, core, written[-1:], after or following) + after
    return written.strip().replace("\n", "<br>")


def _styled(span: Span, core: str, before: str, after: str) -> str:
    """Emphasis is left off where Markdown would print its marks, as in `**Note:**see`."""
    if span.code and core and "\n" not in core and "\\|" not in core and before != "`":
        ticks, pad = "`" * (_longest_ticks(core) + 1), " " * ("`" in core)
        return f"{ticks}{pad}{core}{pad}{ticks}"
    # A brace is written as an entity where it could open a heading's attributes or a template tag.
    escaped = re.sub(r"\{(?=[{%#.\ue000-\uf8ff]|\s*number=|\s+[#.]|$)", "&#123;", _INLINE_MARK.sub(r"\\\g<0>", core))
    mark = "*" * (2 * span.bold + span.italic)
    if not core or before == "*" or not (_flanks(escaped[0], before) and _flanks(escaped[-1], after[:1])):
        return escaped
    return f"{mark}{escaped}{mark}"


def _flanks(inside: str, outside: str) -> bool:
    return unicodedata.category(inside)[0] not in "PS" or not outside.strip() or unicodedata.category(outside)[0] == "P"
