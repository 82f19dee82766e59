"""Workbooks hold literal values that other programs read as they were meant."""

import time
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from io import BytesIO

import pytest
from openpyxl import load_workbook

from mutagen_sop.documents.workbooks import Sheet, write_workbook
from mutagen_sop.errors import MutagenError

DAY = date(2026, 3, 9)


def written(*values):
    return write_workbook([Sheet("R&D", tuple(f"h{at}" for at in range(len(values))), (values,))], DAY)


def opened(*values):
    return load_workbook(BytesIO(written(*values)), data_only=True)["R&D"]


@pytest.mark.parametrize("text", ["=== HOLD ===", "=1+2", "#N/A", "007", " a <b> & c\nd ", "_x0041_", "Nguyễn 李"])
def test_text_stays_text(text):
    cell = opened(text)["A2"]
    assert (cell.value, cell.data_type) == (text, "s")


def test_numbers_and_dates_keep_their_types():
    evening = datetime(2026, 3, 9, 17, 30, tzinfo=timezone(timedelta(hours=-7)))
    row = opened(7, Decimal("-1234.50"), Decimal("0.655"), None, DAY, evening)[2]
    assert [c.value for c in row] == [7, -1234.5, 0.655, None, datetime(2026, 3, 9), datetime(2026, 3, 9, 17, 30)]
    assert [cell.number_format for cell in row[:3]] == ["General", "#,##0.00", "#,##0.00######"]


def test_the_header_is_bold_and_frozen_and_columns_fit():
    sheet = opened("x" * 40, *range(27))
    assert sheet["AB1"].font.bold and not sheet["A2"].font.bold
    assert sheet.freeze_panes == "A2"
    assert sheet.column_dimensions["A"].width > 40 > sheet.column_dimensions["B"].width


def test_bytes_do_not_depend_on_the_clock(monkeypatch):
    before = written("a", DAY)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert written("a", DAY) == before
    assert load_workbook(BytesIO(before)).properties.modified.date() == DAY


@pytest.mark.parametrize("value", [1.5, True, Decimal("NaN"), 10**16, date(1899, 1, 1), "x" * 40_000], ids=type)
def test_a_value_that_a_cell_would_spoil_is_refused_by_place(value):
    with pytest.raises(MutagenError, match="R&D!B2"):
        written("a", value)


@pytest.mark.parametrize("names", [[], [""], ["a/b"], ["x" * 32], ["Log", "log"]])
def test_bad_sheet_names_are_refused(names):
    with pytest.raises(MutagenError, match="bad-workbook"):
        write_workbook([Sheet(name, ("a",), ()) for name in names], DAY)
