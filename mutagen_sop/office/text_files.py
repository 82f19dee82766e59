"""Reading text and JSON as people really save them."""

import codecs
import json
from pathlib import Path
from typing import Any

from .errors import OfficeError

MAX_INPUT_BYTES = 64 * 2**20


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


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_INPUT_BYTES + 1)
    except OSError as error:
        raise OfficeError(f"{path}: {error.strerror}.") from None
    if len(data) > MAX_INPUT_BYTES:
        raise OfficeError(f"{path}: the file is over the limit of {MAX_INPUT_BYTES >> 20} MiB.")
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str, source: object) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise OfficeError(f"{source}:{error.lineno}:{error.colno}: not valid JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise OfficeError(f"{source}: the JSON is nested too deeply, or has a number too long to read.") from None


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), path)
