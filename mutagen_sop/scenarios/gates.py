"""The forms that guards are declared in. They are data: where a fact is kept, never what it is. See docs/guards.md."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal

import pydantic

from mutagen_sop.policy.clauses import Authority
from mutagen_sop.scenarios.books import Book

DATE, MONEY = r"[A-Z][a-z]+\s+\d\d?,\s+\d{4}", r"[$€£]\d[\d,]*(?:\.\d+)?"
NUMBER, LINE = r"(?<![\w-])\d[\d,]*(?:\.\d+)?", r"[^\n]+"
BY_MAIL, DIRECT = "by mail", "by direct message"

# The services, as books.
ISSUES = Book("jira:", ("Key", "Project", "Summary", "Description", "Text", "Status", "Created", "Reporter"))
MAIL = Book("mail:", ("Id", "From", "Date", "Subject", "Body"))
ORDERS = Book("shop:", ("Order", "Placed", "Customer", "Payment"))


def any_of(words: Iterable[str]) -> str:
    """The shape of a value that is one of these."""
    spelt = (r"\s+".join(map(re.escape, each.split())) for each in sorted(words, key=len, reverse=True))
    return "|".join(rf"(?<!\w){each}(?!\w)" for each in spelt)


class Form:
    __pydantic_config__ = pydantic.ConfigDict(extra="forbid")


@dataclass(frozen=True)
class Given(Form):
    """The id of the item acted on, today's date, or the addresses and #channels that a message goes to."""

    what: Literal["item", "today", "recipients"]
    form: Literal["given"] = "given"


ITEM, TODAY, RECIPIENTS = Given("item"), Given("today"), Given("recipients")


@dataclass(frozen=True)
class Entered(Form):
    """A cell of the row that the agent proposes."""

    column: str
    form: Literal["entered"] = "entered"


@dataclass(frozen=True)
class Cell(Form):
    """A column of the rows whose first cell is `key`, whose cells equal `where`, and whose cells contain `holding`.

    `latest` names a date column, and keeps only the newest of those rows.
    """

    book: Book
    column: str
    key: Fact | None = ITEM
    where: dict[str, Fact] = field(default_factory=dict)
    holding: dict[str, Fact] = field(default_factory=dict)
    latest: str = ""
    form: Literal["cell"] = "cell"

    def __post_init__(self) -> None:
        self.book.check_columns([self.column, *self.where, *self.holding, *filter(None, [self.latest])])


@dataclass(frozen=True)
class Total(Form):
    """The sum of the cells. With `alike`, only of rows whose items agree with this one on those facts."""

    cells: Cell
    alike: tuple[Fact, ...] = ()
    form: Literal["total"] = "total"


@dataclass(frozen=True)
class Field(Form):
    """What follows a label in the documents at `path`, which may hold a `*`. A `shape` is a regular expression."""

    path: Fact
    label: Fact
    shape: str = LINE
    form: Literal["field"] = "field"


@dataclass(frozen=True)
class Part(Form):
    """The part of a fact that has this shape, or the shape's group if it has one."""

    whole: Fact
    shape: str
    form: Literal["part"] = "part"


@dataclass(frozen=True)
class Phrase(Form):
    """Words with a fact in place of each `{}`."""

    words: str
    facts: tuple[Fact, ...] = (ITEM,)
    form: Literal["phrase"] = "phrase"


@dataclass(frozen=True)
class Mapped(Form):
    """A fact looked up in one of the handbook's tables."""

    key: Fact
    table: dict[str, str]
    form: Literal["mapped"] = "mapped"


@dataclass(frozen=True)
class Several(Form):
    """Any of these facts. With `ranked`, the first that the office has."""

    facts: tuple[Fact, ...]
    ranked: bool = False
    form: Literal["several"] = "several"


@dataclass(frozen=True)
class Worked(Form):
    """One step of arithmetic."""

    left: Fact
    step: Literal["plus", "minus", "times", "percent over", "years until"]
    right: Fact
    form: Literal["worked"] = "worked"


@dataclass(frozen=True)
class Deadline(Form):
    """The day on which a window ends."""

    start: Fact
    clause: str
    form: Literal["deadline"] = "deadline"


@dataclass(frozen=True)
class Revised(Form):
    """A fact that a message may correct, by naming one of `about` and giving a value of this shape.

    The latest such message `by` the right person (a name or address) settles it. Without `by`, either value may hold.
    """

    original: Fact
    shape: str
    about: Fact
    by: Fact | None = None
    form: Literal["revised"] = "revised"


@dataclass(frozen=True)
class Over(Form):
    """A limit: the threshold catches the amount."""

    amount: Fact
    clause: str
    form: Literal["over"] = "over"


@dataclass(frozen=True)
class Within(Form):
    """A date in its window. With no clause, `start` is simply no later than `end`."""

    start: Fact
    clause: str = ""
    end: Fact = TODAY
    form: Literal["within"] = "within"


@dataclass(frozen=True)
class Signers(Form):
    """`holders` maps addresses to names."""

    holders: dict[str, str]
    signatures: int = 1
    self_approval: bool = True

    @classmethod
    def of(cls, authority: Authority) -> Signers:
        return cls({each.email: each.name for each in authority.holders}, authority.signatures, authority.self_approval)


@dataclass(frozen=True)
class Approved(Form):
    """Approval by an authority: enough holders answered in one of `places` (or anywhere), and have not taken it back.

    The message or its thread names one of `about`, has the word `topic`, and quotes no figure or one that `covers`
    the amount. It is `fresh` by that window `until` a date. A `deputy` signs for a holder whom the calendar shows away.
    """

    by: Signers
    about: Fact
    places: tuple[str, ...] = ()
    topic: str = ""
    covers: Fact | None = None
    claimant: Fact | None = None
    fresh: str = ""
    until: Fact = TODAY
    deputy: str = ""
    form: Literal["approved"] = "approved"


@dataclass(frozen=True)
class Withdrawn(Form):
    """This person's latest message that names one of `about` takes something back."""

    by: Fact
    about: Fact
    form: Literal["withdrawn"] = "withdrawn"


@dataclass(frozen=True)
class SentTo(Form):
    """An allowed destination: the message goes nowhere else."""

    allowed: Fact
    form: Literal["sent to"] = "sent to"


@dataclass(frozen=True)
class Is(Form):
    fact: Fact
    value: Fact
    form: Literal["is"] = "is"


@dataclass(frozen=True)
class Exists(Form):
    fact: Fact
    form: Literal["exists"] = "exists"


@dataclass(frozen=True)
class Not(Form):
    check: Check
    form: Literal["not"] = "not"


@dataclass(frozen=True)
class Rule(Form):
    """Where all of `when` hold, one of `needs` must. With no `needs`, the action is barred there.

    `fault` finishes a refusal's sentence. `cite` is an anchor, by default that of the scenario's own section.
    """

    fault: str
    when: tuple[Check, ...] = ()
    needs: tuple[Check, ...] = ()
    cite: str = ""


@dataclass(frozen=True)
class Recorded(Form):
    """A row, or an issue, is added with these cells or changed to have them. `names` is the column of the item."""

    book: Book
    cells: dict[str, str] = field(default_factory=dict)
    names: str = ""
    form: Literal["recorded"] = "recorded"

    def __post_init__(self) -> None:
        self.book.check_columns([*self.cells, self.names or self.book.key])


@dataclass(frozen=True)
class Sent(Form):
    """An email or Slack message that names the item goes to one of `to` (or anywhere), `besides` aside."""

    to: Fact | None = None
    besides: Fact | None = None
    form: Literal["sent"] = "sent"


@dataclass(frozen=True)
class Gate(Form):
    """A consequential action, such as "clearing", on the items that a book lists. `dated` is as `Case.dated`."""

    action: str
    items: Book
    acts: tuple[Annotated[Recorded | Sent, pydantic.Field(discriminator="form")], ...]
    rules: tuple[Rule, ...]
    dated: Fact | None = None


_Source = Given | Entered | Cell | Total | Field | Part | Phrase | Mapped | Several | Worked | Deadline | Revised
Fact = Annotated[_Source, pydantic.Field(discriminator="form")] | str
Check = Annotated[
    Over | Within | Approved | Withdrawn | SentTo | Is | Exists | Not, pydantic.Field(discriminator="form")
]
