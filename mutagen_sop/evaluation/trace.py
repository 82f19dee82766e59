"""An agent's calls, and the text that they put in front of it."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from mutagen_sop.errors import MutagenError
from mutagen_sop.office.formats import refuse_later_format

_TAG = re.compile(r"</?[a-zA-Z][^<>\n]{0,200}>")
# Escapes go too, since agents print text through repr().
_NOT_TEXT = re.compile(r"\\[nrt]|\\x[0-9a-f]{2}|[\W_]")


class Call(BaseModel):
    format: int = 1
    tool: str
    arguments: dict[str, Any] = {}
    result: str = ""
    is_error: bool = False


def read_calls(log: Path) -> list[Call]:
    """The calls of a calls.jsonl, less the half line that a kill may have left."""
    calls = []
    lines = log.read_bytes().removeprefix(b"\xef\xbb\xbf").split(b"\n")[:-1] if log.is_file() else []
    for number, line in enumerate(lines, 1):
        try:
            calls += [Call.model_validate_json(line)] if line.strip() else []
        except ValidationError:
            raise MutagenError("This line is not a call. Restore the file.", f"{log}:{number}", "bad-log") from None
    refuse_later_format({"format": max((call.format for call in calls), default=1)}, log)
    return calls


def squeeze(text: str) -> str:
    """Letters and digits alone, so that text matches however it was extracted, wrapped or marked up."""
    return _NOT_TEXT.sub("", html.unescape(_TAG.sub("", text))).casefold()


def strings_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from strings_in(each)


class Trace:
    def __init__(self, calls: Sequence[Call]) -> None:
        self.calls = [call for call in calls if not call.is_error]

    @cached_property
    def _results(self) -> list[str]:
        return [squeeze(_decoded(call.result)) for call in self.calls]

    @cached_property
    def seen(self) -> str:
        """Every result, squeezed."""
        return "".join(self._results)

    @cached_property
    def _arguments(self) -> str:
        return "\n".join(text for call in self.calls for text in strings_in(call.arguments)).replace("\\ ", " ")

    def shows(self, text: str, beside: str = "") -> bool:
        """Whether one result holds both."""
        wanted, other = squeeze(text), squeeze(beside)
        return any(wanted in result and other in result for result in self._results)

    def names(self, path: str) -> bool:
        return path.rpartition("/")[2] in self._arguments


def _decoded(result: str) -> str:
    try:
        return " ".join(strings_in(json.loads(result))) if result.startswith(("{", "[")) else result
    except (ValueError, RecursionError):
        return result
