"""Facts, and the checks made on them. Each may hold the other."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

import pydantic

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.clauses import Authority
from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.gates.vocabulary import LINE, Meaning, WordList
from mutagen_sop.scenarios.steps import parts_of


class Form:
    __pydantic_config__ = pydantic.ConfigDict(extra="forbid")


@dataclass(frozen=True)
class Given(Form):
    """The item's id, today's date, the addresses and #channels that a message goes to, or the request's opening."""

    what: Literal["item", "today", "recipients", "request"]
    form: Literal["given"] = "given"


ITEM, TODAY, RECIPIENTS, REQUEST = Given("item"), Given("today"), Given("recipients"), Given("request")


@dataclass(frozen=True)
class Figure(Form):
    """A threshold's value, as it is in force for the item."""

    clause: str
    form: Literal["figure"] = "figure"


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
class Summed(Form):
    """The sum `of` a fact over the lines of a document or export that pass every check in `where`.

    `line` is a regular expression, whose named groups `Column` reads. With `in_runs`, a line that passes is left out
    unless one next to it does too.
    """

    path: Fact
    line: str
    of: Fact
    where: tuple[Check, ...] = ()
    in_runs: bool = False
    form: Literal["summed"] = "summed"

    def __post_init__(self) -> None:
        try:
            groups = re.compile(self.line).groupindex
        except re.error as error:
            raise MutagenError(f"A guard's line, {self.line}, is not a regular expression: {error}.") from None
        for part in parts_of((self.of, self.where)):
            if isinstance(part, Column) and part.name not in groups:
                raise MutagenError(f'A guard sums a column "{part.name}". Add (?P<{part.name}>...) to its line.')


@dataclass(frozen=True)
class Column(Form):
    """A named group of the line that is being summed."""

    name: str
    form: Literal["column"] = "column"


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
    table: dict[str, Fact]
    form: Literal["mapped"] = "mapped"


@dataclass(frozen=True)
class Several(Form):
    """Any of these facts. With `ranked`, the first that the office has."""

    facts: tuple[Fact, ...]
    ranked: bool = False
    form: Literal["several"] = "several"


@dataclass(frozen=True)
class If(Form):
    """`then` where every check in `when` holds, `otherwise` where one fails, and either where that is in doubt."""

    when: tuple[Check, ...]
    then: Fact
    otherwise: Fact
    form: Literal["if"] = "if"


@dataclass(frozen=True)
class Worked(Form):
    """One step of arithmetic. "percent of" is rounded to the cent."""

    left: Fact
    step: Literal["plus", "minus", "times", "at most", "at least", "percent of", "percent over", "years until"]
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
    """A fact that a message may correct, by naming one of `about`, and any `topic`, and giving a value of this shape.

    The latest such message `by` the right person (a name or address) settles it. Without `by`, or where there were
    several values that it could be correcting, any of them may hold.
    """

    original: Fact
    shape: str
    about: Fact
    by: Fact | None = None
    topic: Fact | None = None
    form: Literal["revised"] = "revised"


@dataclass(frozen=True)
class Said(Form):
    """The date of these people's last word on the item, in one of `places` (or anywhere), if it is `saying` so.

    `saying` names a built-in word list, or gives phrases, which count unless negated. With none, it must be their only
    word. So a later message that the guard cannot read always cancels the earlier one.
    """

    by: Fact
    about: Fact
    saying: Meaning = ()
    places: tuple[str, ...] = ()
    topic: Fact | None = None
    form: Literal["said"] = "said"

    def __post_init__(self) -> None:
        if isinstance(self.saying, str) and self.saying not in get_args(WordList):
            lists = ", ".join(f'"{each}"' for each in get_args(WordList))
            raise MutagenError(f'There is no word list "{self.saying}". Use one of {lists}, or a tuple of phrases.')


@dataclass(frozen=True)
class Over(Form):
    """A limit: the threshold catches the amount."""

    amount: Fact
    clause: str
    form: Literal["over"] = "over"


@dataclass(frozen=True)
class Above(Form):
    """A limit that is a fact: the amount is more than it."""

    amount: Fact
    limit: Fact
    form: Literal["above"] = "above"


@dataclass(frozen=True)
class Within(Form):
    """A date in its window. With no clause, `start` is no later than `end`, to the minute if both give a time."""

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
    the amount. The answer quotes no date, or one that `reaches` back to this one. It is `fresh` by that window `until`
    a date. A `deputy` signs for a holder whom the calendar shows away.
    """

    by: Signers
    about: Fact
    places: tuple[str, ...] = ()
    topic: str = ""
    covers: Fact | None = None
    reaches: Fact | None = None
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


_Read = Given | Figure | Entered | Cell | Field | Column | Revised | Said
_Derived = Total | Summed | Part | Phrase | Mapped | Several | If | Worked | Deadline
Fact = Annotated[_Read | _Derived, pydantic.Field(discriminator="form")] | str
Check = Annotated[
    Over | Above | Within | Approved | Withdrawn | SentTo | Is | Exists | Not, pydantic.Field(discriminator="form")
]
