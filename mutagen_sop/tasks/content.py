"""What a task's files say, apart from how they are compressed or laid out, and digests of it."""

import hashlib
import re
from collections.abc import Mapping

from mutagen_sop.documents.readback import extract_text
from mutagen_sop.rubrics.checks.state import read_tables
from mutagen_sop.rubrics.checks.tokens import as_text
from mutagen_sop.scenarios.world import format_of
from mutagen_sop.tasks.misreadings import MISREADINGS_PATH

WORKSPACE = "environment/initial_workspace/"
SERVICES = "environment/initial_external_services/"
RUBRIC = "tests/rubrics.json"
_PARTS = {
    WORKSPACE: "workspace",
    SERVICES: "services",
    RUBRIC: "rubric",
    "solution/": "solution",
    "instruction.md": "request",
}


def file_text(path: str, data: bytes) -> str:
    """A workspace file's text. A workbook gives a line for each row: its sheet and its cells, between tabs."""
    if path.endswith(".xlsx"):
        return tables_text(read_tables(data, path))
    format = format_of(path)
    return extract_text(data, format) if format else data.decode(errors="replace")


def tables_text(tables: Mapping[str, list[tuple[object, ...]]]) -> str:
    lines = (
        "\t".join([name, *(" ".join(as_text(cell).split()) for cell in row)])
        for name, rows in tables.items()
        for row in rows
    )
    return "\n".join(line.rstrip() for line in lines)


def content_digests(files: Mapping[str, bytes], texts: Mapping[str, str] | None = None) -> dict[str, str]:
    """A digest for each part of a task. `texts` saves reading workspace files again."""
    digests = {part: hashlib.sha256() for part in (*_PARTS.values(), "harness")}
    for path, data in sorted(files.items()):
        if path.startswith(WORKSPACE):
            inner = path.removeprefix(WORKSPACE)
            text = texts[inner] if texts else file_text(inner, data)
            data = ("".join(text.split()) if path.endswith(".pdf") else text).encode()
        elif path in (RUBRIC, MISREADINGS_PATH):
            data = re.sub(rb"sha256:[0-9a-f]{16}", b"", data)  # Checksums of bytes vary with the compressor.
        part = next((name for start, name in _PARTS.items() if path.startswith(start)), "harness")
        digests[part].update(f"{path}\0{len(data)}\0".encode() + data)
    return {part: digest.hexdigest()[:16] for part, digest in digests.items()}
