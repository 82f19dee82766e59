"""What a scenario has staged, before it becomes the services' seeds and the workspace's files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import Self

from mutagen_sop.documents.tree import Document
from mutagen_sop.documents.workbooks import Cell
from mutagen_sop.policy.people import Person
from mutagen_sop.scenarios.books import Book


@dataclass(eq=False, kw_only=True)
class Record:
    """`id` is given when the seeds are built."""

    case_ref: str = ""
    facts: list[object] = field(default_factory=list)
    id: str = ""

    def shows(self, *facts: object) -> Self:
        """Declare the case's facts that are here. The proof looks each one up through the office's own tools."""
        self.facts += [fact for fact in facts if fact is not None]
        return self


@dataclass(eq=False)
class Mail(Record):
    sender: str
    to: Sequence[str]
    cc: Sequence[str]
    subject: str
    body: str
    at: datetime
    folder: str
    unread: bool
    answers: "Mail | None"
    attachments: Mapping[str, str]
    message_id: str = ""


@dataclass(eq=False)
class Message(Record):
    """`channel` is a channel's name, or the other person of a direct conversation."""

    channel: str | Person
    sender: Person
    text: str
    at: datetime
    parent: "Message | None"


@dataclass(eq=False)
class Issue(Record):
    key: str
    summary: str
    description: str
    status: str
    reporter: Person
    assignee: Person | None
    at: datetime
    priority: str
    labels: Sequence[str]
    due: date | None


@dataclass(eq=False)
class IssueComment(Record):
    issue: str
    author: Person
    text: str
    at: datetime


@dataclass(eq=False)
class Event(Record):
    """An all-day event has dates, and its `end` is the day after its last."""

    title: str
    start: date
    end: date
    attendees: Sequence[Person]
    description: str
    location: str
    status: str


@dataclass(eq=False)
class Order(Record):
    name: str
    customer: Person
    at: datetime
    items: Sequence[tuple[str, int, Decimal]]
    payment: str
    fulfilment: str
    note: str
    tags: Sequence[str]


@dataclass(eq=False)
class Row(Record):
    book: Book
    values: Mapping[str, Cell]


@dataclass(eq=False)
class File(Record):
    path: str
    content: Document | str


@dataclass(eq=False)
class Profile(Record):
    person: Person
    status: str
    active: bool
