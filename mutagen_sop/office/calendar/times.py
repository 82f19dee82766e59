"""An event's start and end, which are stored as written, and the instants they name."""

from datetime import UTC, datetime
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, model_validator

from ..seed_fields import Record
from ..toolbox import Json

_DATE = r"\d{4}-\d{2}-\d{2}"
_TIME = r"T\d{2}:\d{2}:\d{2}(?:\.\d+)?"
_OFFSET = r"(?:Z|[+-]\d{2}:\d{2})"


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name[:80]!r} is not a time zone; use an IANA name such as America/Chicago") from None


def _real_zone(name: str) -> str:
    zone_named(name)
    return name


def _real_date(text: str) -> str:
    datetime.fromisoformat(text)
    return text


ZoneName = Annotated[str, AfterValidator(_real_zone)]
Instant = Annotated[str, Field(pattern=f"^{_DATE}{_TIME}{_OFFSET}$"), AfterValidator(_real_date)]


class EventTime(Record):
    """Either `date`, for an all-day event, or `dateTime` with an offset, an IANA `timeZone` or both."""

    dateTime: Annotated[str, Field(pattern=f"^{_DATE}{_TIME}{_OFFSET}?$"), AfterValidator(_real_date)] | None = None
    date: Annotated[str, Field(pattern=f"^{_DATE}$"), AfterValidator(_real_date)] | None = None
    timeZone: ZoneName | None = None

    @model_validator(mode="after")
    def _names_one_instant(self) -> Self:
        if (self.dateTime is None) == (self.date is None):
            raise ValueError("give exactly one of dateTime and date")
        if self.dateTime is not None:
            written = datetime.fromisoformat(self.dateTime)
            if written.tzinfo is None and self.timeZone is None:
                raise ValueError("give dateTime an offset, or add a timeZone")
            if written.tzinfo and self.timeZone:
                # In the repeated hour of autumn, either offset is right.
                in_zone = [written.replace(tzinfo=ZoneInfo(self.timeZone), fold=fold) for fold in (0, 1)]
                if all(local.utcoffset() != written.utcoffset() for local in in_zone):
                    raise ValueError(f"{self.timeZone} has another offset then: write {in_zone[0].isoformat()}")
        return self


def instant(time: Json) -> datetime:
    """The moment that a stored start or end names. A whole day begins at midnight UTC."""
    if "date" in time:
        return datetime.fromisoformat(time["date"]).replace(tzinfo=UTC)
    written = datetime.fromisoformat(time["dateTime"])
    return written if written.tzinfo else written.replace(tzinfo=ZoneInfo(time["timeZone"]))
