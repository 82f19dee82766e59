"""Read a DOCX, PDF, HTML or Markdown file into the document tree."""

import codecs
import re
from pathlib import Path

from mutagen_sop.documents.readers.outline import finish
from mutagen_sop.documents.readers.reading import (
    MAX_BYTES,
    MAX_CHARACTERS,
    MAX_DEPTH,
    Draft,
    Reading,
    Unreadable,
    clean,
)
from mutagen_sop.documents.tree import Block, Callout, ListBlock, passages
from mutagen_sop.errors import MutagenError

__all__ = ["Reading", "read_document"]

_KINDS = {
    **dict.fromkeys((".docx", ".docm", ".dotx"), "DOCX"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "HTML"),
    **dict.fromkeys((".md", ".markdown", ".txt"), "Markdown"),
    ".pdf": "PDF",
}
_RESAVE = "Open it in a word processor and save it as .docx."


def read_document(path: Path | str) -> Reading:
    """Running headers and contents pages are dropped silently, and anything else with a warning."""
    path = Path(path)
    try:
        reading = finish(_draft(_kind_of(path), path.read_bytes()), path.stem)
        _check_depth(reading.document.blocks, 0)
    except Unreadable as refusal:
        raise MutagenError(refusal.args[1], path, refusal.args[0]) from None
    except RecursionError:
        raise MutagenError(f"Its content is nested too deeply to read. {_RESAVE}", path, "too-deep") from None
    if not any(passage.strip() for passage in passages(reading.document.blocks)):
        raise MutagenError("There is no text in it. If its pages are pictures, run OCR on them.", path, "no-text")
    return reading


def _check_depth(blocks: tuple[Block, ...], depth: int) -> None:
    if depth > MAX_DEPTH:
        raise Unreadable("too-deep", f"Its lists or quotations nest over {MAX_DEPTH} deep. Flatten them.")
    for block in blocks:
        if isinstance(block, ListBlock | Callout):
            for inner in block.items if isinstance(block, ListBlock) else [block.blocks]:
                _check_depth(inner, depth + 1)


def _kind_of(path: Path) -> str:
    if not path.is_file():
        problem = "This is not a file." if path.exists() else "There is no such file."
        raise Unreadable("no-file", f"{problem} Give a .docx, .pdf, .html or .md file.")
    if path.stat().st_size > MAX_BYTES:
        raise Unreadable("too-large", f"The file is over the limit of {MAX_BYTES // 10**6} MB. Split it.")
    with path.open("rb") as file:
        found = _sniffed(file.read(8192))
    named = _KINDS.get(path.suffix.lower())
    if found and found != named and (found, named) != ("HTML", "Markdown"):
        advice = f"Rename it to end in .{found.lower()}."
        raise Unreadable("wrong-extension", f'Its content is {found}, which "{path.suffix}" does not say. {advice}')
    if named is None:
        raise Unreadable("unknown-format", f'"{path.suffix}" files cannot be read. Save it as .docx, .pdf or .html.')
    if named in ("PDF", "DOCX") and not found:
        advice = "It is damaged or has the wrong extension. Save or download it again."
        raise Unreadable("wrong-extension", f"It does not start as a {named} file does. {advice}")
    return named


def _sniffed(start: bytes) -> str:
    if not start:
        raise Unreadable("no-text", "The file is empty. Save or download it again.")
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        if "Encrypt".encode("utf-16-le") in start:
            raise Unreadable("locked", "It needs a password. Save a copy without one.")
        raise Unreadable("old-word", f"This is an old Word file (.doc), or one locked with a password. {_RESAVE}")
    if start.startswith(b"{\\rtf"):
        raise Unreadable("unknown-format", f"This is an RTF file. {_RESAVE}")
    if start.startswith(b"PK\x03\x04"):
        return "DOCX"
    if re.search(rb"(?m)^(?:\xef\xbb\xbf)?\s?%PDF-\d", start[:1024]):
        return "PDF"
    return "HTML" if re.match(rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)", start) else ""


def _draft(kind: str, data: bytes) -> Draft:
    # Each reader is imported on use, because its library takes longer to load than a small file takes to read.
    if kind == "PDF":
        from mutagen_sop.documents.readers.pdf import read_pdf

        return read_pdf(data)
    if kind == "DOCX":
        from mutagen_sop.documents.readers.docx import read_docx

        return read_docx(data)
    draft = Draft()
    text = _decoded(re.sub(rb"base64,[A-Za-z0-9+/=]{1000,}", b"", data), draft)  # pictures are left out anyway
    if len(text) > MAX_CHARACTERS:
        raise Unreadable("too-large", f"Its text is over the limit of {MAX_CHARACTERS:,} characters. Split it.")
    if kind == "HTML":
        from mutagen_sop.documents.readers.html import read_html

        read_html(text, draft)
    else:
        from mutagen_sop.documents.markdown import parse_markdown

        draft.pieces += parse_markdown(_plain_markdown(clean(text), draft))
    return draft


def _plain_markdown(text: str, draft: Draft) -> str:
    """Rewrite what other people's Markdown has and a base's doesn't: front matter, underlined headings, links."""
    if front := re.match(r"---\n((?:[\w-]+:.*\n|[ -] .*\n)+)---\n", text):
        if title := re.search(r"(?m)^title: *(.+)", front[1]):
            draft.title = title[1].strip("\"' ")
        draft.warn("Left out the front matter between the opening --- lines.")
        text = text[front.end() :]
    parts = re.split(r"(?ms)(^```.*?^```)", text)
    for index in range(0, len(parts), 2):
        part = re.sub(r"(?m)^(\w.*)\n===+ *$", r"# \1", parts[index])
        part = re.sub(r"(?m)(?<=\n\n)(\w[^|\n]*)\n---+ *$", r"## \1", part)
        part = re.sub(r"(?<!!)\[([^\[\]\n]+)\]\(#[^()\s]*\)", r"\1", part)
        parts[index] = re.sub(r"(?<!!)\[([^\[\]\n]+)\]\((?:mailto:)?([^()\s]+)\)", _link_as_text, part)
    return "".join(parts)


def _link_as_text(link: re.Match[str]) -> str:
    return link[1] if link[1] == link[2] else f"{link[1]} ({link[2]})"


def _decoded(data: bytes, draft: Draft) -> str:
    encodings = ["utf-8-sig"]
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data[:200].count(0) > len(data[:200]) // 3:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    elif declared := re.search(rb"""(?i)(?:charset|encoding)\s*=\s*["']?([\w-]+)""", data[:4096]):
        # Browsers take Latin-1 to mean Windows-1252, and so did whoever wrote the page.
        encodings.append(re.sub(r"(?i)^(iso-8859-1|latin-?1|utf-?16.*)$", "cp1252", declared[1].decode()))
    for encoding in (*encodings, "cp1252"):
        try:
            text = data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
        if "\0" in text:
            break
        if encoding not in encodings:
            draft.warn("The text is not UTF-8, so it was read as Windows-1252. Check its accents and currency signs.")
        return text.replace("\r\n", "\n").replace("\r", "\n")
    raise Unreadable("not-text", "This is not text in any known encoding. Save it as UTF-8.")
