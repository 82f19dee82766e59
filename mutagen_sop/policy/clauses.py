"""The six kinds of clause, as one policy holds them. The handbook prints these values and `decide` reads them."""

import re
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import ClassVar, Literal, TypeVar, cast

from dateutil.relativedelta import relativedelta

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy import spelling
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.people import Person

ABSENT = "absent"
ThresholdEdge = Literal["over", "at_least"]
WindowEdge = Literal["inclusive", "exclusive"]
WindowUnit = Literal["minutes", "hours", "calendar days", "business days", "weeks", "months", "years"]
Destination = Literal["channel", "mailbox", "person", "project", "folder", "queue"]
Moment = TypeVar("Moment", bound=date)

_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_DAYS_IN = {"minutes": 1 / 1440, "hours": 1 / 24, "business days": 1.4, "weeks": 7, "months": 30.4, "years": 365}


@dataclass(frozen=True)
class Clause:
    kind: ClassVar[str]
    id: str
    company: Company = field(compare=False, repr=False)

    @property
    def text(self) -> str:
        """The value as the handbook prints it."""
        raise NotImplementedError

    @property
    def phrase(self) -> str:
        """The value with everything that qualifies it, such as its edge."""
        return self.text

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Threshold(Clause):
    kind = "threshold"
    value: Decimal
    unit: str
    edge: ThresholdEdge

    def catches(self, amount: Decimal | int) -> bool:
        """Whether `phrase` is true of the amount. Percentages are in points: 5 is 5%."""
        return amount > self.value if self.edge == "over" else amount >= self.value

    def spell(self, value: Decimal | int) -> str:
        """Any figure in this threshold's unit, for worked examples."""
        if self.unit in spelling.CURRENCIES:
            return spelling.round_money(value, spelling.CURRENCIES[self.unit][0])
        if self.unit == "percent":
            return f"{spelling.number(value)}%"
        return f"{spelling.number(value)} {spelling.counted(value, self.unit)}".strip()

    @property
    def text(self) -> str:
        return self.spell(self.value)

    @property
    def phrase(self) -> str:
        return f"{'more than' if self.edge == 'over' else 'at least'} {self.text}"

    @property
    def opposite(self) -> str:
        return f"{'no more than' if self.edge == 'over' else 'less than'} {self.text}"

    @property
    def words(self) -> str:
        unit = spelling.CURRENCIES[self.unit][1] if self.unit in spelling.CURRENCIES else self.unit
        return f"{spelling.words(self.value)} {spelling.counted(self.value, unit)}".strip()


@dataclass(frozen=True)
class Window(Clause):
    """A length of time. The starting day is day zero, and hours are elapsed time."""

    kind = "window"
    value: int
    unit: WindowUnit
    edge: WindowEdge
    start: str = field(default="", compare=False)

    def after(self, start: Moment) -> Moment:
        return self._shift(start, self.value)

    def before(self, end: Moment) -> Moment:
        return self._shift(end, -self.value)

    def contains(self, start: Moment, when: Moment) -> bool:
        """Whether `phrase` is true of the time from `start` to `when`."""
        return when <= self.after(start) if self.edge == "inclusive" else when < self.after(start)

    @property
    def days(self) -> float:
        """A rough length, for comparing windows in different units."""
        return self.value * _DAYS_IN.get(self.unit, 1)

    @property
    def text(self) -> str:
        return f"{self.value} {spelling.counted(self.value, self.unit)}"

    @property
    def phrase(self) -> str:
        return f"{'no more than' if self.edge == 'inclusive' else 'less than'} {self.text}"

    @property
    def opposite(self) -> str:
        return f"{'more than' if self.edge == 'inclusive' else 'at least'} {self.text}"

    @property
    def words(self) -> str:
        return f"{spelling.words(self.value)} {spelling.counted(self.value, self.unit)}"

    @property
    def adjective(self) -> str:
        return f"{self.value}-{spelling.counted(1, self.unit).replace(' ', '-')}"

    def _shift(self, start: Moment, count: int) -> Moment:
        if self.unit == "business days":
            return cast(Moment, self.company.workdays.add(start, count))
        if self.unit in ("minutes", "hours"):
            if not isinstance(start, datetime):
                raise MutagenError(f"{self.id} is in {self.unit}, so it needs a time of day, not the date {start}.")
            elapsed = timedelta(minutes=count * (60 if self.unit == "hours" else 1))
            return cast(Moment, (start.astimezone(UTC) + elapsed).astimezone(start.tzinfo))
        if self.unit in ("months", "years"):
            return start + relativedelta(months=count * (12 if self.unit == "years" else 1))
        return start + timedelta(days=count * (7 if self.unit == "weeks" else 1))


@dataclass(frozen=True)
class Authority(Clause):
    kind = "authority"
    value: tuple[str, ...]
    signatures: int
    self_approval: bool

    @property
    def holders(self) -> tuple[Person, ...]:
        return tuple(self.company.people[role] for role in self.value)

    def accepts(self, *approvers: Person | None, claimant: Person | None = None) -> bool:
        """Whether enough different holders are among the approvers. The claimant's own word may not count."""
        counted = {person for person in self.holders if person in approvers}
        return len(counted if self.self_approval else counted - {claimant}) >= self.signatures

    @property
    def text(self) -> str:
        return self._join([f"the {person.title}" for person in self.holders])

    @property
    def titles(self) -> str:
        """As `text`, without the articles, for tables."""
        return self._join([person.title for person in self.holders])

    @property
    def names(self) -> str:
        return self._join([person.name for person in self.holders])

    def _join(self, holders: list[str]) -> str:
        if self.signatures == 1:
            return spelling.series(holders, "or")
        return f"{'both' if len(holders) == 2 else 'any two of'} {spelling.series(holders)}"


@dataclass(frozen=True)
class Routing(Clause):
    kind = "routing"
    value: str
    to: Destination

    @property
    def person(self) -> Person:
        return self.company.people[self.value]

    @property
    def address(self) -> str:
        return self.person.email if self.to == "person" else self.company.mailbox(self.value)

    @property
    def text(self) -> str:
        match self.to:
            case "channel":
                return f"#{self.value}"
            case "mailbox":
                return self.address
            case "person":
                return f"the {self.person.title}"
        return self.value


class Filled(str):
    """A wording with its blanks filled. `parts` alternates fixed words and the values that were filled in."""

    parts: tuple[object, ...]


@dataclass(frozen=True)
class Wording(Clause):
    """Mandated words. `{item id}` is a blank: it prints as `[item id]` and is filled by `fill(item_id=...)`."""

    kind = "wording"
    value: str

    @property
    def text(self) -> str:
        return _PLACEHOLDER.sub(r"[\1]", self.value)

    def fill(self, **values: object) -> Filled:
        parts: list[object] = list(_PLACEHOLDER.split(self.value))
        for index in range(1, len(parts), 2):
            name = re.sub(r"\W+", "_", str(parts[index]).lower())
            if name not in values:
                raise MutagenError(f'The wording "{self.value}" of {self.id} needs {name}=... in fill().')
            parts[index] = values[name]
        filled = Filled("".join(map(spell_value, parts)))
        filled.parts = tuple(parts)
        return filled


@dataclass(frozen=True, eq=False)
class Option(Clause):
    """A rule that may be absent. It is true when present, and equal to the name of its variant."""

    kind = "option"
    value: str

    def __bool__(self) -> bool:
        return self.value != ABSENT

    def __eq__(self, other: object) -> bool:
        return self.value == (other.value if isinstance(other, Option) else other)

    def __hash__(self) -> int:
        return hash(self.value)

    @property
    def text(self) -> str:
        return self.value


def spell_value(value: object) -> str:
    """A value as an office would usually write it. A Decimal is money."""
    if isinstance(value, Decimal):
        return spelling.money(value)
    if isinstance(value, datetime):
        return f"{spelling.day(value)} at {spelling.clock(value)}"
    return spelling.day(value) if isinstance(value, date) else str(value)
