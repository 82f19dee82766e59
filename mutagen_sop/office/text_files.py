"""Reading text and JSON as people really save them."""

import codecs
import json
import os
import re
from pathlib import Path
from typing import Any

from .errors import OfficeError

MAX_INPUT_BYTES = 64_000_000


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 by its mark, or else cp1252."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def decode_file(data: bytes, source: object) -> str:
    """A text file however it was saved: any encoding that `decode` knows, unmarked UTF-16, and any line ending."""
    if len(data) > 1 and data[:2].count(0) == 1:
        data = (codecs.BOM_UTF16_LE if data[0] else codecs.BOM_UTF16_BE) + data
    if "\0" in (text := decode(data)):
        raise OfficeError("This is not a text file. Save it as UTF-8.", source, "unreadable")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_text(path: Path, limit: int = MAX_INPUT_BYTES) -> str:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            data = b"" if size > limit else file.read(size or limit + 1)  # A pipe has no size.
    except OSError as error:
        raise OfficeError(f"Cannot read the file: {error.strerror}. Check the path.", path, "unreadable") from None
    if max(size, len(data)) > limit:
        raise OfficeError(f"The file is over the limit of {limit // 10**6} MB.", path, "too-large")
    return decode_file(data, path)


def parse_json(text: str, source: object, fix: str = "") -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        advice = fix or _json_advice(text, error.pos)
        message = f"{source}:{error.lineno}:{error.colno}: not valid JSON: {error.msg}. {advice}"
        raise OfficeError(message.rstrip()) from None
    except (RecursionError, ValueError):
        raise OfficeError(f"{source}: the JSON is nested too deeply, or has a number too long to read.") from None


def _json_advice(text: str, position: int) -> str:
    before, after = text[:position].rstrip(), text[position:].lstrip()
    if not before and not after:
        return "It is empty."
    if after.startswith("```"):
        return "Remove the lines of ``` around it."
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments. Remove this one."
    if re.match(r",\s*[\]}]", after) or (before.endswith(",") and after.startswith(("]", "}"))):
        return "Remove the comma after the last item."
    return ""


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), path)
