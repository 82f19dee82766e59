"""The points ledger and appeals against it, which attendance and completion bonuses share."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from mutagen_sop.scenarios import Book, Draw, Office, day

from ._hotels import Member, days

LEDGER = Book("Attendance/Points Ledger.xlsx", ("Incident", "Date", "Employee", "Points"), "Ledger", order_by="Date")
GROUNDS = (
    "Says the clock by the loading dock was down that day.",
    "Says the shift had been swapped and the app did not show it.",
    "Says the posted schedule and the app gave different times.",
)
REMOVED = ("I checked with the hotel and the account holds up. These points come off.", "Ruling: strike this one.")
KEPT = ("The door records don't bear it out. The points stay on.", "Ruling: this entry stands as first scored.")


@dataclass(frozen=True)
class Entry:
    """`rulings` is None without an appeal. Otherwise each says whether the points were removed, oldest first."""

    ref: str
    on: date
    points: int
    rulings: tuple[bool, ...] | None = None

    @property
    def stands(self) -> bool:
        return not (self.rulings and self.rulings[-1])


def draw_entries(draw: Draw, total: int, first: date, last: date) -> tuple[Entry, ...]:
    """Entries on different days that add up to `total`, now and then with an appeal that changed nothing."""
    dates = [first + days(offset) for offset in range((last - first).days + 1)]
    entries = []
    for on in draw.sample(dates, min(len(dates), max(total, 0))):
        if total > 0:
            points = draw.choice([each for each in (1, 2, 3, 3, 4, 4, 6) if each <= total])
            rulings = draw.choice([(), (False,), (True, False)]) if draw.chance(0.12) else None
            entries.append(Entry(draw.ref("AT-", 5), on, points, rulings))
            total -= points
    return tuple(entries)


def stage_entries(office: Office, member: Member, entries: Sequence[Entry]) -> None:
    draw, judge, workdays = office.draw, office.company.people.relations_manager, office.company.workdays
    for entry in entries:
        office.row(LEDGER, [entry.ref, entry.on, member.person, entry.points]).shows(entry.on)
        if entry.rulings is not None:
            raised = max(workdays.add(entry.on, 1), draw.days_ago(7, 14))
            text = f"Appeal against the points for {day(entry.on)}. {draw.choice(GROUNDS)}"
            key, status = draw.ref("REL-", 3), "Done" if entry.rulings else "In Progress"
            issue = office.issue(
                key, f"Appeal from {member.person}", text, judge, raised, status=status, assignee=judge
            )
            issue.shows(entry.on)
            for index, removed in enumerate(entry.rulings):
                ruling = "Looked at this again. " * index + draw.choice(REMOVED if removed else KEPT)
                office.comment(issue, judge, ruling, workdays.add(raised, index + 1)).shows(ruling)
