"""Turn the blocks of the document tree into WordprocessingML."""

from functools import lru_cache

from mutagen_sop.documents.characters import escape, printable
from mutagen_sop.documents.tree import (
    Block,
    Callout,
    Heading,
    ListBlock,
    Paragraph,
    Table,
    Text,
    Verbatim,
    literal,
    plain,
)
from mutagen_sop.documents.writers.arrangement import column_widths, numeric_columns, squared

TWIPS = 20  # to the point
TAB = "<w:r><w:tab/></w:r>"
_TEXT = '<w:t xml:space="preserve">'
_LIST_INDENT, _DEEPEST_LEVEL = 480, 8
_BULLET_NUMBERING = 1  # numbering.xml.j2 defines it, and the abstract numbering 2 for ordered lists
_CHARACTER_WIDTH, _CELL_PADDING = 118, 320  # generous, because the reader's fonts are unknown
_LONGEST_UNBROKEN_ROW = 600  # characters


class Body:
    """Writes blocks, and remembers the ordered lists among them: each needs a numbering of its own to restart."""

    def __init__(self, width: int) -> None:
        self.width = width
        self._ordered_lists: list[tuple[int, int]] = []  # level and start

    def block(self, block: Block, style: str = "BodyText", depth: int = 0) -> str:
        indent = f'<w:ind w:left="{min(depth, _DEEPEST_LEVEL + 1) * _LIST_INDENT}"/>' if depth else ""
        match block:
            case Heading():
                return paragraph(f"Heading{min(block.level, 6)}", heading_runs(block))
            case Paragraph():
                introduces = block.text and block.text[-1].text.endswith(":")
                return paragraph(style, runs(block.text), ("<w:keepNext/>" if introduces else "") + indent)
            case Verbatim():
                return paragraph("Verbatim", runs(literal(block.text)), indent)
            case Callout():
                return "".join(self.block(inner, "Callout", depth) for inner in block.blocks)
            case ListBlock():
                return self._list(block, style, depth)
            case Table():
                return table(block, self.width)

    def numberings(self) -> str:
        return "".join(
            f'<w:num w:numId="{number}"><w:abstractNumId w:val="2"/>'
            f'<w:lvlOverride w:ilvl="{level}"><w:startOverride w:val="{start}"/></w:lvlOverride></w:num>'
            for number, (level, start) in enumerate(self._ordered_lists, _BULLET_NUMBERING + 1)
        )

    def _list(self, block: ListBlock, style: str, depth: int) -> str:
        level, number = min(depth, _DEEPEST_LEVEL), _BULLET_NUMBERING
        if block.ordered:
            self._ordered_lists.append((level, block.start))
            number += len(self._ordered_lists)
        marker = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr>'
        if style == "Callout":  # the marker starts where the call-out's text does, which keeps its bar straight
            marker += f'<w:ind w:left="{600 + 360 * level}" w:hanging="{360 + 360 * level}"/>'
        item_style = style if style == "Callout" else "ListNumber" if block.ordered else "ListBullet"
        xml = []
        for item in block.items:
            text, rest = (item[0].text, item[1:]) if item and isinstance(item[0], Paragraph) else ((), item)
            xml.append(paragraph(item_style, runs(text), marker))
            xml.extend(self.block(inner, style, depth + 1) for inner in rest)
        return "".join(xml)


def paragraph(style: str, content: str, properties: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{content}</w:p>'


def heading_runs(heading: Heading) -> str:
    """The number is typed text: tools that read a DOCX miss automatic numbers, and cross references need them."""
    return (runs(literal(heading.number + "\u2002")) if heading.number else "") + runs(heading.text)


@lru_cache(maxsize=4096)
def runs(text: Text) -> str:
    xml = []
    for span in text:
        marks = '<w:rStyle w:val="Code"/>' * span.code + "<w:b/>" * span.bold + "<w:i/>" * span.italic
        content = escape(printable(span.text))
        content = content.replace("\n", f"</w:t><w:br/>{_TEXT}").replace("\t", f"</w:t><w:tab/>{_TEXT}")
        xml.append(f"<w:r>{marks and f'<w:rPr>{marks}</w:rPr>'}{_TEXT}{content}</w:t></w:r>")
    return "".join(xml)


@lru_cache(maxsize=256)
def table(block: Table, width: int, style: str = "DataTable") -> str:
    block = squared(block)
    if not block.header and not block.rows:
        return ""
    widths = [round(share) for share in column_widths(block, width, _estimate)]
    aligned = [numeric and style == "DataTable" for numeric in numeric_columns(block)]

    def row(cells: tuple[Text, ...], is_header: bool) -> str:
        short = sum(len(plain(cell)) for cell in cells) <= _LONGEST_UNBROKEN_ROW
        xml = [f"<w:tr><w:trPr>{'<w:cantSplit/>' * short}{'<w:tblHeader/>' * (is_header and short)}</w:trPr>"]
        for cell, span, right in zip(cells, widths, aligned, strict=True):
            text = paragraph("TableHeading" if is_header else "TableText", runs(cell), '<w:jc w:val="right"/>' * right)
            xml.append(f'<w:tc><w:tcPr><w:tcW w:w="{span}" w:type="dxa"/></w:tcPr>{text}</w:tc>')
        return "".join(xml) + "</w:tr>"

    grid = "".join(f'<w:gridCol w:w="{span}"/>' for span in widths)
    look = 'w:val="0420" w:firstRow="1"' if block.header else 'w:val="0400" w:firstRow="0"'
    return (
        f'<w:tbl><w:tblPr><w:tblStyle w:val="{style}"/><w:tblW w:w="{width}" w:type="dxa"/>'
        f'<w:tblLayout w:type="fixed"/><w:tblLook {look} w:noHBand="0" w:noVBand="1"/></w:tblPr>'
        f"<w:tblGrid>{grid}</w:tblGrid>{row(block.header, True) if block.header else ''}"
        f"{''.join(row(cells, False) for cells in block.rows)}</w:tbl>"
        + paragraph("TableGap", "")  # without it Word joins neighbouring tables
    )


def _estimate(text: Text) -> tuple[float, float]:
    content = plain(text)
    word, line = max(map(len, content.split()), default=0), max(map(len, content.split("\n")))
    character = _CHARACTER_WIDTH * (1.15 if any(span.bold for span in text) else 1)
    return word * character + _CELL_PADDING, line * character + _CELL_PADDING
