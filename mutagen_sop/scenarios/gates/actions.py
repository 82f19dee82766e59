"""A gate: the changes that make up an action, and the rules that it must pass."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

import pydantic

from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.gates.forms import Check, Fact, Form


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
