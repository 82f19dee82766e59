"""A handbook's version, effective date and revision history."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from mutagen_sop.policy.base import Base
from mutagen_sop.policy.workdays import Workdays


@dataclass(frozen=True)
class Revision:
    version: str
    date: date
    note: str


@dataclass(frozen=True)
class Edition:
    revisions: tuple[Revision, ...]

    @property
    def version(self) -> str:
        return self.revisions[-1].version

    @property
    def effective(self) -> date:
        return self.revisions[-1].date

    def previous(self) -> "Edition":
        return Edition(self.revisions[:-1])


def draw_edition(base: Base, today: date, random: Random) -> Edition:
    """An edition in force for at least six months, so that every open case and recent record falls under it."""
    notes = base.details.handbook.revisions
    notes = ("First issue.", "Periodic review.")[: max(0, 2 - len(notes))] + notes
    workdays, dates = Workdays(base.details.holidays), [today - timedelta(days=random.randint(185, 300))]
    while len(dates) < len(notes):
        dates.insert(0, dates[0] - timedelta(days=random.randint(170, 420)))
    major, minor, revisions = random.randint(1, 4), 0, []
    for day, note in zip(dates, notes, strict=True):
        revisions.append(Revision(f"{major}.{minor}", workdays.on_or_after(day.replace(day=1)), note))
        major, minor = (major + 1, 0) if random.random() < 0.35 else (major, minor + 1)
    return Edition(tuple(revisions))
