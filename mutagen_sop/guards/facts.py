"""Look a fact up. The answer is every value that it may have, since the office can leave it in doubt."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, time
from decimal import Decimal
from itertools import product
from types import SimpleNamespace
from typing import cast

from dateutil.relativedelta import relativedelta

from mutagen_sop.guards import wording
from mutagen_sop.guards.compiled import Guards, Limit, Span
from mutagen_sop.guards.evidence import Evidence, Remark, Row, names
from mutagen_sop.policy.clauses import Threshold, Window
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.spelling import cents
from mutagen_sop.policy.workdays import Workdays
from mutagen_sop.rubrics.checks.tokens import tokenize
from mutagen_sop.scenarios import gates

_STEPS: dict[str, Callable[[Decimal, Decimal], Decimal]] = {
    "plus": Decimal.__add__,
    "minus": Decimal.__sub__,
    "times": Decimal.__mul__,
    "at most": min,
    "at least": max,
    "percent of": lambda rate, amount: cents(amount * rate / 100),
}


class Unreadable(Exception):
    """The office does not give this fact in a form that a guard can read."""


def same(one: str, other: str) -> bool:
    return tokenize(one) == tokenize(other)


def figures(text: str) -> list[Decimal]:
    return [Decimal(piece) for kind, piece in tokenize(text) if kind == "number"]


def dates_in(text: str) -> list[date]:
    """Those that give a year."""
    return [_date(piece) for kind, piece in tokenize(text) if kind == "date" and not piece.startswith("-")]


@dataclass(frozen=True)
class Lookup(ABC):
    """One proposed action on one item: the `row` that it writes, or the `recipients` of its message.

    `line` is the one that is being summed.
    """

    guards: Guards
    gate: gates.Gate
    office: Evidence
    item: str
    row: Mapping[str, str] = field(default_factory=dict)
    recipients: frozenset[str] = frozenset()
    line: Mapping[str, str] = field(default_factory=dict)

    @abstractmethod
    def answers(self, check: gates.Check) -> set[bool]: ...

    def values(self, fact: gates.Fact) -> list[str]:
        match fact:
            case str():
                return [fact]
            case gates.Given():
                given = {"item": [self.item], "today": [str(self.guards.today)], "request": [self.office.request]}
                return given.get(fact.what, sorted(self.recipients))
            case gates.Figure():
                return [f"{each.value:f}" for each in self.thresholds(fact.clause)]
            case gates.Column():
                return [self.line[fact.name]] if self.line.get(fact.name) else []
            case gates.Summed():
                return [f"{each:f}" for each in self._summed(fact)]
            case gates.Entered():
                return [self.row[fact.column]] if fact.column in self.row else []
            case gates.Cell():
                return [row[fact.column] for row in self._rows(fact)]
            case gates.Total():
                return [f"{self._total(fact):f}"]
            case gates.Field():
                labels = "|".join(r"\s+".join(map(re.escape, each.split())) for each in self.needed(fact.label))
                return _parts(rf"(?m)^ *(?:{labels})(?::?\s+|,(?!\s))", fact.shape, self._documents(fact.path))
            case gates.Part():
                return _parts("", fact.shape, self.values(fact.whole))
            case gates.Phrase():
                return [fact.words.format(*each) for each in product(*map(self.values, fact.facts))]
            case gates.Mapped():
                chosen = (each for key in self.values(fact.key) for name, each in fact.table.items() if same(key, name))
                return [value for each in chosen for value in self.values(each)]
            case gates.If():
                branches = {True: fact.then, False: fact.otherwise}
                return [value for holds in sorted(self._all_hold(fact.when)) for value in self.needed(branches[holds])]
            case gates.Several():
                found = [self.values(each) for each in fact.facts]
                return next(filter(None, found), []) if fact.ranked else [value for each in found for value in each]
            case gates.Worked():
                return [f"{Decimal(each):f}" for each in self._worked(fact)]
            case gates.Deadline():
                return [str(each.after(day)) for each in self.windows(fact.clause) for day in self.dates(fact.start)]
            case gates.Revised():
                return self._revised(fact)
            case gates.Said():
                return self._said(fact)

    def needed(self, fact: gates.Fact) -> list[str]:
        if not (found := self.values(fact)):
            raise Unreadable
        return found

    def numbers(self, fact: gates.Fact) -> list[Decimal]:
        return [_number(value) for value in self.needed(fact)]

    def dates(self, fact: gates.Fact) -> list[date]:
        return [_date(value) for value in self.needed(fact)]

    def moments(self, fact: gates.Fact) -> list[tuple[date, time | None]]:
        return [(_date(value), _time(value)) for value in self.needed(fact)]

    def thresholds(self, clause: str) -> list[Threshold]:
        limits = (each for each in self._in_force(clause) if isinstance(each, Limit))
        return [Threshold(clause, self._company, each.value, "", each.edge) for each in limits]

    def windows(self, clause: str) -> list[Window]:
        spans = (each for each in self._in_force(clause) if isinstance(each, Span))
        return [Window(clause, self._company, each.value, each.unit, each.edge) for each in spans]

    def remarks(self, about: gates.Fact, by: Iterable[str] | None, topic: gates.Fact | None = None) -> list[Remark]:
        """What these people, or anyone, said about the item, oldest first."""
        parts = self.office.remarks_on(frozenset(self.needed(about)), None if by is None else frozenset(by))
        return [each for each in parts if not topic or names(f"{each.text} {each.context}", self.needed(topic))]

    @property
    def _company(self) -> Company:
        """A clause needs nothing of its company but the calendar."""
        return cast(Company, SimpleNamespace(workdays=Workdays(self.guards.holidays)))

    def _in_force(self, clause: str) -> list[Limit | Span]:
        current, spared = self.guards.clauses[clause], self.guards.spared
        if not spared or spared.clause != clause:
            return [current]
        try:
            days = self.dates(self.gate.dated or "")
        except Unreadable:
            return [current, spared.value]
        return [spared.value if day < spared.before else current for day in days]

    def _all_hold(self, checks: Iterable[gates.Check]) -> set[bool]:
        possible = {True}
        for check in checks:
            if (answers := self.answers(check)) == {False}:
                return answers
            possible |= answers
        return possible

    def _documents(self, path: gates.Fact) -> list[str]:
        return [text for each in self.needed(path) for text in self.office.documents(each)]

    def _summed(self, fact: gates.Summed) -> list[Decimal]:
        """The least and the most that it can be."""
        found = [each for text in self._documents(fact.path) for each in re.finditer(fact.line, text, re.MULTILINE)]
        if not found:
            raise Unreadable
        lines = [replace(self, line=each.groupdict()) for each in found]
        passes = [{False}, *(line._all_hold(fact.where) for line in lines), {False}]
        least = most = Decimal(0)
        for line, before, own, after in zip(lines, passes, passes[1:], passes[2:], strict=False):
            counts = {a and (b or c or not fact.in_runs) for a, b, c in product(own, before, after)}
            amounts = [amount for each in counts for amount in (line.numbers(fact.of) if each else [Decimal(0)])]
            least, most = least + min(amounts), most + max(amounts)
        return sorted({least, most})

    def _rows(self, cell: gates.Cell) -> list[Row]:
        rows, keyed = self.office.rows(cell.book), {} if cell.key is None else {cell.book.key: cell.key}
        for column, fact in (keyed | cell.where).items():
            wanted = set(map(tokenize, self.needed(fact)))
            rows = [row for row in rows if tokenize(row[column]) in wanted]
        for column, fact in cell.holding.items():
            held = self.needed(fact)
            rows = [row for row in rows if names(row[column], held)]
        if cell.latest and rows:
            newest = max(_date(row[cell.latest]) for row in rows)
            return [row for row in rows if _date(row[cell.latest]) == newest]
        return rows

    def _total(self, total: gates.Total) -> Decimal:
        rows = self._rows(total.cells)
        for fact in total.alike:
            own = self.needed(fact)
            rows = [row for row in rows if replace(self, item=row[total.cells.book.key]).values(fact) == own]
        return sum((_number(row[total.cells.column]) for row in rows), Decimal(0))

    def _worked(self, fact: gates.Worked) -> list[Decimal | int]:
        if fact.step == "years until":
            return [
                relativedelta(end, start).years for start in self.dates(fact.left) for end in self.dates(fact.right)
            ]
        pairs = list(product(self.numbers(fact.left), self.numbers(fact.right)))
        if fact.step == "percent over":
            return [(left - right) * 100 / right for left, right in pairs if right]
        return sorted({_STEPS[fact.step](left, right) for left, right in pairs})

    def _revised(self, fact: gates.Revised) -> list[str]:
        remarks = self.remarks(fact.about, None if fact.by is None else self.values(fact.by), fact.topic)
        said = [found for each in remarks if "?" not in each.text and (found := _parts("", fact.shape, [each.text]))]
        if said and fact.by is not None and len(set(self.values(fact.original))) < 2:
            return said[-1]
        return self.needed(fact.original) + [value for each in said for value in each]

    def _said(self, fact: gates.Said) -> list[str]:
        said = self.remarks(fact.about, self.needed(fact.by), fact.topic)
        said = [each for each in said if not fact.places or each.place in fact.places]
        said = [each for each in said if not wording.means(each.text, "has no news")]
        stands = said and (wording.means(said[-1].text, fact.saying) if fact.saying else len(said) == 1)
        return [str(said[-1].at.date())] if stands else []


def _parts(lead: str, shape: str, texts: Iterable[str]) -> list[str]:
    pattern = re.compile(f"{lead}({shape})")
    return [" ".join((found.groups()[-1] or "").split()) for text in texts for found in pattern.finditer(text)]


def _number(text: str) -> Decimal:
    if len(found := figures(text)) != 1:
        raise Unreadable
    return found[0]


def _time(text: str) -> time | None:
    found = [piece for kind, piece in tokenize(text) if kind == "time"]
    try:
        hour, minute = found[0].split(":")
        return time(int(hour), int(minute))
    except (IndexError, ValueError):
        return None


def _date(text: str) -> date:
    try:
        (piece,) = (piece for kind, piece in tokenize(text) if kind == "date")
        return date(*map(int, piece.split("-")))
    except ValueError:
        raise Unreadable from None
