"""Field types and checks that the mail, Slack and calendar seeds share."""

import re
from collections.abc import Hashable, Iterable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

_ATOM = r"[\w!#$%&'*+/=?^`{|}~-]+"
_LABEL = r"[^\W_](?:(?:[^\W_]|-){0,61}[^\W_])?"
_ADDRESS = re.compile(rf"({_ATOM}(?:\.{_ATOM})*)@((?:{_LABEL}\.)+{_LABEL})")
_RESERVED_DOMAINS = (".test", ".local", ".invalid", ".localhost", ".onion", ".arpa")
_LONGEST_ADDRESS = 254


class Record(BaseModel):
    """A part of a seed. Unknown keys are refused."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


def bare_address(text: str) -> str:
    """The address without its display name, and with its domain in lower case."""
    address = text.strip()
    if address.endswith(">") and "<" in address:
        address = address[address.rindex("<") + 1 : -1].strip()
    match = _ADDRESS.fullmatch(address) if len(address) <= _LONGEST_ADDRESS else None
    if match is None or match[2][-1].isdigit():
        raise ValueError(f"{text[:80]!r} is not an email address; write it like name@example.com")
    if match[2].lower().endswith(_RESERVED_DOMAINS):
        raise ValueError(f"{address!r} has a reserved domain; use one such as example.com")
    return f"{match[1]}@{match[2].lower()}"


def require_unique(values: Iterable[Hashable], field: str) -> None:
    seen = set()
    for value in values:
        if value in seen:
            raise ValueError(f"{field}: {value!r} appears twice; each must be unique")
        seen.add(value)


Address = Annotated[str, AfterValidator(bare_address), Field(json_schema_extra={"format": "email"})]
NonEmpty = Annotated[str, Field(min_length=1)]
