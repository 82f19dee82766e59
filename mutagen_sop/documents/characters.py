"""Which characters a file can hold, and how text is escaped for XML and HTML."""

import re
import unicodedata

from mutagen_sop.errors import MutagenError

_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def printable(text: str) -> str:
    """The text as it is printed: accents composed, ligatures spelt out, and invisible break hints dropped."""
    if text.isascii():
        return text
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", text)


def escape(text: str) -> str:
    if match := _UNWRITABLE.search(text):
        raise refusal(match[0], text, "cannot be stored in a document")
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def refusal(character: str, text: str, reason: str) -> MutagenError:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    at = text.index(character)
    excerpt = text[max(0, at - 30) : at + 30]
    return MutagenError(f"{name} in {excerpt!r} {reason}. Replace or remove it.", rule="unsupported-character")
