"""Emails that change a rule between editions, or only seem to."""

from collections.abc import Collection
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
from mutagen_sop.scenarios.traffic import Traffic

_OTHER_DESKS = 4
_OPENINGS = (
    "I am amending the {} in one respect.",
    "Please pencil this into your copy of the {}, which will not be reprinted for it.",
    "I have decided that one figure in the {} has had its day.",
    "What follows takes the place of what the {} prints.",
)
_WITHDRAWALS = (
    "I have had second thoughts about the change to the desk's rules in {}, and I withdraw it.",
    "The new figure that I gave the desk in {} is not going ahead. Keep to the printed one.",
    "I was hasty in {} when I moved one of the printed figures. Treat that paragraph as never written.",
)
_CORRECTIONS = (
    "I gave the desk the wrong new figure in {}. It should have read {}. The rest of that paragraph stands.",
    "In {} I replaced a printed figure, and then mistyped the replacement. Make it {}, on the same terms.",
    "I have been talked round on the desk's rule in {}. Same start and same terms, but the new figure is {}.",
)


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


def other_desks_amendments(
    base: Base, job: Scenario[Any], random: Random, relevant: Collection[str], live: Amendment | None
) -> list[Amendment]:
    """Changes to rules that this task does not turn on. Each has a day of its own, by which later notes name it."""
    names = [name for name, clause in base.details.clauses.items() if clause.about and name not in relevant]
    names = [name for name in names if job.printed.clauses[name].kind in ("threshold", "window")]
    taken = (live.sent, job.workdays.add(live.sent, 2)) if live else ()
    days = [day for ago in range(8, 40, 3) if (day := job.workdays.add(job.today, -ago)) not in taken]
    days = [day for day in days if job.workdays.add(day, 2) not in taken]
    count, found = min(len(names), _OTHER_DESKS), []
    for name, sent in zip(random.sample(names, count), random.sample(days, count), strict=True):
        if clause := _moved(base, job.printed, name, random, []):
            sender, form = random.choice(job.printed[base.details.amended_by].holders), random.random()
            first = _moved(base, job.printed, name, random, [clause]) if form < 0.4 else None
            starts = job.workdays.add(sent, random.randint(3, 5))
            found.append(Amendment(clause, sender, sent, starts, True, withdrawn=form > 0.8, at_first=first))
    return found


def _moved(base: Base, printed: Policy, name: str, random: Random, unlike: list[Clause]) -> Clause | None:
    """Another value with the printed edge, since an amendment quotes only the figure."""
    own: Any = printed.clauses[name]
    for _ in range(8):
        other: Any = other_value(base, printed, name, random)
        moved: Clause = replace(other, edge=own.edge) if hasattr(own, "edge") else other
        if moved.text not in [each.text for each in (own, *unlike)]:
            return moved
    return None


def stage_amendment(traffic: Traffic, amendment: Amendment, base: Base, job: Scenario[Any], handbook: Handbook) -> None:
    office, clause, announced = traffic.office, amendment.clause, amendment.at_first or amendment.clause
    about, starts = base.details.clauses[clause.id].about, spelling.day(amendment.starts)
    title, printed = handbook.document.title, job.printed.clauses[clause.id].text
    scope = "From that day it applies to everything you work on, including items that were already open."
    if amendment.spares_older:
        scope = f"Anything whose {job.dated_as} is before that day stays under the old rule."

    def write(sent: date, news: str, *facts: object) -> None:
        mail = office.mail(amendment.sender, *traffic.round_up(news), sent, filed=traffic.folder())
        mail.shows(*facts if clause.id in job.amendable else ())

    change = office.draw.phrase(
        [opening.format(title) for opening in _OPENINGS],
        f"With effect from {starts}, {about} changes from {printed} to {announced.text}.",
        scope,
        "Exceptions and other rules are unchanged.",
    )
    write(amendment.sent, change, announced.text, amendment.starts)
    later, earlier_note = job.workdays.add(amendment.sent, 2), f"my note of {spelling.day(amendment.sent)}"
    if amendment.withdrawn:
        write(later, office.draw.choice(_WITHDRAWALS).format(earlier_note), amendment.sent)
    elif amendment.at_first:
        write(later, office.draw.choice(_CORRECTIONS).format(earlier_note, clause.text), clause.text)
