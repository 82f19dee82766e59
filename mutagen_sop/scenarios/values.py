"""Expected values, beyond the plain ones.

A str, int, Decimal (money), date, datetime, Person or clause stands for itself, and matches by meaning. As a cell or a
labelled line it must be the whole value; under `mentions` it must appear somewhere.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Literal

from mutagen_sop.scenarios.books import Book


class Loose(Enum):
    ANY = "anything"
    FILLED = "filled"
    BLANK = "blank"


ANY = Loose.ANY
"""Whatever the agent likes, or nothing."""
FILLED = Loose.FILLED
"""Anything but a blank."""
BLANK = Loose.BLANK
"""Empty, a dash, "none" or "N/A"."""


@dataclass(frozen=True, init=False)
class _Several:
    values: tuple[object, ...]

    def __init__(self, *values: object) -> None:
        object.__setattr__(self, "values", values)


class OneOf(_Several):
    """Any one of these."""


class Listing(_Several):
    """Exactly these, in any order. With none, a blank or "none"."""


class Containing(_Several):
    """Free text in which each of these appears."""


@dataclass(frozen=True)
class IssueKey:
    """The key of the Jira issue that the agent creates about this reference."""

    about: str


@dataclass(frozen=True)
class Rows:
    """The rows that the agent really added or changed, and that now hold these values. For closing reports."""

    book: Book
    where: Mapping[str, object]

    def count(self) -> "Tally":
        return Tally(self, "count", self.book.key)

    def total(self, column: str) -> "Tally":
        return Tally(self, "total", column)

    def listed(self, column: str = "") -> "Tally":
        """Their values in a column: by default, their keys."""
        return Tally(self, "listed", column or self.book.key)


@dataclass(frozen=True)
class Tally:
    rows: Rows
    kind: Literal["count", "total", "listed"]
    column: str
