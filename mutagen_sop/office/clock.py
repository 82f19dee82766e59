"""The task's own clock: reading it from a prompt, and spelling it for one."""

import re
from datetime import UTC, datetime

# Spelled here, since the calendar module's names follow the locale.
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_MONTH = r"(?P<month>{})\.?".format("|".join([*_MONTHS, "Sept", *(month[:3] for month in _MONTHS)]))
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>\d{4})"
_TIME = (
    r"(?:(?:T|[\s,.]+(?:at\s+|(?:and\s+)?(?:the\s+(?:current\s+)?time|it)\s+is[\s,]+)?)"
    r"(?P<hour>\d{1,2})(?=:\d\d|\s*[ap]\.?m\b)(?::(?P<minute>\d\d)(?::\d\d)?)?\s*(?:(?P<half>[ap])\.?m\b)?)?"
)
_SPELLINGS = (
    rf"{_MONTH}[\s,]+{_DAY}[\s,]+{_YEAR}",
    rf"{_DAY}[\s,-]+(?:of\s+)?{_MONTH}[\s,-]+{_YEAR}",
    rf"{_YEAR}[-/](?P<month>\d\d?)[-/]{_DAY}",
    rf"(?P<month>\d\d?)[-/]{_DAY}[-/]{_YEAR}",
)
_START_OF_DAY = 9


def spell_instant(instant: datetime) -> str:
    """Such as `Tuesday, September 16, 2025, 9:05 AM (UTC-04:00)`."""
    day = f"{_WEEKDAYS[instant.weekday()]}, {_MONTHS[instant.month - 1]} {instant.day}, {instant.year}"
    time = f"{instant.hour % 12 or 12}:{instant.minute:02} {'AM' if instant.hour < 12 else 'PM'}"
    offset = f"{instant:%z}"
    return f"{day}, {time} (UTC{offset[:3]}:{offset[3:5]})"


def find_today(prompt: str) -> datetime | None:
    """The date that a prompt gives as today's, in UTC, at 9:00 unless a time follows it."""
    cue = re.search(r"\b(?:today|current date|the date is)\b", prompt, re.IGNORECASE)
    return (_first_date(prompt[cue.end() :]) if cue else None) or _first_date(prompt)


def _first_date(text: str) -> datetime | None:
    matches = [match for form in _SPELLINGS for match in re.finditer(rf"\b{form}{_TIME}", text, re.IGNORECASE)]
    for match in sorted(matches, key=lambda match: match.start()):
        written = match["month"].title()
        month = int(written) if written.isdigit() else [name[:3] for name in _MONTHS].index(written[:3]) + 1
        hour = int(match["hour"] or _START_OF_DAY)
        if match["half"]:
            hour = hour % 12 + (12 if match["half"].lower() == "p" else 0)
        try:
            return datetime(int(match["year"]), month, int(match["day"]), hour, int(match["minute"] or 0), tzinfo=UTC)
        except ValueError:
            continue
    return None
