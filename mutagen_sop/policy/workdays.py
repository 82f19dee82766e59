"""A company's working calendar: weekends and the holidays it observes."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from dateutil.relativedelta import FR, MO, TH, relativedelta

HOLIDAYS = {
    "New Year's Day": relativedelta(month=1, day=1),
    "Martin Luther King Jr. Day": relativedelta(month=1, day=1, weekday=MO(3)),
    "Presidents' Day": relativedelta(month=2, day=1, weekday=MO(3)),
    "Memorial Day": relativedelta(month=5, day=31, weekday=MO(-1)),
    "Juneteenth": relativedelta(month=6, day=19),
    "Independence Day": relativedelta(month=7, day=4),
    "Labor Day": relativedelta(month=9, day=1, weekday=MO(1)),
    "Veterans Day": relativedelta(month=11, day=11),
    "Thanksgiving Day": relativedelta(month=11, day=1, weekday=TH(4)),
    "Day after Thanksgiving": relativedelta(month=11, day=23, weekday=FR(1)),
    "Christmas Day": relativedelta(month=12, day=25),
}


@cache
def observed(holiday: str, year: int) -> date:
    """A Saturday holiday is kept on the Friday before, and a Sunday one on the Monday after."""
    falls = date(year, 1, 1) + HOLIDAYS[holiday]
    return falls + timedelta(days={5: -1, 6: 1}.get(falls.weekday(), 0))


@cache
def _closed(holidays: tuple[str, ...], year: int) -> frozenset[date]:
    return frozenset(observed(holiday, kept) for holiday in holidays for kept in (year, year + 1))


@dataclass(frozen=True)
class Workdays:
    holidays: tuple[str, ...] = ()

    def __contains__(self, day: date) -> bool:
        return day.weekday() < 5 and date(day.year, day.month, day.day) not in _closed(self.holidays, day.year)

    def add(self, start: date, count: int) -> date:
        """The business day `count` after `start` (before it if negative). `start` itself is day zero."""
        step = timedelta(days=1 if count > 0 else -1)
        for _ in range(abs(count)):
            start += step
            while start not in self:
                start += step
        return start

    def on_or_before(self, day: date) -> date:
        return day if day in self else self.add(day, -1)

    def on_or_after(self, day: date) -> date:
        return day if day in self else self.add(day, 1)

    def between(self, start: date, end: date) -> int:
        """Business days after `start`, up to and including `end`."""
        return sum(start + timedelta(days=offset) in self for offset in range(1, (end - start).days + 1))
