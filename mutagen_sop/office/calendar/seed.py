"""The calendar seed and its normalised form. Field names are those of Google Calendar's API."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ..seed_fields import Address, NonEmpty, Record, require_unique
from ..toolbox import Json
from .recurrence import Series
from .times import EventTime, Instant, ZoneName, instant

ResponseStatus = Literal["needsAction", "declined", "tentative", "accepted"]
EventType = Literal["default", "outOfOffice", "focusTime", "fromGmail", "workingLocation", "birthday"]
AutoDecline = Literal["declineNone", "declineAllConflictingInvitations", "declineOnlyNewConflictingInvitations"]


class Attendee(Record):
    email: Address
    displayName: str | None = None
    organizer: bool | None = None
    self: bool | None = None
    resource: bool | None = None
    optional: bool | None = None
    responseStatus: ResponseStatus | None = None
    comment: str | None = None
    additionalGuests: Annotated[int, Field(ge=0)] | None = None


class Person(Record):
    id: str | None = None
    email: Address | None = None
    displayName: str | None = None
    self: bool | None = None


class Reminder(Record):
    method: Literal["email", "popup"]
    minutes: int = Field(ge=0, le=40320)


class Reminders(Record):
    useDefault: bool
    overrides: Annotated[list[Reminder], Field(min_length=1, max_length=5)] | None = None


class ExtendedProperties(Record):
    private: dict[str, str] | None = None
    shared: dict[str, str] | None = None


class Source(Record):
    title: NonEmpty | None = None


class OutOfOffice(Record):
    autoDeclineMode: AutoDecline | None = None
    declineMessage: str | None = None


class FocusTime(OutOfOffice):
    chatStatus: Literal["available", "doNotDisturb"] | None = None


class HomeOffice(Record):
    pass


class CustomLocation(Record):
    label: str | None = None


class OfficeLocation(CustomLocation):
    buildingId: str | None = None
    floorId: str | None = None
    floorSectionId: str | None = None
    deskId: str | None = None


class WorkingLocation(Record):
    type: Literal["homeOffice", "officeLocation", "customLocation"]
    homeOffice: HomeOffice | None = None
    customLocation: CustomLocation | None = None
    officeLocation: OfficeLocation | None = None


class Birthday(Record):
    type: Literal["anniversary", "birthday", "custom", "other", "self"] = "birthday"
    contact: Annotated[str, Field(pattern=r"^people/c[0-9]+$")] | None = None
    customTypeName: str | None = None


class Details(Record):
    """The optional fields that both a seed and the tools may set."""

    description: str | None = None
    location: str | None = None
    recurrence: list[Annotated[str, Field(pattern=r"^(?:RRULE|EXRULE|RDATE|EXDATE):")]] | None = None
    reminders: Reminders | None = None
    attendees: list[Attendee] | None = None
    creator: Person | None = None
    organizer: Person | None = None
    extendedProperties: ExtendedProperties | None = None
    source: Source | None = None
    transparency: Literal["opaque", "transparent"] | None = None
    outOfOfficeProperties: OutOfOffice | None = None
    focusTimeProperties: FocusTime | None = None
    workingLocationProperties: WorkingLocation | None = None
    birthdayProperties: Birthday | None = None


class Essentials(Record):
    summary: NonEmpty
    start: EventTime
    end: EventTime


class Event(Details, Essentials):
    status: Literal["confirmed", "tentative", "cancelled"] | None = None
    colorId: str | None = None
    visibility: Literal["default", "public", "private", "confidential"] | None = None
    htmlLink: str | None = None
    hangoutLink: str | None = None
    eventType: EventType = "default"
    id: NonEmpty
    created: Instant | None = None
    updated: Instant | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        event = self.model_dump(include={"start", "end", "recurrence"}, exclude_none=True)
        if (self.start.date is None) != (self.end.date is None):
            raise ValueError("start and end: give both a date, or both a dateTime")
        if instant(event["end"]).timestamp() <= instant(event["start"]).timestamp():
            raise ValueError("end: make it later than start; a one-day event ends on the next date")
        require_unique((attendee.email.lower() for attendee in self.attendees or []), "attendees.email")
        if self.recurrence:
            Series(event)
        return self


class Calendar(Record):
    summary: NonEmpty
    description: str | None = None
    timeZone: ZoneName | None = None
    events: dict[str, Event] = Field(default_factory=dict)


class Seed(Record):
    timeZone: ZoneName = "UTC"
    events: dict[str, Event] = Field(default_factory=dict)
    calendars: dict[str, Calendar] = Field(default_factory=dict)


def normalise(seed: Json) -> Json:
    parsed = Seed.model_validate(seed)
    if "primary" in parsed.calendars:
        raise ValueError("calendars.primary: put the primary calendar's events in the top-level events")
    others = {f"calendars.{key}.events": calendar.events for key, calendar in parsed.calendars.items()}
    for place, events in {"events": parsed.events, **others}.items():
        for key, event in events.items():
            if key != event.id:
                raise ValueError(f"{place}.{key}.id: make it equal to its key, not {event.id!r}")
    return parsed.model_dump(mode="json", exclude_none=True)


def empty() -> Json:
    return normalise({})
