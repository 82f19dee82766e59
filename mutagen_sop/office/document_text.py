"""The text of a PDF, Word or Excel file. Runs as a script, so a damaged or huge file costs only a child process."""

import io
import sys
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_SPACING = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}


def pdf_lines(data: bytes) -> Iterator[str]:
    import pypdfium2

    document = pypdfium2.PdfDocument(data)
    for number, page in enumerate(document, 1):
        yield f"--- Page {number} of {len(document)} ---"
        # PDFium marks a hyphen at the end of a line with U+FFFE.
        text = page.get_textpage().get_text_range().replace("\r\n", "\n").replace("\ufffe", "-")
        yield text.strip() or "(This page has no text. It may be an image.)"


def docx_lines(data: bytes) -> Iterator[str]:
    import docx
    from docx.oxml.parser import parse_xml

    document = docx.Document(io.BytesIO(data))
    yield from _block_lines(document.element.body)
    parts = {str(link.target_part.partname): link for link in document.part.rels.values() if not link.is_external}
    for _, link in sorted(parts.items()):
        kind = link.reltype.rpartition("/")[2]
        if kind in ("header", "footer", "footnotes", "endnotes", "comments") and (
            lines := list(_block_lines(parse_xml(link.target_part.blob)))
        ):
            yield f"\n--- {kind.title()} ---"
            yield from lines


def _block_lines(container: Any) -> Iterator[str]:
    for block in container:
        if block.tag == f"{_W}p":
            if text := _inline_text(block).strip():
                yield _marker(block) + text
        elif block.tag == f"{_W}tr":
            yield "| " + " | ".join(" / ".join(_block_lines(cell)) for cell in block.iterfind(f"{_W}tc")) + " |"
        else:
            yield from _block_lines(block)


def _marker(paragraph: Any) -> str:
    style = paragraph.style or ""
    if style.startswith("Heading") and style[-1].isdigit():
        return "\n" + "#" * int(style[-1]) + " "
    return "- " if style.startswith("List") or paragraph.find(f"{_W}pPr/{_W}numPr") is not None else ""


def _inline_text(element: Any) -> str:
    """Text as Word shows it with changes accepted. A text box is stored twice, so its fallback is skipped."""
    if element.tag == f"{_W}t":
        return element.text or ""
    if element.tag in (f"{_W}pPr", f"{_W}del", f"{_W}moveFrom") or str(element.tag).endswith("}Fallback"):
        return ""
    text = _SPACING.get(element.tag) or "".join(_inline_text(child) for child in element)
    return f"\n{text}\n" if element.tag == f"{_W}p" and element.getparent().tag == f"{_W}txbxContent" else text


def xlsx_lines(data: bytes) -> Iterator[str]:
    import openpyxl

    for sheet in openpyxl.load_workbook(io.BytesIO(data)).worksheets:
        hidden = "" if sheet.sheet_state == "visible" else ", hidden"
        yield f"--- Sheet {sheet.title!r}{hidden} (row number, then columns from A) ---"
        for number, row in enumerate(sheet.iter_rows(), 1):
            if any(texts := [_cell_text(cell) for cell in row]):
                yield f"{number}: | " + " | ".join(texts) + " |"


def _cell_text(cell: Any) -> str:
    value = cell.value.date() if isinstance(cell.value, datetime) and cell.value.time() == time() else cell.value
    text = "" if value is None else str(value)
    return (f"{text} [comment: {cell.comment.text}]" if cell.comment else text).replace("\n", "\\n")


if __name__ == "__main__":
    reader = {"pdf": pdf_lines, "docx": docx_lines, "xlsx": xlsx_lines}[sys.argv[1]]
    sys.stdout.buffer.write("\n".join(reader(sys.stdin.buffer.read())).strip().encode(errors="replace"))
