"""Write a DOCX file: a theme's styles, filled once, around the cached XML of each block."""

from mutagen_sop.documents.ooxml import RELATIONSHIPS, SCHEMAS, Part, package
from mutagen_sop.documents.themes import Theme
from mutagen_sop.documents.tree import Document, Heading, Table, literal
from mutagen_sop.documents.writers.arrangement import (
    CONTENTS_TITLE,
    CONTROL_TITLE,
    MARGINS,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    contents,
    field_rows,
    running_header,
)
from mutagen_sop.documents.writers.docx_blocks import TAB, TWIPS, Body, heading_runs, paragraph, runs, table
from mutagen_sop.documents.writers.templating import themed

_NAMESPACES = f'xmlns:w="{SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{RELATIONSHIPS}"'
_FIELD_END = '<w:r><w:fldChar w:fldCharType="end"/></w:r>'
_SETTINGS = (
    '<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" '
    'w:val="15"/></w:compat>'
)


def write(document: Document, theme: Theme) -> bytes:
    margin = MARGINS[document.layout] * TWIPS
    body = Body(PAGE_WIDTH * TWIPS - 2 * margin)
    xml = [_cover(document, body.width) if document.layout == "manual" else _letterhead(document, body.width)]
    for at, block in enumerate(document.blocks):
        if isinstance(block, Heading):
            marked = f'<w:bookmarkStart w:id="{at}" w:name="_Toc{at:06}"/>{heading_runs(block)}'
            opens_page = document.layout == "manual" and (at == 0 or (block.level, block.role) == (1, "appendix"))
            page_break = "<w:pageBreakBefore/>" if opens_page else ""
            xml.append(paragraph(f"Heading{min(block.level, 6)}", f'{marked}<w:bookmarkEnd w:id="{at}"/>', page_break))
        else:
            xml.append(body.block(block))
    xml.append(
        '<w:sectPr><w:headerReference w:type="default" r:id="rId1"/><w:footerReference w:type="default" r:id="rId2"/>'
        f'<w:pgSz w:w="{PAGE_WIDTH * TWIPS}" w:h="{PAGE_HEIGHT * TWIPS}"/>'
        f'<w:pgMar w:top="{margin}" w:right="{margin}" w:bottom="{margin}" w:left="{margin}" '
        'w:header="680" w:footer="680" w:gutter="0"/><w:titlePg/></w:sectPr>'
    )
    page_number = runs(literal("Page ")) + _field_start("PAGE") + runs(literal("2")) + _FIELD_END
    parts = [
        _part("header", "hdr", _text("Header", running_header(document))),
        _part("footer", "ftr", paragraph("Footer", runs(literal(document.organisation)) + TAB + page_number)),
        _part("styles", "styles", themed("styles.xml.j2", theme, document.layout)),
        _part("numbering", "numbering", themed("numbering.xml.j2", theme, document.layout) + body.numberings()),
        _part("settings", "settings", _SETTINGS),
    ]
    main = _part("document", "document", f"<w:body>{''.join(xml)}</w:body>")._replace(kind="document.main")
    return package(
        "word",
        "wordprocessingml",
        main,
        parts,
        dated=document.dated,
        title=document.title,
        author=document.organisation,
    )


def _cover(document: Document, width: int) -> str:
    xml = paragraph("CoverSpace", "") + _text("Organisation", document.organisation)
    xml += _text("Title", document.title) + _text("Subtitle", document.subtitle)
    if document.control:
        rows = tuple((literal(label, bold=True), literal(value)) for label, value in document.control)
        xml += _text("ControlHeading", CONTROL_TITLE) + table(Table((), rows), width)
    if entries := contents(document):
        # \n leaves out page numbers, which only the word processor could know.
        lines = [
            f'<w:hyperlink w:anchor="_Toc{at:06}">{heading_runs(heading)}</w:hyperlink>' for at, heading in entries
        ]
        lines[0] = _field_start(r'TOC \o "1-2" \h \n') + lines[0]
        lines[-1] += _FIELD_END
        xml += (
            '<w:sdt><w:sdtPr><w:docPartObj><w:docPartGallery w:val="Table of Contents"/><w:docPartUnique/>'
            f"</w:docPartObj></w:sdtPr><w:sdtContent>{_text('TOCHeading', CONTENTS_TITLE)}"
            + "".join(paragraph(f"TOC{heading.level}", line) for (_, heading), line in zip(entries, lines, strict=True))
            + "</w:sdtContent></w:sdt>"
        )
    if document.blocks and not isinstance(document.blocks[0], Heading):
        xml += paragraph("TableGap", "", "<w:pageBreakBefore/>")
    return xml


def _letterhead(document: Document, width: int) -> str:
    xml = _text("Title", document.title)
    if document.organisation or document.subtitle:
        xml = _text("Organisation", document.organisation) + _text("Subtitle", document.subtitle) + xml
    rows = tuple(tuple(literal(text, bold=at % 2 == 0) for at, text in enumerate(row)) for row in field_rows(document))
    return xml + table(Table((), rows), width, style="FieldTable")


def _text(style: str, text: str) -> str:
    return paragraph(style, runs(literal(text)))


def _field_start(instruction: str) -> str:
    return (
        '<w:r><w:fldChar w:fldCharType="begin"/></w:r>'
        f'<w:r><w:instrText xml:space="preserve"> {instruction} </w:instrText></w:r>'
        '<w:r><w:fldChar w:fldCharType="separate"/></w:r>'
    )


def _part(kind: str, root: str, xml: str) -> Part:
    return Part(f"{kind}.xml", kind, f"<w:{root} {_NAMESPACES}>{xml}</w:{root}>")
