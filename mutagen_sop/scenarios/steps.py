"""The effects of a whole task, each with the case and the section that call for it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace

from mutagen_sop.policy.clauses import Clause, Filled
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.people import Person
from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.cases import Case, Decision
from mutagen_sop.scenarios.effects import AddRow, Effect, Either, Email, Forward, Meeting, SetCells, Withhold, addresses
from mutagen_sop.scenarios.readings import RIGHT, Judge, Reading
from mutagen_sop.scenarios.stage import Office
from mutagen_sop.scenarios.values import Rows


@dataclass(frozen=True, eq=False)
class Step:
    """`ref` is empty for what `finish` asks for."""

    effect: Effect
    ref: str
    cite: str

    @property
    def required(self) -> bool:
        return not self.effect.optional and not isinstance(self.effect, Withhold)

    @property
    def ways(self) -> list[Effect]:
        return [self.effect.first, self.effect.second] if isinstance(self.effect, Either) else [self.effect]

    def doing(self, effect: Effect) -> "Step":
        return replace(self, effect=effect)


def steps_of(judge: Judge, cases: Sequence[Case], reading: Reading = RIGHT) -> list[Step]:
    job, decisions = judge.job, judge.decide(cases, reading)
    decided: list[tuple[Case, Decision]] = list(zip(cases, decisions, strict=True))
    steps = [
        Step(effect, case.ref, effect.cite or decision.cite or job.section)
        for case, decision in decided
        for effect in decision.effects
    ]
    closing = job.finish(judge.today.with_clauses(reading.believes), decided)
    return steps + [Step(effect, "", effect.cite or job.section) for effect in closing]


def parts_of(value: object) -> Iterator[object]:
    """A value and everything inside it, stopping at people, clauses and books."""
    yield value
    inner: Sequence[object] = ()
    if isinstance(value, Filled):
        inner = value.parts[1::2]
    elif isinstance(value, Mapping):
        inner = list(value.values())
    elif isinstance(value, list | tuple):
        inner = value
    elif is_dataclass(value) and not isinstance(value, Person | Clause | Book | Company):
        inner = [getattr(value, field.name) for field in fields(value) if field.compare]
    for each in inner:
        yield from parts_of(each)


def make_room(office: Office, steps: Sequence[Step]) -> None:
    """See that everyone and every book that these steps name is in the office, so that they can be carried out."""
    for part in parts_of([step.effect for step in steps]):
        office.know(part)
        if isinstance(part, AddRow | SetCells | Rows):
            part.book.check_columns(part.where if isinstance(part, Rows) else part.values)
            office.book(part.book)
        elif isinstance(part, Email):
            office.addresses += [*addresses(part.to), *addresses(part.cc), *addresses(part.may_cc)]
        elif isinstance(part, Forward):
            office.addresses += addresses(part.to)
        elif isinstance(part, Meeting):
            office.addresses += addresses(part.attendees)
