"""Break text into lines with reportlab, and keep each line as the PDF operators that show it."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Paragraph
from reportlab.platypus.paraparser import ParaFrag

from mutagen_sop.documents.characters import printable
from mutagen_sop.documents.themes import INK
from mutagen_sop.documents.tree import Text
from mutagen_sop.documents.writers.pdf_fonts import FontSlice, encode, font_runs

_Runs = list[tuple[str, str]]  # font and text
_ODD_SPACE = re.compile("[\t\r\u2000-\u200a\u2028\u2029\u3000]")
_PARAGRAPH_STYLE = ParagraphStyle("text", hyphenationLang="", embeddedHyphenation=0, uriWasteReduce=0, spaceShrinkage=0)


class TextStyle(NamedTuple):
    family: str
    size: float
    colour: str = INK
    bold: bool = False


class Line(NamedTuple):
    width: float
    operators: str
    fonts: frozenset[FontSlice]


@lru_cache(maxsize=4096)
def break_lines(text: Text, style: TextStyle, width: float) -> tuple[Line, ...]:
    lines = []
    for runs in _typed_lines(text, style):
        line = _line(runs, style.size)
        if line.width <= width + 0.01:
            lines.append(line)
        else:
            lines.extend(_line(wrapped, style.size) for wrapped in _wrap(runs, style.size, width))
    return tuple(lines)


@lru_cache(maxsize=4096)
def measure(text: Text, style: TextStyle) -> tuple[float, float]:
    """The width of the longest word, and of the longest line if nothing is wrapped."""
    longest_word = longest_line = 0.0
    for runs in _typed_lines(text, style):
        word = line = 0.0
        for font, run in runs:
            first, *others = run.split(" ")
            widths = [_word_width(first, font), *(_word_width(other, font) for other in others)]
            line += sum(widths) + len(others) * _word_width(" ", font)
            widths[0] += word
            word, longest_word = widths[-1], max(longest_word, *widths)
        longest_line = max(longest_line, line)
    return longest_word * style.size, longest_line * style.size


@cache
def fill_colour(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour)) + " rg"


@lru_cache(maxsize=16384)
def _word_width(word: str, font: str) -> float:
    return stringWidth(word, font, 1)


def _typed_lines(text: Text, style: TextStyle) -> list[_Runs]:
    lines: list[_Runs] = [[]]
    for span in text:
        family = "Courier" if span.code else style.family
        content = _ODD_SPACE.sub(" ", printable(span.text)).replace("\u202f", "\xa0")
        for index, piece in enumerate(content.split("\n")):
            if index:
                lines.append([])
            if piece:
                lines[-1] += font_runs(piece, family, span.bold or style.bold, span.italic)
    return lines


def _wrap(runs: _Runs, size: float, width: float) -> Iterator[_Runs]:
    # Fragments go in ready-made, so the text never meets reportlab's markup parser.
    fragments = [
        ParaFrag(text=text, fontName=font, fontSize=size, textColor=None, rise=0, us_lines=[], link=[])
        for font, text in runs
    ]
    broken: Any = Paragraph("", _PARAGRAPH_STYLE, frags=fragments).breakLines([width])
    for line in broken.lines:
        if broken.kind == 0:
            yield [(broken.fontName, " ".join(line[1]))]
        else:
            yield [(word.fontName, word.text) for word in line.words]


def _line(runs: _Runs, size: float) -> Line:
    width = sum(
        sum(_word_width(word, font) for word in text.split(" ")) + text.count(" ") * _word_width(" ", font)
        for font, text in runs
    )
    if runs:  # a closing space, or text extractors may join a short cell to its neighbour
        runs = [*runs[:-1], (runs[-1][0], runs[-1][1] + " ")]
    pieces = [piece for font, text in runs for piece in encode(text.replace("\xa0", " "), font)]
    operators = " ".join(f"/{part.resource} {size:g} Tf {literal} Tj" for part, literal in pieces)
    return Line(width * size, operators, _shared(frozenset(part for part, _ in pieces)))


@lru_cache(maxsize=256)
def _shared(fonts: frozenset[FontSlice]) -> frozenset[FontSlice]:
    """Tens of thousands of cached lines use the same few sets."""
    return fonts
