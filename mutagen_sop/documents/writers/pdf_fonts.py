"""PDF fonts with a fixed encoding, so that text set for one document can be reused in the next.

reportlab numbers a font's characters in the order that a document first uses them. Here a character's code depends
on the character alone: each font is cut into fixed slices, and a file embeds the slices that it uses.
"""

import zlib
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream
from reportlab.pdfbase.ttfonts import TTFont, makeToUnicodeCMap

from mutagen_sop.documents.characters import refusal

# Every PDF reader has these, for the Windows-1252 characters.
STANDARD_FAMILIES = {
    "Helvetica": ("Helvetica", "Helvetica-Bold", "Helvetica-Oblique", "Helvetica-BoldOblique"),
    "Times": ("Times-Roman", "Times-Bold", "Times-Italic", "Times-BoldItalic"),
    "Courier": ("Courier", "Courier-Bold", "Courier-Oblique", "Courier-BoldOblique"),
}
_FALLBACK_FAMILIES = ("Source Sans 3", "Noto Sans")
_WESTERN = bytes(range(256)).decode("cp1252", "replace")
WESTERN_CHARACTERS = frozenset(_WESTERN[32:]) - {"\x7f", "\ufffd"}
_SLICE_SIZE = 64


class FontSlice(NamedTuple):
    """Slice 0 is Windows-1252. Any other is a run of 64 code points, stored from code 64 on."""

    font: str
    number: int

    @property
    def resource(self) -> str:
        return f"{self.font}.{self.number}"


@cache
def load_font(family: str, bold: bool, italic: bool) -> str:
    """Register the font with reportlab, and give its name."""
    if family in STANDARD_FAMILIES:
        return STANDARD_FAMILIES[family][bold + 2 * italic]
    name = f"{family.replace(' ', '')}-{'Bold' * bold + 'Italic' * italic or 'Regular'}"
    pdfmetrics.registerFont(TTFont(name, str(files("rendercv_fonts") / family / f"{name}.ttf")))
    return name


def font_runs(text: str, family: str, bold: bool, italic: bool) -> list[tuple[str, str]]:
    """Cut the text into (font, text) runs, borrowing from another family what this one lacks."""
    preferred = load_font(family, bold, italic)
    if _coverage(preferred).issuperset(text):
        return [(preferred, text)]

    def font_for(character: str) -> str:
        for candidate in (family, *_FALLBACK_FAMILIES):
            if character in _coverage(font := load_font(candidate, bold, italic)):
                return font
        raise refusal(character, text, "is in none of the PDF fonts, which cover Latin, Greek and Cyrillic")

    return [(font, "".join(run)) for font, run in groupby(text, font_for)]


def encode(text: str, font: str) -> list[tuple[FontSlice, str]]:
    """The text as PDF string literals, each with the slice that shows it."""
    if WESTERN_CHARACTERS.issuperset(text):
        return [(FontSlice(font, 0), _literal(text.encode("cp1252")))]
    encoded = []
    for number, run in groupby(text, lambda c: 0 if c in WESTERN_CHARACTERS else ord(c) // _SLICE_SIZE):
        piece = "".join(run)
        codes = bytes(_SLICE_SIZE + ord(c) % _SLICE_SIZE for c in piece) if number else piece.encode("cp1252")
        encoded.append((FontSlice(font, number), _literal(codes)))
    return encoded


def embed(part: FontSlice, file: Any) -> Any:
    """Add the slice to reportlab's document object, and give the reference to it."""
    if not isinstance(pdfmetrics.getFont(part.font), TTFont):
        standard = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": f"/{part.font}", "Encoding": "/WinAnsiEncoding"}
        return file.Reference(PDFDictionary(standard))
    face = _face(part.font)
    name, widths, program, program_length, to_unicode = _subset(part)
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": face.flags & ~32 | 4,  # symbolic: the codes index the subset's own character map
        "FontBBox": _array(face.bbox),
        "Ascent": round(face.ascent),
        "Descent": round(face.descent),
        "CapHeight": round(face.capHeight),
        "ItalicAngle": round(face.italicAngle),
        "StemV": face.stemV,
        "FontFile2": file.Reference(deflated_stream(program, Length1=program_length)),
    }
    font = {"Type": "/Font", "Subtype": "/TrueType", "BaseFont": name, "FirstChar": 0, "LastChar": len(widths) - 1}
    font["Widths"] = _array(widths)
    font["FontDescriptor"] = file.Reference(PDFDictionary(descriptor))
    font["ToUnicode"] = file.Reference(deflated_stream(to_unicode))
    return file.Reference(PDFDictionary(font))


def deflated_stream(compressed: bytes, **entries: int) -> PDFStream:
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **entries}), compressed)


@lru_cache(maxsize=256)
def _subset(part: FontSlice) -> tuple[str, tuple[float, ...], bytes, int, bytes]:
    face, start = _face(part.font), part.number * _SLICE_SIZE
    characters = "\0" * _SLICE_SIZE + "".join(map(chr, range(start, start + _SLICE_SIZE))) if start else _WESTERN
    codes = [ord(character) if character in _coverage(part.font) else 0 for character in characters]
    tag = "".join(chr(ord("A") + int(digit)) for digit in f"{part.number:06}")
    program = face.makeSubset(codes)
    to_unicode = makeToUnicodeCMap(f"{tag}+{part.font}", codes).encode()
    widths = tuple(map(face.getCharWidth, codes))
    return f"/{tag}+{part.font}", widths, zlib.compress(program), len(program), zlib.compress(to_unicode)


@cache
def _coverage(font: str) -> frozenset[str]:
    if not isinstance(pdfmetrics.getFont(font), TTFont):
        return WESTERN_CHARACTERS
    # What a font keeps in the private-use area is its own ornaments, never the character that was meant.
    codes = (code for code, glyph in _face(font).charToGlyph.items() if glyph)
    return frozenset(chr(code) for code in codes if 32 <= code < 0x7F or 0xA0 <= code < 0xE000)


def _face(font: str) -> Any:
    loaded: Any = pdfmetrics.getFont(font)
    return loaded.face


def _array(numbers: tuple[float, ...]) -> str:
    return f"[{' '.join(map(str, map(round, numbers)))}]"


def _literal(codes: bytes) -> str:
    return "(" + codes.decode("latin-1").replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
