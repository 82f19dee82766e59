"""Checks on the calendar."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from .matchers import Matcher
from .verdicts import NewRecords, Pattern, Record, digest, unexplained, verdict

Span = tuple[Any, Any]


def event_time(edge: Any) -> date:
    if not edge.get("dateTime"):
        return date.fromisoformat(edge["date"])
    moment = datetime.fromisoformat(edge["dateTime"])
    return moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(edge["timeZone"]))


def event_record(event: Any) -> Record:
    guests = event.get("attendees") or []
    return {
        "title": event["summary"],
        "text": f"{event['summary']}\n{event.get('description') or ''}\n{event.get('location') or ''}",
        "attendees": sorted(guest["email"].lower() for guest in guests),
        "when": Timing(
            event["id"], event_time(event["start"]), event_time(event["end"]), bool(event.get("recurrence"))
        ),
        "_cancelled": event.get("status") == "cancelled",
    }


def event_digest(event: Any) -> str:
    edges = [event[edge].get("dateTime") or event[edge].get("date") for edge in ("start", "end")]
    guests = sorted(guest["email"].lower() for guest in event.get("attendees") or [])
    texts = (event.get(field) for field in ("summary", "description", "location", "status"))
    return digest(*texts, *edges, *guests, bool(event.get("recurrence")))


class Timing:
    def __init__(self, event_id: str, start: Any, end: Any, repeats: bool) -> None:
        self.event_id, self.start, self.end, self.repeats = event_id, start, end, repeats

    def overlaps(self, start: datetime, end: datetime) -> bool:
        """`start` and `end` are on the company's clock, which says what day an all-day event covers."""
        if isinstance(self.start, datetime):
            return bool(self.start < end and start < self.end)
        return bool(self.start <= start.date() < self.end)

    def lasts(self, minutes: int) -> bool:
        timed = isinstance(self.start, datetime) and not self.repeats
        return bool(timed and self.end - self.start == timedelta(minutes=minutes))

    def __str__(self) -> str:
        return f"{self.start} to {self.end}" + (", repeating" if self.repeats else "")


def invited(required: Sequence[str], may: Sequence[str] = ()) -> Matcher:
    return Matcher(repr(list(required)), lambda found: {*required} <= {*found} <= {*required, *may})


def starting(iso: str, minutes: int) -> Matcher:
    start = datetime.fromisoformat(iso)
    return Matcher(f"{iso} for {minutes} minutes", lambda when: when.lasts(minutes) and bool(when.start == start))


def on_day(midnight: str) -> Matcher:
    """All day, or at any time of the day that starts at this instant."""
    start = datetime.fromisoformat(midnight)

    def whole(when: Timing) -> bool:
        first = start if isinstance(when.start, datetime) else start.date()
        return not when.repeats and bool(first <= when.start and when.end <= first + timedelta(days=1))

    return Matcher(f"on {midnight[:10]}", whole)


class Events(NewRecords):
    """Seeded ids start with `ev`, and the calendar's own are hexadecimal."""

    noun = "a calendar event"

    def events(self) -> dict[str, Any]:
        state = self.office.service("calendar_data.json", "calendar.json")
        calendars = [state, *(state.get("calendars") or {}).values()]
        return {key: event for calendar in calendars for key, event in (calendar.get("events") or {}).items()}

    def records(self) -> list[Record]:
        return [event_record(event) for key, event in self.events().items() if not key.startswith("ev")]

    def free_slot(self, minutes: int, people: Sequence[str], during: Sequence[Span]) -> Matcher:
        """Within one of these spans, while none of the people has another event."""

        def whole(when: Timing) -> bool:
            spans = [(datetime.fromisoformat(start), datetime.fromisoformat(end)) for start, end in during]
            zones = [
                start.tzinfo for start, end in spans if when.lasts(minutes) and start <= when.start and when.end <= end
            ]
            if not zones:
                return False
            theirs = [
                event_record(event)
                for key, event in self.events().items()
                if key != when.event_id
                and any(guest["email"].lower() in people for guest in event.get("attendees") or [])
            ]
            start, end = when.start.astimezone(zones[0]), when.end.astimezone(zones[0])
            return not any(other["when"].overlaps(start, end) for other in theirs if not other["_cancelled"])

        return Matcher(f"{minutes} minutes, free for all, between {during[0][0]} and {during[-1][1]}", whole)

    @verdict
    def removed(self, event_id: str) -> str:
        return f"Expected event {event_id} to be deleted, but it is there." if event_id in self.events() else ""

    @verdict
    def only(self, allowed: Sequence[Pattern], may_delete: Sequence[str], seeded: Mapping[str, str]) -> str:
        events = self.events()
        for key, before in seeded.items():
            if event_digest(events[key]) != before if key in events else key not in may_delete:
                return f"Expected event {key} to be left alone, but it was {'changed' if key in events else 'deleted'}."
        return unexplained(self.noun, allowed, self.records())
