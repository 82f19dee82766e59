"""Calendar behaviour that the recordings do not reach."""

import copy
from datetime import UTC, datetime

import pytest

from mutagen_sop.office.errors import OfficeError
from mutagen_sop.office.office import Office
from mutagen_sop.office.services import normalise_seed

MARCH = {"timeMin": "2025-03-01T00:00:00Z", "timeMax": "2025-04-01T00:00:00Z"}
MONDAY = {
    "summary": "Review",
    "start": {"dateTime": "2025-03-03T09:00:00", "timeZone": "America/Chicago"},
    "end": {"dateTime": "2025-03-03T10:00:00", "timeZone": "America/Chicago"},
}


@pytest.fixture
def office():
    return Office({}, datetime(2025, 3, 1, tzinfo=UTC), None)


def call(office, tool, **arguments):
    return office.call(f"google_calendar__{tool}", arguments).data


@pytest.mark.parametrize(
    ("recurrence", "days"),
    [
        (["RRULE:FREQ=WEEKLY;INTERVAL=2"], [3, 17, 31]),
        (["RRULE:FREQ=WEEKLY;BYDAY=MO,TH;COUNT=3"], [3, 6, 10]),
        (["RRULE:FREQ=DAILY;UNTIL=20250305"], [3, 4, 5]),
        (["RRULE:FREQ=DAILY;UNTIL=20250305T145959Z"], [3, 4]),
        (["RRULE:FREQ=MONTHLY;BYDAY=-1FR"], [28]),
        (["RRULE:FREQ=WEEKLY;COUNT=3", "EXDATE:20250310T140000Z"], [3, 17]),
        (["RRULE:FREQ=DAILY;COUNT=4", "EXRULE:FREQ=WEEKLY;BYDAY=TU", "EXDATE:20250305"], [3, 6]),
        (["RDATE:20250320,20250312"], [3, 12, 20]),
        (["RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30"], []),
    ],
)
def test_recurrence(office, recurrence, days):
    assert call(office, "create_event", **MONDAY, recurrence=recurrence)["status"] == "success"
    assert [int(event["start"]["dateTime"][8:10]) for event in call(office, "list_events", **MARCH)["events"]] == days


def test_instances_keep_their_wall_clock_time_and_cannot_be_deleted(office):
    call(office, "create_event", **MONDAY, recurrence=["RRULE:FREQ=WEEKLY;COUNT=2"])
    events = call(office, "list_events", **MARCH)["events"]
    assert [event["start"]["dateTime"][11:] for event in events] == ["09:00:00-06:00", "09:00:00-05:00"]
    assert call(office, "delete_event", eventId=events[0]["id"])["status"] == "error"


@pytest.mark.parametrize(("since", "count"), [("2025-03-03T15:59:59Z", 1), ("2025-03-03T16:00:00Z", 0)])
def test_an_event_that_has_just_ended_is_outside_the_window(office, since, count):
    call(office, "create_event", **MONDAY)
    assert call(office, "list_events", **MARCH | {"timeMin": since})["count"] == count


@pytest.mark.parametrize(("since", "count"), [("2025-03-10T00:00:00Z", 1), ("2025-03-11T00:00:00Z", 0)])
def test_an_open_ended_search_finds_a_series_that_is_still_running(office, since, count):
    call(office, "create_event", **MONDAY, recurrence=["RRULE:FREQ=WEEKLY;COUNT=2"])
    result = call(office, "search_events", query="review", timeMin=since)
    assert (result["status"], result["count"]) == ("success", count)


def test_twin_events_get_different_ids_that_another_run_repeats(office):
    twin = Office({}, office.now, None)
    ids = [call(each, "create_event", **MONDAY)["event"]["id"] for each in (office, office, twin)]
    assert ids[0] == ids[2] != ids[1]


@pytest.mark.parametrize(
    "changes",
    [
        {"end": {"dateTime": "2025-03-03T15:00:00Z"}},
        {"end": {"date": "2025-03-09"}},
        {"attendees": [{"email": "a@firm.example"}, {"email": "A@firm.example"}]},
        {"recurrence": ["RRULE:FREQ=DAILY;INTERVAL=0"]},
        {"recurrence": ["RRULE:FREQ=WEEKLY;BYDAY=XX"]},
        {"recurrence": ["RRULE:FREQ=MONTHLY;BYDAY=99MO"]},
        {"calendar_id": "other"},
    ],
)
def test_a_refused_update_changes_nothing(office, changes):
    event_id = call(office, "create_event", **MONDAY)["event"]["id"]
    before = copy.deepcopy(office.states)
    assert call(office, "update_event", eventId=event_id, summary="New", **changes)["status"] == "error"
    assert office.states == before


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"id": "b"}, "id"),
        ({"start": {"dateTime": "2025-03-03T09:00:00Z", "timeZone": "America/Chicago"}}, "start"),
        ({"start": {"dateTime": "2025-03-03T09:00:00", "timeZone": "America"}}, "start.timeZone"),
        ({"start": {"date": "2025-02-30"}}, "start.date"),
    ],
)
def test_a_bad_seed_names_its_file_and_field(fields, named):
    with pytest.raises(OfficeError, match=f"^calendar_data.json: events.a.{named}"):
        normalise_seed("google_calendar", {"events": {"a": MONDAY | {"id": "a"} | fields}}, "calendar_data.json")
