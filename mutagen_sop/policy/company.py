"""One task's incarnation of a company: its people, addresses and calendar."""

from dataclasses import dataclass
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from mutagen_sop.policy.people import Cast
from mutagen_sop.policy.workdays import Workdays


@dataclass(frozen=True, eq=False)
class Company:
    name: str
    address: str
    mail_domain: str
    zone: ZoneInfo
    workdays: Workdays
    people: Cast

    def mailbox(self, local_part: str) -> str:
        return local_part if "@" in local_part else f"{local_part}@{self.mail_domain}"

    def at(self, day: date, hour: int, minute: int = 0) -> datetime:
        """A wall-clock time at the company's office."""
        return datetime.combine(day, time(hour, minute), self.zone)

    def __str__(self) -> str:
        return self.name
