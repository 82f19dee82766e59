"""What the four jobs share: stores, customers, and approvals as the manual's chapter on them defines one."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import Any

from mutagen_sop.scenarios import Draw, Office, Person, cents, money

STORES = ("Holdrege", "York", "Ord", "Broken Bow", "Lexington")
PLACES = (
    "Dry Creek", "Loup Fork", "Sandhill", "Muddy Run", "Plum Grove", "Twin Buttes", "Cottonwood", "Buffalo Draw",
    "Sappa Valley", "Elm Island", "Prairie Dog", "Wood River", "Mira Valley", "Turkey Ridge", "Lone Tree", "Ash Canyon",
    "Spring Ranch", "Blue Stem", "Victoria Flats", "Oak Bend", "Rock Falls", "Stockham", "Davis Table", "West Union",
    "Beaver Crossing", "Sumter", "Round Valley", "Tallin", "Gates Road", "Weissert", "Macon Corner", "Thayer Hill",
)  # fmt: skip
# Those who ask for a job or do it would never claim to sign for it.
DESK_STAFF = (
    "assistant_controller", "office_manager", "floorplan_clerk", "staff_accountant", "credit_clerk", "refund_clerk",
)  # fmt: skip
TRADES = {
    "F": ("Farms", "Cattle Company", "Feeders", "Hay Company", "Dairy", "Grain"),
    "C": ("Excavating", "Dirt Works", "Paving", "Trenching"),
    "G": ("Township", "Irrigation District", "School District"),
}


def customer_name(draw: Draw, kind: str = "") -> str:
    return draw.unused([f"{place} {trade}" for place in PLACES for trade in TRADES[kind or draw.choice("FFC")]])


def share(amount: Decimal, percent: Decimal) -> Decimal:
    return cents(amount * percent / 100)


@dataclass(frozen=True)
class Approval:
    """One person's yes. `how` is "posted" in #approvals, or else "direct", "elsewhere" or "relayed"."""

    by: Person
    on: date
    ceiling: Decimal | None = None
    how: str = "posted"
    withdrawn: date | None = None
    restored: date | None = None

    def covers(self, amount: Decimal) -> bool:
        in_force = self.how == "posted" and (not self.withdrawn or bool(self.restored))
        return in_force and (self.ceiling is None or amount <= self.ceiling)


Approvals = tuple[Approval, ...]


def approved(authority: Any, approvals: Approvals, amount: Decimal = Decimal(0)) -> bool:
    return bool(authority.accepts(*(each.by for each in approvals if each.covers(amount))))


def sign(draw: Draw, authority_id: str, amount: Decimal | None = None, *, valid: bool = True) -> Approvals:
    """Approvals that cover the amount, from the right people or, if not `valid`, from plausible wrong ones."""
    ceiling = cents((amount // 50 + draw.integer(1, 4)) * 50) if amount and draw.chance(0.6) else None
    signers = draw.approvers(authority_id, valid=valid)
    while any(person.role in DESK_STAFF for person in signers):
        signers = draw.approvers(authority_id, valid=valid)
    return tuple(Approval(person, draw.days_ago(3, 3), ceiling) for person in signers)


def spoil(draw: Draw, approvals: Approvals, too_little: Decimal | None = None) -> Approvals:
    """The same approvals with one fault, which makes one of them worthless."""
    first = approvals[0]
    faulty = [
        replace(first, how=draw.choice(["direct", "elsewhere", "relayed"])),
        replace(first, withdrawn=draw.days_ago(2, 2)),
        replace(first, by=draw.namesake(first.by, "Setup Technician", "Service")),
        *([replace(first, ceiling=cents(too_little // 50 * 50))] * 2 if too_little and too_little >= 50 else []),
    ]
    return (draw.choice(faulty), *approvals[1:])


def waver(draw: Draw, approvals: Approvals) -> Approvals:
    """The same approvals, with one taken back and then given again."""
    return (replace(approvals[0], withdrawn=draw.days_ago(2, 2), restored=draw.days_ago(1, 1)), *approvals[1:])


def stage_approvals(office: Office, approvals: Approvals, what: str, again: str) -> None:
    """`what` names the thing approved. A change of mind calls it `again`, in other words."""
    if not approvals:
        return
    draw, asker, ask = office.draw, office.company.people.office_manager, None
    if draw.chance():
        opening = draw.choice(["Needs a yes or a no:", "Passing this up for a signature:", "Who can sign for this?"])
        ask = office.post("approvals", asker, f"{opening} {what}", approvals[0].on).shows(what)
    for each in approvals:
        figure = f", up to {money(each.ceiling)}" if each.ceiling else ""
        yes = draw.choice(["I approve", "You have my OK for", "Signing off on"])
        text = f"{yes} {what}{figure}."
        if each.how == "direct":
            office.direct_message(each.by, text, each.on).shows(what)
        elif each.how == "elsewhere":
            office.post("accounting", each.by, text, each.on).shows(what)
        elif each.how == "relayed":
            text = f"{each.by.name} phoned from the road and approves {what}{figure}."
            office.post("approvals", asker, text, each.on, under=ask).shows(what)
        else:
            said = f"{yes} this one{figure}." if ask else text
            office.post("approvals", each.by, said, each.on, under=ask).shows(yes)
        if each.withdrawn:
            text = draw.choice([f"I'm pulling my OK on {again}.", f"Slept on {again} and I take back my yes."])
            office.post("approvals", each.by, text, each.withdrawn).shows(again)
        if each.restored:
            text = f"Got my questions answered on {again}. Approved again, same as I first wrote it."
            office.post("approvals", each.by, text, each.restored).shows(again)
