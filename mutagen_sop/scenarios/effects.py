"""Effects: the changes that a decision requires or permits. Rubrics and solutions are both derived from them."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import date, datetime
from typing import Literal

from mutagen_sop.policy.clauses import Routing
from mutagen_sop.policy.people import Person
from mutagen_sop.scenarios.books import Book

Party = Person | Routing | str
"""A person, a routing clause that names a person or a mailbox, or an address."""
Parties = Party | Sequence[Party]
Medium = Literal["mail", "slack", "jira", "calendar", "workbooks", "documents"]


@dataclass(frozen=True, kw_only=True)
class Effect:
    """`cite` is the anchor of the section that demands it: by default, the decision's. `optional` only permits it."""

    cite: str = field(default="", compare=False)
    optional: bool = False


@dataclass(frozen=True, kw_only=True)
class Writing(Effect):
    """Something written. Only what the handbook mandates is graded:

    `says` is a mandated phrase, `mentions` are identifiers, amounts, dates or people that must appear anywhere, and
    `lines` are mandated `Label: value` lines.
    """

    says: object = None
    mentions: Sequence[object] = ()
    lines: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Email(Writing):
    """No one else may be a recipient, but for `may_cc` and the requester. A `subject` must be the whole subject."""

    to: Parties
    _: KW_ONLY
    cc: Parties = ()
    may_cc: Parties = ()
    subject: object = None
    attachments: Sequence[str] = ()


@dataclass(frozen=True)
class Reply(Writing):
    """An answer to the sender of the email staged with this `key`. Those it was copied to may be copied again."""

    email: str


@dataclass(frozen=True)
class Forward(Writing):
    email: str
    to: Parties


@dataclass(frozen=True)
class Post(Writing):
    """In a Slack channel, or with `thread` under the message staged with that `key`."""

    channel: Routing | str
    _: KW_ONLY
    thread: str = ""


@dataclass(frozen=True)
class DirectMessage(Writing):
    to: Person | Routing


@dataclass(frozen=True)
class CreateIssue(Writing):
    """What is left unset is the agent's choice. A `summary` must be the whole summary."""

    project: Routing | str
    _: KW_ONLY
    summary: object = None
    assignee: Person | Routing | None = None
    priority: str = ""
    labels: Sequence[object] = ()


@dataclass(frozen=True)
class Comment(Writing):
    issue: str


@dataclass(frozen=True)
class UpdateIssue(Effect):
    """What is left unset must not change. `labels` are added to those the issue has."""

    issue: str
    _: KW_ONLY
    status: object = None
    assignee: Person | Routing | None = None
    priority: str = ""
    labels: Sequence[object] = ()


@dataclass(frozen=True)
class Meeting(Writing):
    """A calendar event. Give one of:

    `at`, an exact start; `on`, a day, all day or at any time; or `between`, the first and last day, for any slot on a
    business day within `hours` when no attendee has another event. With `earliest`, only the first such slot that
    starts on a multiple of `step_minutes`; use it only where the task's meetings share no attendee.
    """

    _: KW_ONLY
    title: object = None
    attendees: Parties = ()
    may_invite: Parties = ()
    at: datetime | None = None
    on: date | None = None
    between: tuple[date, date] | None = None
    hours: tuple[float, float] = (9, 17)
    minutes: int = 30
    earliest: bool = False
    step_minutes: int = 30


@dataclass(frozen=True)
class CancelEvent(Effect):
    """Deletes the event staged with this `key`."""

    event: str


@dataclass(frozen=True)
class AddRow(Effect):
    """Columns left out are the agent's choice."""

    book: Book
    values: Mapping[str, object]


@dataclass(frozen=True)
class SetCells(Effect):
    """In the row whose first column is `key`. Its other cells must not change, free columns aside."""

    book: Book
    key: str
    values: Mapping[str, object]


@dataclass(frozen=True)
class WriteDocument(Writing):
    """A new Word document at this path. A labelled line may also be a two-cell table row."""

    path: str


@dataclass(frozen=True)
class MoveFile(Effect):
    """Both are whole paths within the workspace, so this also renames."""

    source: str
    target: str


@dataclass(frozen=True)
class Withhold(Effect):
    """A detail that nothing new in these media may hold, quoted mail included, but for mail to `except_to` alone."""

    detail: object
    media: Sequence[Medium] = ("mail", "slack", "jira", "calendar")
    _: KW_ONLY
    except_to: Parties = ()


@dataclass(frozen=True)
class Either(Effect):
    """One of two ways that the handbook leaves open. Both must be messages, issues, comments, meetings or rows."""

    first: Effect
    second: Effect


def parties(given: Parties) -> list[Party]:
    return [given] if isinstance(given, Person | Routing | str) else list(given)


def addresses(given: Parties) -> list[str]:
    found = (p.email if isinstance(p, Person) else p.address if isinstance(p, Routing) else p for p in parties(given))
    return list(dict.fromkeys(found))


def person_of(given: Person | Routing) -> Person:
    return given.person if isinstance(given, Routing) else given


def name_of(given: Routing | str) -> str:
    """A channel's name or a project's key."""
    return given.value if isinstance(given, Routing) else given.removeprefix("#")
