"""The six calendar tools."""

import hashlib
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import wraps
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from ..search_query import Query, Test
from ..seed_fields import Address, NonEmpty
from ..services import describe_problems
from ..toolbox import Arguments, Context, Json, Server
from .recurrence import Series
from .seed import Details, Essentials, Event, EventType, ResponseStatus
from .times import EventTime, Instant, instant

server = Server("google_calendar")

_EARLIEST = datetime.min.replace(tzinfo=UTC)
_LATEST = datetime.max.replace(tzinfo=UTC)

Order = Literal["startTime", "updated"]
Clearable = Literal[
    "description",
    "location",
    "status",
    "colorId",
    "visibility",
    "transparency",
    "recurrence",
    "reminders",
    "attendees",
    "creator",
    "organizer",
    "extendedProperties",
    "source",
    "outOfOfficeProperties",
    "focusTimeProperties",
    "workingLocationProperties",
    "birthdayProperties",
    "htmlLink",
    "hangoutLink",
]


class CalendarArguments(Arguments):
    account_id: NonEmpty | None = None


class InCalendar(CalendarArguments):
    calendar_id: NonEmpty = "primary"


class OneEvent(InCalendar):
    eventId: NonEmpty


class NewEvent(InCalendar, Details, Essentials):
    eventType: EventType = "default"


class Changes(Details, OneEvent):
    summary: NonEmpty | None = None
    start: EventTime | None = None
    end: EventTime | None = None
    eventType: EventType | None = None
    clear_fields: list[Clearable] | None = None


class Selection(CalendarArguments):
    calendar_id: NonEmpty | None = None
    maxResults: Annotated[int, Field(ge=0)] | None = None


class Listing(Selection):
    timeMin: Instant
    timeMax: Instant
    orderBy: Order | None = None


class Search(Selection):
    query: str = ""
    timeMin: Instant | None = None
    timeMax: Instant | None = None
    attendee_email: Address | None = None
    response_status: ResponseStatus | None = None
    organizer_email: Address | None = None
    creator_email: Address | None = None
    orderBy: Order | None = "startTime"


Given = TypeVar("Given", bound=CalendarArguments)


def tool(*, mutates: bool = False) -> Callable[[Callable[[Context, Given], Json]], Callable[[Context, Given], Json]]:
    """Register a calendar tool. A ValueError, as from an event that fails validation, becomes `status: "error"`."""

    def register(function: Callable[[Context, Given], Json]) -> Callable[[Context, Given], Json]:
        @wraps(function)
        def run(context: Context, arguments: Given) -> Json:
            try:
                if arguments.account_id not in (None, "default"):
                    raise ValueError(f"There is no account {arguments.account_id!r}. Leave out account_id.")
                return {"status": "success", **function(context, arguments)}
            except OverflowError:
                message = "A date is too far in the past or future."
            except ValueError as problem:
                message = describe_problems(problem)
            blank = {"events": [], "count": 0, "warnings": []} if isinstance(arguments, Search) else {}
            return {"status": "error", "message": message, **blank}

        return server.tool(mutates=mutates)(run)

    return register


@tool()
def list_events(context: Context, arguments: Listing) -> Json:
    """List the events that overlap a window, in every calendar unless one is named. Both bounds need an offset, as in
    2025-03-01T00:00:00-05:00. Cancelled events are included. A recurring event appears as instances, <id>_<n>."""
    calendars = _calendars(context.state, arguments.calendar_id).values()
    events = [event for calendar in calendars for event in calendar["events"].values()]
    return _arranged(list(_within(events, arguments)), arguments)


@tool()
def search_events(context: Context, arguments: Search) -> Json:
    """Find events by words or "exact phrases" in their title, description, location or people, by attendee, response,
    organiser, creator or time. All conditions must hold, and at least one is needed. Recurring events appear as
    instances when both timeMin and timeMax are given."""
    filters = arguments.model_dump(exclude={"query", "orderBy", "maxResults", "account_id"}, exclude_none=True)
    if not (arguments.query.strip() or filters):
        raise ValueError("Give a query or at least one filter.")
    query: Query[Json] = Query(arguments.query, _word, _no_operator)
    events = [
        event | {"calendar_id": calendar_id, "calendar_summary": calendar["summary"]}
        for calendar_id, calendar in _calendars(context.state, arguments.calendar_id).items()
        for event in calendar["events"].values()
        if query.matches(event) and _involves(event, arguments)
    ]
    return _arranged(list(_within(events, arguments)), arguments) | {"warnings": query.warnings}


@tool()
def get_event(context: Context, arguments: OneEvent) -> Json:
    """Show one event. For a recurring event give the id of the series, not of an instance."""
    return {"event": _find(context.state, arguments)}


@tool(mutates=True)
def create_event(context: Context, arguments: NewEvent) -> Json:
    """Create an event. Its end must be after its start, so a one-day event ends on the next date. `recurrence` takes
    lines such as RRULE:FREQ=WEEKLY;COUNT=4. Attendees are not sent an invitation."""
    events = _events(context.state, arguments.calendar_id)
    event_id = f"{len(events)} {arguments.model_dump_json(include={'calendar_id', 'summary', 'start'})}"
    while (event_id := hashlib.sha256(event_id.encode()).hexdigest()[:8]) in events:
        continue
    return _save(context, events, _given_fields(arguments) | {"id": event_id, "created": _stamp(context)})


@tool(mutates=True)
def update_event(context: Context, arguments: Changes) -> Json:
    """Change an event. Each given field is replaced whole, so list every attendee who should stay. `clear_fields` names
    fields to remove. A recurring event changes as a series; its instances cannot be changed one by one."""
    event = _find(context.state, arguments) | _given_fields(arguments)
    kept = {field: value for field, value in event.items() if field not in (arguments.clear_fields or [])}
    return _save(context, _events(context.state, arguments.calendar_id), kept)


@tool(mutates=True)
def delete_event(context: Context, arguments: OneEvent) -> Json:
    """Remove an event, or a whole recurring series, for good."""
    event = _find(context.state, arguments)
    del _events(context.state, arguments.calendar_id)[event["id"]]
    return {"message": f"Deleted {event['summary']!r}."}


def _calendars(state: Json, calendar_id: str | None) -> dict[str, Json]:
    """One calendar, or all of them, by id."""
    calendars = {"primary": {"summary": "Primary", "events": state["events"]}, **state["calendars"]}
    if calendar_id is None:
        return calendars
    if calendar_id not in calendars:
        raise ValueError(f"There is no calendar {calendar_id!r}. The calendars are {', '.join(calendars)}.")
    return {calendar_id: calendars[calendar_id]}


def _events(state: Json, calendar_id: str) -> dict[str, Json]:
    events: dict[str, Json] = _calendars(state, calendar_id)[calendar_id]["events"]
    return events


def _find(state: Json, wanted: OneEvent) -> Json:
    events = _events(state, wanted.calendar_id)
    if wanted.eventId not in events:
        raise ValueError(f"The calendar {wanted.calendar_id!r} has no event {wanted.eventId!r}.")
    return events[wanted.eventId]


def _given_fields(arguments: NewEvent | Changes) -> Json:
    fields = arguments.model_dump(include=set(Event.model_fields), exclude_none=True)
    if "attendees" in fields:
        defaults = {"organizer": False, "self": False, "responseStatus": "needsAction"}
        fields["attendees"] = [{"displayName": person["email"], **defaults, **person} for person in fields["attendees"]]
    return fields


def _save(context: Context, events: dict[str, Json], fields: Json) -> Json:
    event = Event.model_validate(fields | {"updated": _stamp(context)}).model_dump(exclude_none=True)
    events[event["id"]] = event
    return {"event": event}


def _stamp(context: Context) -> str:
    return context.now.astimezone(UTC).isoformat().replace("+00:00", "Z")


def _within(events: list[Json], window: Listing | Search) -> Iterator[Json]:
    after = datetime.fromisoformat(window.timeMin) if window.timeMin else _EARLIEST
    before = datetime.fromisoformat(window.timeMax) if window.timeMax else _LATEST
    if before < after:
        raise ValueError("timeMax must not be before timeMin.")
    for event in events:
        if not event.get("recurrence"):
            if instant(event["start"]) < before and instant(event["end"]) > after:
                yield event
        elif window.timeMin and window.timeMax:
            yield from Series(event).instances(after, before)
        elif not (window.timeMin or window.timeMax) or any(Series(event).instances(after, before)):
            yield event


def _arranged(events: list[Json], arguments: Listing | Search) -> Json:
    if arguments.orderBy == "startTime":
        events.sort(key=lambda event: instant(event["start"]))
    elif arguments.orderBy == "updated":
        events.sort(key=lambda event: datetime.fromisoformat(event["updated"]) if "updated" in event else _EARLIEST)
    shown = events[: arguments.maxResults]
    return {"events": shown, "count": len(shown)}


def _word(word: str) -> Test[Json]:
    def mentions(event: Json) -> bool:
        people = [*event.get("attendees", []), event.get("organizer", {}), event.get("creator", {})]
        texts = [event.get(field, "") for field in ("summary", "description", "location")]
        texts += [person.get(field, "") for person in people for field in ("email", "displayName")]
        return any(word in text.lower() for text in texts)

    return mentions


def _no_operator(name: str, value: str) -> Test[Json]:
    raise ValueError("calendar search has no operators; use the other arguments to filter")


def _involves(event: Json, search: Search) -> bool:
    def has_address(person: Json, address: str | None) -> bool:
        return address is None or person.get("email", "").lower() == address.lower()

    if (search.attendee_email or search.response_status) and not any(
        has_address(attendee, search.attendee_email)
        and search.response_status in (None, attendee.get("responseStatus", "needsAction"))
        for attendee in event.get("attendees", [])
    ):
        return False
    organizer, creator = event.get("organizer", {}), event.get("creator", {})
    return has_address(organizer, search.organizer_email) and has_address(creator, search.creator_email)
