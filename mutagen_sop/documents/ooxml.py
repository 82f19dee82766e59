"""The zip package that DOCX and XLSX files share, with the same bytes on every run."""

from collections.abc import Iterable, Sequence
from datetime import date
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mutagen_sop.documents.characters import escape

SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONSHIPS = f"{SCHEMAS}/officeDocument/2006/relationships"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_MEDIA = "application/vnd.openxmlformats-"


class Part(NamedTuple):
    """`path` is relative to the main part's folder. `kind` names both its content type and its relationship."""

    path: str
    kind: str
    xml: str


def package(
    folder: str, dialect: str, main: Part, parts: Sequence[Part], *, dated: date, title: str = "", author: str = ""
) -> bytes:
    """The main part refers to `parts` as rId1, rId2 and so on."""
    overrides = "".join(
        f'<Override PartName="/{folder}/{part.path}" ContentType="{_MEDIA}officedocument.{dialect}.{part.kind}+xml"/>'
        for part in (main, *parts)
    )
    entries = {
        "[Content_Types].xml": f'<Types xmlns="{SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_MEDIA}package.relationships+xml"/>'
        '<Default Extension="xml" ContentType="application/xml"/>'
        f'<Override PartName="/docProps/core.xml" ContentType="{_MEDIA}package.core-properties+xml"/>'
        f"{overrides}</Types>",
        "_rels/.rels": _relationships(
            [
                (f"{RELATIONSHIPS}/officeDocument", f"{folder}/{main.path}"),
                (f"{SCHEMAS}/package/2006/relationships/metadata/core-properties", "docProps/core.xml"),
            ]
        ),
        f"{folder}/_rels/{main.path}.rels": _relationships((f"{RELATIONSHIPS}/{p.kind}", p.path) for p in parts),
        **{f"{folder}/{part.path}": part.xml for part in (main, *parts)},
        "docProps/core.xml": _properties(title, author, dated),
    }
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, xml in entries.items():
            entry = ZipInfo(name)  # dated 1980-01-01, as Office's own entries are
            entry.create_system = 0
            archive.writestr(entry, _DECLARATION + xml, ZIP_DEFLATED, compresslevel=3)
    return buffer.getvalue()


def _relationships(links: Iterable[tuple[str, str]]) -> str:
    listed = "".join(
        f'<Relationship Id="rId{index}" Type="{kind}" Target="{target}"/>'
        for index, (kind, target) in enumerate(links, 1)
    )
    return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{listed}</Relationships>'


def _properties(title: str, author: str, dated: date) -> str:
    stamp = f'xsi:type="dcterms:W3CDTF">{dated:%Y-%m-%d}T12:00:00Z'
    return (
        f'<cp:coreProperties xmlns:cp="{SCHEMAS}/package/2006/metadata/core-properties" '
        'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/" '
        'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">'
        f"<dc:title>{escape(title)}</dc:title><dc:creator>{escape(author)}</dc:creator>"
        f"<dcterms:created {stamp}</dcterms:created><dcterms:modified {stamp}</dcterms:modified></cp:coreProperties>"
    )
