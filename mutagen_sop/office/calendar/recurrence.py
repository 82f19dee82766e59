"""Turns a recurring event into its instances, which keep their wall-clock time in the event's zone."""

from collections.abc import Iterator
from datetime import MAXYEAR, UTC, datetime, time
from heapq import merge
from itertools import groupby, takewhile
from zoneinfo import ZoneInfo

from ..toolbox import Json
from .times import instant

_FREQUENCIES = ("DAILY", "WEEKLY", "MONTHLY", "YEARLY")
_CALENDAR_CYCLE_YEARS = 400
_MOST_INSTANCES = 10_000


class Series:
    """The start times of a recurring event. Raises ValueError for a recurrence line that cannot be followed."""

    def __init__(self, event: Json) -> None:
        self._event = event
        self._first = instant(event["start"])
        self._length = instant(event["end"]).astimezone(UTC) - self._first.astimezone(UTC)
        if "dateTime" in event["start"] and "timeZone" in event["start"]:
            self._first = self._first.astimezone(ZoneInfo(event["start"]["timeZone"]))
        self._rules: dict[str, list[dict[str, str]]] = {"RRULE": [], "EXRULE": []}
        self._dates: dict[str, list[str]] = {"RDATE": [], "EXDATE": []}
        for line in event["recurrence"]:
            try:
                self._read(line)
            except (ValueError, TypeError, OverflowError, IndexError) as problem:
                raise ValueError(f"recurrence: cannot follow {line!r}: {problem}") from None

    def instances(self, after: datetime, before: datetime) -> Iterator[Json]:
        """The instances that overlap a window, numbered from the start of the series whatever the window."""
        skipped = {self._moment(text) for text in self._dates["EXDATE"]}
        extra = [self._moment(text) for text in self._dates["RDATE"]] + ([] if self._rules["RRULE"] else [self._first])
        starts = merge(sorted(extra), *(self._follow(rule, before) for rule in self._rules["RRULE"]))
        exclusions = merge(*(self._follow(rule, before) for rule in self._rules["EXRULE"]))
        excluded = next(exclusions, None)
        for number, (start, _) in enumerate(groupby(takewhile(lambda start: start < before, starts)), 1):
            if number > _MOST_INSTANCES:
                raise ValueError(f"{self._event['id']} repeats too often by then; end the window sooner")
            while excluded is not None and excluded < start:
                excluded = next(exclusions, None)
            end = (start.astimezone(UTC) + self._length).astimezone(start.tzinfo)
            if end > after and start != excluded and start not in skipped:
                yield self._instance(number, start, end)

    def _read(self, line: str) -> None:
        kind, _, value = line.upper().strip().partition(":")
        if kind in self._dates:
            for text in value.split(","):
                self._moment(text)
                self._dates[kind].append(text)
            return
        rule = {name: setting for name, _, setting in (part.partition("=") for part in value.split(";") if part)}
        if rule.get("FREQ") not in _FREQUENCIES:
            raise ValueError(f"FREQ must be one of {', '.join(_FREQUENCIES)}")
        if int(rule.get("INTERVAL", 1)) < 1:
            raise ValueError("INTERVAL must be 1 or more")
        next(self._follow(rule, self._first), None)  # dateutil notices some faults only once it runs.
        self._rules[kind].append(rule)

    def _moment(self, text: str, time_of_day: time | None = None) -> datetime:
        """An iCalendar date or time in the event's zone. A bare date takes `time_of_day`, or else the event's."""
        moment = datetime.fromisoformat(text.strip())
        if "T" not in text:
            moment = datetime.combine(moment, time_of_day or self._first.time())
        return moment.astimezone(self._first.tzinfo) if moment.tzinfo else moment.replace(tzinfo=self._first.tzinfo)

    def _follow(self, rule: dict[str, str], horizon: datetime) -> Iterator[datetime]:
        from dateutil.rrule import rrulestr  # Most calendars have no recurrence, and start-up time counts.

        # dateutil hunts until the year 9999 for a day that never comes, such as 30 February. Dates and weekdays
        # repeat every 400 years, so working in the last such cycle gives the same days and ends the hunt early.
        years_needed = min(max(0, horizon.year - self._first.year), _CALENDAR_CYCLE_YEARS)
        spare_years = max(0, MAXYEAR - 1 - self._first.year - years_needed)
        shift = spare_years - spare_years % _CALENDAR_CYCLE_YEARS
        text = ";".join(f"{name}={setting}" for name, setting in rule.items() if name != "UNTIL")
        shifted = rrulestr(text, dtstart=self._first.replace(year=self._first.year + shift, tzinfo=None))
        starts = (start.replace(year=start.year - shift, tzinfo=self._first.tzinfo) for start in shifted)
        until = self._moment(rule["UNTIL"], time.max) if "UNTIL" in rule else horizon
        return takewhile(lambda start: start <= until, starts)

    def _instance(self, number: int, start: datetime, end: datetime) -> Json:
        event = self._event
        instance = {field: value for field, value in event.items() if field != "recurrence"}
        for field, moment in (("start", start), ("end", end)):
            written = (
                {"date": moment.date().isoformat()} if "date" in event[field] else {"dateTime": moment.isoformat()}
            )
            instance[field] = event[field] | written
        return instance | {"id": f"{event['id']}_{number}", "recurringEventId": event["id"]}
