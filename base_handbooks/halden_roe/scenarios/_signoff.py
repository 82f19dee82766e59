"""Approvals of invoices, vendor changes and expense reports: handbook/04-approvals.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from mutagen_sop.scenarios import Draw, Office, Person, money

NOT_APPROVERS = ("ap_specialist", "ap_supervisor", "close_coordinator")


@dataclass(frozen=True)
class Signoff:
    """`short` is how far the amount that was approved falls below the true one."""

    by: Person
    channel: str = "approvals"
    short: Decimal = Decimal(0)
    withdrawn: bool = False
    restored: bool = False


def standing(signoffs: Sequence[Signoff]) -> list[Person]:
    """Whose word counts. These jobs stage no leave, so the stand-in never has authority."""
    given = [each for each in signoffs if each.channel == "approvals" and not each.short]
    return [each.by for each in given if each.restored or not each.withdrawn]


def draw_signoffs(draw: Draw, authority: str, *, valid: bool = True) -> tuple[Signoff, ...]:
    """Enough approvals; or, if not `valid`, too few, the wrong people's or none."""
    people = draw.approvers(authority, valid=valid) if valid or draw.chance(0.75) else ()
    return tuple(Signoff(person) for person in people if person.role not in NOT_APPROVERS)


def spoil(draw: Draw, signoffs: tuple[Signoff, ...], *, priced: bool = True) -> tuple[Signoff, ...]:
    """The same approvals, with one that only looks good."""
    first = signoffs[0]
    faults = [
        replace(first, withdrawn=True),
        replace(first, withdrawn=True),
        replace(first, channel="ap-desk"),
        replace(first, by=draw.namesake(first.by, "Bridge Inspector", "Projects")),
        *([replace(first, short=Decimal(draw.choice([9, 18, 27, 90])))] if priced else []),
    ]
    return (draw.choice(faults), *signoffs[1:])


def waver(signoffs: tuple[Signoff, ...]) -> tuple[Signoff, ...]:
    """The same approvals, with one taken back and then restored."""
    return (replace(signoffs[0], withdrawn=True, restored=True), *signoffs[1:])


def stage_signoffs(
    office: Office, signoffs: Sequence[Signoff], asker: Person, on: date, ref: str, topic: str, amount: Decimal | None
) -> None:
    """Threads dated `on`, three or more business days ago. Second thoughts name only the `topic`."""
    draw, threads = office.draw, {}
    for each in signoffs:
        if (place := (each.channel, each.short)) not in threads:
            figure = f", {money(amount - each.short)}" if amount else ""
            opening = draw.choice(["Approval wanted for", "Please look at", "Needs a signature:"])
            threads[place] = office.post(each.channel, asker, f"{opening} {ref}, {topic}{figure}", on).shows(ref)
        yes = draw.choice(["Approved.", "Seen it, approved.", "Approved, go ahead.", "No objection. Approved."])
        office.post(each.channel, each.by, yes, on, under=threads[place]).shows(yes)
        if each.withdrawn:
            text = draw.phrase(
                [f"I have been thinking about {topic}.", f"Something has come up on {topic}."],
                ["Count me as not having signed.", "I'm taking my yes back.", "Please treat my OK as canceled."],
            )
            if draw.chance():
                office.post("finance-team", each.by, text, draw.days_ago(2, 2)).shows(topic)
            else:
                office.mail(each.by, "Second look", text, draw.days_ago(2, 2), filed="Internal").shows(topic)
        if each.restored:
            text = f"I now have my answer on {topic}. My sign-off stands after all."
            office.direct_message(each.by, text, draw.days_ago(1, 1)).shows(topic)
        elif not each.withdrawn and draw.chance(0.2):
            text = f"I signed for {topic}, and I'd do so again, but I would like more notice next time."
            office.post("finance-team", each.by, text, draw.days_ago(1, 2))
