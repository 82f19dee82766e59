"""Mail behaviour that the recordings do not reach."""

import copy
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from mutagen_sop.office.errors import OfficeError
from mutagen_sop.office.office import Office
from mutagen_sop.office.services import normalise_seed

ME, ANA, BO = "me@firm.example", "ana@firm.example", "bo@vendor.example"


def email(number, **fields):
    return {
        "email_id": str(number),
        "folder": "INBOX",
        "subject": "Hello",
        "from_addr": ANA,
        "to_addr": ME,
        "date": f"2025-06-0{number}T09:00:00Z",
        "message_id": f"<{number}@firm.example>",
        "body_text": "",
    } | fields


def seed(**sections):
    bill = {"filename": "bill.pdf", "content_type": "application/pdf", "content_base64": "YQ=="}
    return {
        "mailbox": {"email": ME, "name": "Me"},
        "contacts": [{"email": ANA, "name": "Ana"}, {"email": BO, "name": "Bo"}],
        "emails": [
            email(1, subject="Freight bill", from_addr=BO, cc_addr=ANA, attachments=[bill]),
            email(2, subject="RE: Freight bill", body_text="Pay it today", is_read=True, labels=["Urgent"]),
            email(3, body_text="Today we pay", date="2025-06-09T09:00:00"),
        ],
        "next_email_id": 4,
    } | sections


def missing_file(path):
    raise FileNotFoundError(path)


@pytest.fixture
def office():
    states = {"google_mail": normalise_seed("google_mail", seed(), "inbox.json")}
    return Office(states, datetime(2025, 6, 10, tzinfo=UTC), SimpleNamespace(read_bytes=missing_file))


def call(office, tool, **arguments):
    return office.call(f"google_mail__{tool}", arguments).data


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("pay today", "32"),
        ('"pay it"', "2"),
        ('subject:"freight bill" -from:bo', "2"),
        ("subject:(hello OR re:)", "32"),
        ("freight is:read OR has:attachment", "21"),
        ("-(from:bo OR is:read)", "3"),
        ("cc:ana", "1"),
        ("to:me filename:pdf", "1"),
        ("label:urgent in:inbox", "2"),
        ("after:2025/06/02 before:2025-06-09", "2"),
        ("newer_than:2d", "3"),
        ("older_than:8d", "1"),
        ("before:2025/13/45", ""),
        ('OR ) "freight', "21"),
    ],
)
def test_search_operators(office, query, ids):
    assert "".join(found["email_id"] for found in call(office, "search_emails", query=query)["emails"]) == ids


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("send_email", {"to": ANA, "bcc": "x@else.example", "subject": "s", "body": "b"}),
        ("send_email", {"to": f"Ana <{ANA}>", "subject": "s", "body": "b"}),
        ("send_email", {"to": " ", "subject": "s", "body": "b"}),
        ("send_email", {"to": ANA, "subject": "s", "body": "b", "attachments": ["/workdir/none.pdf"]}),
        ("save_draft", {"to": "nobody"}),
        ("add_group", {"email": ANA.upper(), "name": "g", "members": [BO]}),
        ("add_group", {"email": "g@firm.example", "name": "g", "members": ["x@else.example"]}),
        ("read_email", {"email_id": "1", "mailbox_id": "other"}),
    ],
)
def test_a_refused_write_changes_nothing_but_counts_as_a_touch(office, tool, arguments):
    before = copy.deepcopy(office.states)
    assert "error" in call(office, tool, **arguments)
    assert (office.states, office.touched) == (before, {"google_mail"})


def test_reading_needs_a_save_only_when_it_marks_the_email_as_read(office):
    office.states["google_mail"]["emails"][0]["is_read"] = False
    for expected in ({"google_mail"}, set()):
        office.touched.clear()
        assert call(office, "read_email", email_id="1")["email"]["is_read"]
        assert office.touched == expected


def test_bad_arguments_and_unknown_tools_are_errors_that_touch_nothing(office):
    result = office.call("google_mail__read_email", {"id": "1"})
    assert result.is_error and "email_id" in result.text
    assert "Did you mean 'google_mail__send_email'" in office.call("send_email", {}).text
    assert not office.touched


def test_a_reply_joins_the_thread_with_one_prefix(office):
    call(office, "reply_email", email_id="2", body="Paid")
    reply = office.states["google_mail"]["emails"][-1]
    assert (reply["subject"], reply["in_reply_to"]) == ("RE: Freight bill", "<2@firm.example>")


@pytest.mark.parametrize(("field", "folders"), [("cc", ["Sent", "INBOX"]), ("bcc", ["Sent"])])
def test_only_to_and_cc_put_a_copy_in_my_inbox(office, field, folders):
    call(office, "send_email", to=ANA, subject="s", body="b", **{field: ME})
    assert [sent["folder"] for sent in office.states["google_mail"]["emails"][3:]] == folders


def test_deleting_twice_removes_for_good(office):
    for remaining in (3, 2):
        call(office, "delete_emails", email_ids=["1"])
        assert call(office, "get_emails")["total"] == remaining


@pytest.mark.parametrize(
    ("sections", "field"),
    [
        ({"next_email_id": 3}, "next_email_id"),
        ({"folders": [{"name": "Sent"}]}, "folders"),
        ({"emails": [email(1, folder="inbox")]}, "emails.0.folder"),
        ({"emails": [email(1, from_addr="a@firm.test")]}, "emails.0.from_addr"),
        ({"emails": [email(1, to_addr=[])]}, "to_addr"),
        ({"emails": [email(1, thread_id="t")]}, "emails.0.thread_id"),
        ({"emails": [email(1, folder="Scheduled")]}, "scheduled_time"),
    ],
)
def test_a_bad_seed_names_its_file_and_field(sections, field):
    with pytest.raises(OfficeError, match=f"^inbox.json: .*{field}"):
        normalise_seed("google_mail", seed(**sections), "inbox.json")


def test_display_names_are_stripped_and_domains_lower_cased():
    state = normalise_seed("google_mail", seed(emails=[email(1, to_addr=f'"Li, Bo" <Bo@Firm.Example>,{ME}')]), "seed")
    assert state["emails"][0]["to_addr"] == f"Bo@firm.example, {ME}"
