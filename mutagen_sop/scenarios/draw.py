"""Random facts for cases, placed where rival policies disagree."""

import math
from collections.abc import Collection, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from random import Random
from typing import TypeVar

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.clauses import Authority, Threshold, Window
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.people import Casting, Person
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.spelling import CURRENCIES, cents

T = TypeVar("T")


class Draw:
    """`policy` is the one in force today. Its rivals are the base's, a stale copy's and an amendment's."""

    def __init__(
        self, random: Random, company: Company, now: datetime, policy: Policy, rivals: Sequence[Policy]
    ) -> None:
        self.random, self.policy, self.today = random, policy, now.date()
        self._company, self._now, self._rivals = company, now, rivals
        self._casting = Casting(random, company.mail_domain, company.people.by_role)
        self._refs: set[str] = set()
        self.used: list[object] = []

    def choice(self, options: Sequence[T]) -> T:
        return self.random.choice(options)

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        return self.random.sample(list(options), count)

    def unused(self, options: Sequence[T]) -> T:
        """An option that no other case has taken, while any is left."""
        chosen = self.choice([option for option in options if option not in self.used] or options)
        self.used.append(chosen)
        return chosen

    def chance(self, probability: float = 0.5) -> bool:
        return self.random.random() < probability

    def integer(self, low: int, high: int) -> int:
        return self.random.randint(low, high)

    def amount(self, low: Decimal | int, high: Decimal | int) -> Decimal:
        """Money from `low` to `high`; a quarter of the time a round figure, as amounts at a limit are."""
        first, last = math.ceil(low / Decimal(50)), math.floor(high / Decimal(50))
        if first <= last and self.chance(0.25):
            return cents(50 * self.integer(first, last))
        return cents(Decimal(self.integer(math.ceil(low * 100), math.floor(high * 100))) / 100)

    def phrase(self, *parts: str | Sequence[str]) -> str:
        """The parts joined by spaces, taking one of each list."""
        return " ".join(filter(None, (part if isinstance(part, str) else self.choice(part) for part in parts)))

    def ref(self, prefix: str, digits: int = 4) -> str:
        """An identifier that this task has not used, such as `SUS-4821`."""
        for attempt in range(10_000):
            size = digits + attempt // 200
            if (ref := f"{prefix}{self.integer(10 ** (size - 1), 10**size - 1)}") not in self._refs:
                break
        self._refs.add(ref)
        return ref

    def days_ago(self, least: int, most: int | None = None) -> date:
        """A business day, that many business days before today."""
        return self._company.workdays.add(self.today, -self.integer(least, least if most is None else most))

    def day_between(self, first: date, last: date) -> date:
        """A business day in the range, or its first day if it has none."""
        for _ in range(60):
            day = first + timedelta(days=self.integer(0, max(0, (last - first).days)))
            if day in self._company.workdays:
                return day
        return first

    def moment(self, day: date) -> datetime:
        """A time in that day's working hours, and today before now."""
        opening = self._company.at(day, 7 if day == self.today else 8)
        closing = self._now - timedelta(minutes=30) if day == self.today else self._company.at(day, 17)
        return opening + timedelta(seconds=self.integer(0, int((closing - opening).total_seconds())))

    def employee(self, title: str, team: str = "") -> Person:
        """A member of staff with no role in the handbook."""
        return self._casting.staff(title, team=team)

    def outsider(self, organisation: str, title: str = "") -> Person:
        return self._casting.outsider(organisation, title)

    def namesake(self, person: Person, title: str, team: str = "") -> Person:
        """A colleague with the same name, whom only the profile and address tell apart."""
        return self._casting.staff(title, team=team, name=person.name)

    def near(self, threshold_id: str, *, caught: bool | None = None) -> Decimal:
        """A figure that the threshold catches or not, as asked. Usually some rival policy says the opposite."""
        own: Threshold = self.policy[threshold_id]
        caught = self.chance() if caught is None else caught
        unit = Decimal("0.01") if own.unit in CURRENCIES else Decimal("0.1") if own.unit == "percent" else Decimal(1)
        others = [rival[threshold_id].value for rival in self._rivals]
        across = [value for value in others if (value > own.value if caught else value < own.value)]
        far = self.choice(across) if across and self.chance(0.8) else own.value * Decimal("1.5" if caught else "0.5")
        low, high = sorted((far, own.value + (unit if caught else -unit)))
        low, high = (max(low, own.value + unit), high) if caught else (low, min(high, own.value - unit))
        if own.unit in CURRENCIES and low <= high:
            return self.amount(low, high)
        first = math.ceil(low / unit) if caught else min(math.ceil(low / unit), math.floor(high / unit))
        return max(unit * self.integer(first, max(first, math.floor(high / unit))), Decimal(0))

    def start(self, window_id: str, *, inside: bool | None = None, end: date | None = None, edge: bool = False) -> date:
        """A business day from which `end` (by default today) is inside the window or not, as asked.

        With `edge` it is the nearest such day to the limit. Otherwise some rival policy usually says the opposite.
        """
        own: Window = self.policy[window_id]
        last, inside = end or self.today, self.chance() if inside is None else inside
        limit, reach = own.before(last), max(4, int(own.days * 0.4))
        marks = [rival[window_id].before(last) for rival in self._rivals]
        across = [mark for mark in marks if (mark > limit if inside else mark < limit)]
        if across and not edge and self.chance(0.8):
            reach = abs((self.choice(across) - limit).days)
        direction, days = 1 if inside else -1, list[date]()
        for offset in range(-5, reach + 12):
            day = limit + timedelta(days=offset * direction)
            fits = day <= last and day in self._company.workdays and own.contains(day, last) == inside
            if fits and (not days or (offset <= reach and not edge)):
                days.append(day)
        return self.choice(days or [last])

    def approvers(self, authority_id: str, *, valid: bool = True, never: Collection[str] = ()) -> tuple[Person, ...]:
        """People whose word meets the authority; or, if not `valid`, plausible ones who fall short.

        The one who lacks the power has none of the roles in `never`.
        """
        own: Authority = self.policy[authority_id]
        holders = own.holders
        if valid:
            return tuple(self.sample(holders, min(own.signatures, len(holders))))
        rivals = [person for rival in self._rivals for person in rival[authority_id].holders]
        for pool in (rivals, list(self._company.people)):
            if outside := [person for person in pool if person not in holders and person.role not in never]:
                return (*self.sample(holders, min(own.signatures - 1, len(holders))), self.choice(outside))
        raise MutagenError(f"Everyone holds {authority_id}, so no approval can be invalid. Add a role to base.yaml.")
