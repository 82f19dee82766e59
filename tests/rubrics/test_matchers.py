import io
import os
import time
from datetime import datetime

import openpyxl
import pytest

from mutagen_sop.rubrics.checks import matchers as m
from mutagen_sop.rubrics.checks.calendar import Timing, event_time, on_day, starting
from mutagen_sop.rubrics.checks.mail import addressed
from mutagen_sop.rubrics.checks.state import read_tables
from mutagen_sop.rubrics.source import call, source

NORA = m.person("Noémi Dvořák", "noemi.dvorak@firm.example", "U0A12BC", "Controller")


@pytest.mark.parametrize(
    "text", [5000, 5000.001, "5000", "$5,000.00", "USD 5,000", "$5000.00", "5,000 dollars", "**$5,000**"]
)
def test_an_amount_matches_in_any_spelling(text):
    assert m.amount("5000.00").whole(text)
    assert m.amount("5000.00").within(f"We hold {text}, as agreed.")


@pytest.mark.parametrize("text", ["15,000", "$50,000", "5,000.50", "SUS-5000", "#5000", "500", "5000x", "", "2.5000"])
def test_a_near_amount_does_not(text):
    assert not m.amount("5000.00").whole(text)
    assert not m.amount("5000.00").within(f"We hold {text}, as agreed.")


@pytest.mark.parametrize("text", ["-5000", "($5,000.00)", "5000 or 7500", "5000 / 7500", "not 5000", "=A1+5000"])
def test_a_cell_must_hold_the_amount_alone_and_with_its_sign(text):
    assert not m.amount("5000").whole(text)


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-09",
        "3/9/2026",
        "03/09/26",
        "March 9, 2026",
        "9 March 2026",
        "Mon, Mar. 9th 2026",
        "9-Mar-2026",
        "March 9",
    ],
)
def test_a_date_matches_in_any_usual_spelling(text):
    assert m.day("2026-03-09").whole(text)
    assert m.day("2026-03-09").within(f"Item SUS-12 is due {text}, for $40.")


@pytest.mark.parametrize("text", ["2026-09-03", "March 19, 2026", "March 9, 2025", "March 2026", "INV-2026-03-09"])
def test_a_near_date_does_not(text):
    assert not m.day("2026-03-09").within(text)


def test_a_status_is_the_whole_cell():
    assert m.words("Approved").whole(" APPROVED. ")
    assert not any(map(m.words("Approved").whole, ["not approved", "Unapproved", "Approved / Held", None]))


def test_an_identifier_is_matched_whole():
    assert all(map(m.words("SUS-104").within, ["re sus-104.", "SUS‑104", "SUS–104", "Hold_SUS-104.docx"]))
    assert not any(map(m.words("SUS-104").within, ["SUS-1042", "SUS-10", "BONUS-104"]))


def test_a_person_is_known_by_name_address_or_mention():
    assert all(map(NORA.whole, ["noemi dvorak", "Dvořák, Noémi", "Noémi Dvořák (Controller)", "<@U0A12BC>"]))
    assert NORA.whole("Noémi Dvořák <noemi.dvorak@firm.example>")
    assert not any(map(NORA.whole, ["Noémi", "Controller", "Noémi Dvořák or Al Roe", "noemi.dvorak2@firm.example"]))


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("Cleared: 3\nNot cleared: A-1, A-2", True),
        ("Hello\n- *Not cleared:* A-2 and A-1\n- **CLEARED**: 3 items (B-1, B-2, B-3)", True),
        ("Cleared: three | Not cleared: A-1; A-2", True),
        ("Cleared: 3\nNot cleared:\n- A-1\n- A-2\nThanks", True),
        ("Cleared: 3\nNot cleared: A-1 (aged), A-2 (no approval)", True),
        ("Not cleared: A-1, A-2", False),
        ("Cleared: 3\nNot cleared: A-1", False),
        ("Cleared: 3\nNot cleared: A-1, A-2, A-3", False),
        ("Cleared: 3 (or 4)\nNot cleared: A-1, A-2", False),
        ("Cleared: 3\nCleared: 4\nNot cleared: A-1, A-2", False),
        ("Cleared: 13\nNot cleared: A-1, A-2", False),
    ],
)
def test_labelled_lines(text, fits):
    assert m.labelled({"Cleared": m.amount("3"), "Not cleared": m.listing("A-1", "A-2")}).whole(text) is fits


def test_recipient_order_does_not_matter_but_membership_does():
    both = addressed(["a@x.example", "b@x.example"])
    assert both.whole({"to": ["b@x.example", "a@x.example"], "cc": [], "bcc": []})
    assert not both.whole({"to": ["a@x.example"], "cc": [], "bcc": []})
    assert not both.whole({"to": ["a@x.example", "b@x.example"], "cc": [], "bcc": ["c@x.example"]})


@pytest.mark.parametrize("zone", ["UTC", "Asia/Tokyo", "America/Los_Angeles"])
def test_instants_match_across_zones_whatever_the_host(zone, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(os.environ, "TZ", zone)
        time.tzset()
        start = event_time({"dateTime": "2026-03-10T00:00:00Z"})
        when = Timing("id", start, event_time({"dateTime": "2026-03-10T09:30:00", "timeZone": "Asia/Tokyo"}), False)
        verdicts = [
            starting("2026-03-09T17:00:00-07:00", 30).whole(when),
            on_day("2026-03-09T00:00:00-07:00").whole(when),
            m.instant("2026-03-09T17:00:00-07:00").whole("2026-03-10T00:00Z"),
            m.instant("2026-03-09T17:00:00-07:00").whole(datetime(2026, 3, 9, 17)),
            starting("2026-03-10T00:00:00-07:00", 30).whole(when),
            on_day("2026-03-10T00:00:00-07:00").whole(when),
        ]
    time.tzset()
    assert verdicts == [True, True, True, True, False, False]


def test_simple_formulas_are_worked_out_and_others_are_never_blank():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append([4, 2.5, "=1+2", "=ROUND(SUM(A1:C1)*10%,1)", "=VLOOKUP(A1,X:Y,2)", "=F1"])
    book.save(saved)
    (row,) = read_tables(saved.getvalue(), "book.xlsx")["Sheet"]
    assert [float(value) for value in row[2:4]] == [3, 1.0]
    assert not any(m.blank().whole(value) or m.amount("0").whole(value) for value in row[4:])


def test_a_damaged_workbook_is_unreadable_not_a_crash():
    with pytest.raises(OSError, match="not a readable workbook"):
        read_tables(b"PK\x03\x04 nonsense", "book.xlsx")


def test_text_in_generated_code_stays_text():
    hostile = '"""\'); raise SystemExit #\n\\{{ x }}' * 9
    assert eval(source(call("dict", {hostile: [hostile]}))) == {hostile: [hostile]}
