"""Small DOCX and PDF files, written by hand so that each has exactly the oddity that a test is about."""

import zipfile

from reportlab.pdfgen.canvas import Canvas

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def para(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(r if r.startswith('<') else run(r) for r in runs)}</w:p>"


def cell(content, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{content if content.startswith('<') else para(content)}</w:tc>"


def table(*rows):
    return f"<w:tbl>{''.join('<w:tr>' + ''.join(row) + '</w:tr>' for row in rows)}</w:tbl>"


def docx(folder, *blocks, **parts):
    path = folder / "policy.docx"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in {"document": f"<w:body>{''.join(blocks)}</w:body>", **parts}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {NAMESPACES}>{xml}</w:{name}>")
    return path


def pdf(folder, *pages, **options):
    """Each page is a list of (x, distance from the top, text), with a font and size if not 10-point Helvetica."""
    path = folder / "policy.pdf"
    canvas = Canvas(str(path), pagesize=(612, 792), invariant=True, **options)
    for page in pages:
        for x, y, text, *font in page:
            canvas.setFont(*(font or ("Helvetica", 10)))
            canvas.drawString(x, 792 - y, text)
        canvas.showPage()
    canvas.save()
    return path


def text_file(folder, text, name="policy.md", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name
