"""Emails that change a rule between editions, or only seem to."""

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
from mutagen_sop.scenarios.small_talk import chatty_note
from mutagen_sop.scenarios.stage import Office


@dataclass(frozen=True)
class Amendment:
    """`authorised` is whether the sender may amend. `spares_older` leaves earlier cases under the old rule.

    Before it starts, a second email may have `withdrawn` it, or corrected what it said `at_first`.
    """

    clause: Clause
    sender: Person
    sent: date
    starts: date
    authorised: bool
    spares_older: bool = False
    withdrawn: bool = False
    at_first: Clause | None = None

    def applied(self, printed: Policy) -> Policy:
        return printed.with_clauses({self.clause.id: self.clause})

    def binds(self, dated: date, today: date) -> bool:
        stands = self.authorised and not self.withdrawn and self.starts <= today
        return stands and not (self.spares_older and dated < self.starts)


def draw_amendment(base: Base, job: Scenario[Any], random: Random) -> Amendment | None:
    """Binding, not yet in effect, or from someone without the power; at three hops, also corrected or withdrawn.

    None if the clause has no room to move.
    """
    name = random.choice(job.amendable)
    own = base.policy(job.company).clauses[name]
    if not (clause := _moved(base, job.printed, name, random, [own])):
        return None
    holders = job.printed[base.details.amended_by].holders
    authority: Any = base.details.clauses[base.details.amended_by]
    seniors = [job.people[role] for role in authority.among] or list(job.people)[:4]
    pretenders = [person for person in seniors if person not in (*holders, job.me, job.requester)]
    forms = ["binding"] * 2 + (["corrected"] * 3 if job.hops > 2 else ["binding"] * 2)
    if not job.always_amended:
        forms += ["early", *["unauthorised"] * bool(pretenders), *["withdrawn"] * (job.hops > 2)]
    form, sent = random.choice(forms), job.workdays.add(job.today, -random.randint(8, 18))
    return Amendment(
        clause,
        sender=random.choice(pretenders if form == "unauthorised" else holders),
        sent=sent,
        starts=job.workdays.add(job.today if form == "early" else sent, random.randint(3, 5)),
        authorised=form != "unauthorised",
        spares_older=bool(job.dated_as) and form == "binding" and not job.always_amended and random.random() < 0.4,
        withdrawn=form == "withdrawn",
        at_first=_moved(base, job.printed, name, random, [clause]) if form == "corrected" else None,
    )


def _moved(base: Base, printed: Policy, name: str, random: Random, unlike: list[Clause]) -> Clause | None:
    """Another value with the printed edge, since an amendment quotes only the figure."""
    own: Any = printed.clauses[name]
    for _ in range(8):
        other: Any = other_value(base, printed, name, random)
        moved: Clause = replace(other, edge=own.edge) if hasattr(own, "edge") else other
        if moved.text not in [each.text for each in (own, *unlike)]:
            return moved
    return None


def stage_amendment(office: Office, amendment: Amendment, base: Base, job: Scenario[Any], handbook: Handbook) -> None:
    draw, clause, announced = office.draw, amendment.clause, amendment.at_first or amendment.clause
    about, starts = base.details.clauses[clause.id].about, spelling.day(amendment.starts)
    scope = "From that day it applies to everything you work on, including items that were already open."
    if amendment.spares_older:
        scope = f"Anything whose {job.dated_as} is before that day stays under the old rule."

    def write(sent: date, news: str, *facts: object) -> None:
        filed = "Reference" if office.hops > 2 else ""
        office.mail(amendment.sender, *chatty_note(office, news), sent, filed=filed).shows(*facts)

    change = (
        f"I am amending the {handbook.document.title} in one respect. With effect from {starts}, {about} changes from "
        f"{job.printed.clauses[clause.id].text} to {announced.text}. {scope} Exceptions and other rules are unchanged."
    )
    write(amendment.sent, change, announced.text, amendment.starts)
    later, earlier_note = job.workdays.add(amendment.sent, 2), f"my note of {spelling.day(amendment.sent)}"
    if amendment.withdrawn:
        write(later, f"I have had second thoughts about the change in {earlier_note}, and I withdraw it.", "withdraw")
    elif amendment.at_first:
        correction = f"I gave you the wrong new figure in {earlier_note}. It should have read {clause.text}."
        write(later, f"{correction} The rest of that note stands.", clause.text)
    if office.hops > 2:
        write(draw.days_ago(2, 25), "")
