"""Free slots in the staged calendar."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from mutagen_sop.policy.company import Company
from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.effects import Meeting, addresses
from mutagen_sop.scenarios.stage import Office

Span = tuple[datetime, datetime]
Booking = tuple[Span, Sequence[str]]


def working_spans(meeting: Meeting, company: Company) -> list[Span]:
    """The meeting's hours on each business day that it may fall on."""
    assert meeting.between
    first, last = meeting.between
    days = (first + timedelta(days=offset) for offset in range((last - first).days + 1))
    opens, closes = (timedelta(hours=hour) for hour in meeting.hours)
    return [(company.at(day, 0) + opens, company.at(day, 0) + closes) for day in days if day in company.workdays]


def free_starts(meeting: Meeting, office: Office, booked: Sequence[Booking] = ()) -> Iterator[datetime]:
    """In order of time. `booked` holds the meetings made since the office was staged."""
    people = set(addresses(meeting.attendees))
    busy = [span for span, guests in booked if people.intersection(guests)]
    for event in office.of_type(records.Event):
        if event.status != "cancelled" and any(person.email in people for person in event.attendees):
            start, end = (d if isinstance(d, datetime) else office.company.at(d, 0) for d in (event.start, event.end))
            busy.append((start, end))
    length, step = timedelta(minutes=meeting.minutes), timedelta(minutes=meeting.step_minutes)
    for start, closes in working_spans(meeting, office.company):
        while start + length <= closes:
            if start >= office.now and not any(begins < start + length and start < ends for begins, ends in busy):
                yield start
            start += step
