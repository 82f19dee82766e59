"""An email that changes a rule between editions, or only seems to."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from mutagen_sop.policy import spelling
from mutagen_sop.policy.base import Base
from mutagen_sop.policy.clauses import Clause
from mutagen_sop.policy.handbook import Handbook
from mutagen_sop.policy.mutate import other_value
from mutagen_sop.policy.people import Person
from mutagen_sop.policy.policy import Policy
from mutagen_sop.scenarios.scenario import Scenario
from mutagen_sop.scenarios.stage import Office

_SUBJECTS = (
    "Following the review", "One change from the leadership meeting", "For your files", "Where we landed",
    "Outcome of the quarterly look at our procedures", "A note for the desk", "Two things",
)  # fmt: skip
_OPENINGS = (
    "Thanks for the numbers you pulled last month. They settled an argument.",
    "We went through the last two quarters on Tuesday, and most of it can stay as it is.",
    "First, thank you for covering while we were short-handed. It was noticed.",
    "I have now heard from everyone I wanted to hear from about how the desk is running.",
)
_CLOSINGS = (
    "The printed copy will catch up at the next edition.",
    "No need to reply.",
    "Come and find me if it pinches.",
)


@dataclass(frozen=True)
class Amendment:
    """`authorised` is whether the sender may amend. `spares_older` leaves earlier cases under the old rule."""

    clause: Clause
    sender: Person
    sent: date
    starts: date
    authorised: bool
    spares_older: bool

    def applied(self, printed: Policy) -> Policy:
        return printed.with_clauses({self.clause.id: self.clause})

    def binds(self, dated: date, today: date) -> bool:
        return self.authorised and self.starts <= today and not (self.spares_older and dated < self.starts)


def draw_amendment(base: Base, job: Scenario[Any], random: Random) -> Amendment | None:
    """Binding, not yet in effect, or from someone without the power. None if no amendable clause has room to move."""
    name, printed = random.choice(job.amendable), job.printed
    own: Any = printed.clauses[name]
    other: Any = other_value(base, printed, name, random, unlike=[base.policy(job.company).clauses[name]])
    clause = replace(other, edge=own.edge) if hasattr(own, "edge") else other
    if clause == own:
        return None
    holders = printed[base.details.amended_by].holders
    rivals: Any = base.details.clauses[base.details.amended_by]
    seniors = [job.people[role] for role in rivals.among] or list(job.people)[:4]
    pretenders = [person for person in seniors if person not in (*holders, job.me, job.requester)]
    form = "binding" if job.always_amended else random.choice(["binding"] * 4 + ["unauthorised", "early"])
    authorised = form != "unauthorised" or not pretenders
    sent = job.workdays.add(job.today, -random.randint(7, 18))
    starts = job.workdays.add(job.today if form == "early" else sent, random.randint(1, 4))
    spares = bool(job.dated_as) and form == "binding" and not job.always_amended and random.random() < 0.3
    return Amendment(clause, random.choice(holders if authorised else pretenders), sent, starts, authorised, spares)


def stage_amendment(office: Office, amendment: Amendment, base: Base, job: Scenario[Any], handbook: Handbook) -> None:
    draw, clause = office.draw, amendment.clause
    about, starts = base.details.clauses[clause.id].about, spelling.day(amendment.starts)
    scope = "From that day it applies to everything you work on, including items that were already open."
    if amendment.spares_older:
        scope = f"Anything whose {job.dated_as} is before that day stays under the old rule."
    change = (
        f"I am amending the {handbook.document.title} in one respect. With effect from {starts}, {about} changes from "
        f"{job.printed.clauses[clause.id].text} to {clause.text}. {scope} Exceptions and all other rules are unchanged."
    )
    body = "\n\n".join([f"{office.me.first},", draw.choice(_OPENINGS), change, draw.choice(_CLOSINGS)])
    filed = "Reference" if office.hops > 2 else ""
    mail = office.mail(amendment.sender, draw.choice(_SUBJECTS), body, amendment.sent, filed=filed)
    mail.shows(clause.text, amendment.starts)
