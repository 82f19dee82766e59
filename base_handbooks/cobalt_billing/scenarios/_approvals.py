"""Approvals of write-offs, refunds and placements: "Form of approval" in handbook/01-general.md."""

from dataclasses import dataclass, replace
from decimal import Decimal

from mutagen_sop.scenarios import Draw, Office, Person, Policy, cents, money


@dataclass(frozen=True)
class Approval:
    """`afterward` is what the first signer said later: nothing, revoked, reinstated or remarked."""

    signers: tuple[Person, ...]
    amount: Decimal
    channel: str = "authorizations"
    afterward: str = ""


def approved(policy: Policy, authority: str, approval: Approval | None, amount: Decimal) -> bool:
    if not approval or approval.channel != "authorizations" or approval.amount < amount:
        return False
    standing = approval.signers[1:] if approval.afterward == "revoked" else approval.signers
    return bool(policy[authority].accepts(*standing))


def draw_approval(draw: Draw, authority: str, amount: Decimal, *, valid: bool = True) -> Approval:
    afterward = draw.choice(["", "", "reinstated", "remarked"])
    return Approval(draw.approvers(authority, valid=valid), amount, afterward=afterward)


def spoil(draw: Draw, approval: Approval) -> Approval:
    """An approval that looks like this one and does not count."""
    fault = draw.choice(["revoked", "revoked", "channel", "amount", "namesake"])
    if fault == "revoked":
        return replace(approval, afterward="revoked")
    approval = replace(approval, afterward=draw.choice(["", "remarked"]))
    if fault == "channel":
        return replace(approval, channel="billing-floor")
    if fault == "amount":
        return replace(approval, amount=cents(approval.amount - draw.integer(9, 45)))
    double = draw.namesake(approval.signers[0], "Charge Entry Clerk", "Intake")
    return replace(approval, signers=(double, *approval.signers[1:]))


def stage_approval(office: Office, approval: Approval | None, act: str, ref: str, patient: str) -> None:
    if not approval:
        return
    draw, first = office.draw, approval.signers[0]
    text = f"{draw.choice(['Putting up', 'Requesting', 'For decision:'])} {act} of {ref}, {money(approval.amount)}."
    ask = office.post(approval.channel, office.company.people.workflow_coordinator, text, draw.days_ago(5, 5))
    ask.shows(approval.amount)
    for signer in approval.signers:
        yes = draw.choice(["I approve.", "Approved as requested.", "Reviewed and approved.", "You have my approval."])
        office.post(approval.channel, signer, yes, draw.days_ago(4, 4), under=ask).shows(yes)
    subjects = ["Second look", "Since we spoke", "An account from the other day"]
    if approval.afterward in ("revoked", "reinstated"):
        text = draw.phrase(
            [f"I have reread the file on {patient}.", f"The {act} for {patient} came back to mind last night."],
            ["Something in it does not add up.", "I answered in a hurry.", "There is a page I had not seen."],
            [f"Count my approval of the {act} out.", "I take back the yes I gave.", "You no longer have my approval."],
        )
        office.mail(first, draw.choice(subjects), text, draw.days_ago(2, 3), filed="Internal").shows(patient)
    if approval.afterward == "reinstated":
        text = f"My question on the {patient.split()[-1]} {act} has been answered. My approval stands after all."
        office.mail(first, draw.choice(subjects), text, draw.days_ago(1, 1)).shows("after all")
    if approval.afterward == "remarked":
        text = draw.phrase(
            [f"I have reread the file on {patient}.", f"The {act} for {patient} came back to mind last night."],
            ["The paperwork was in good order.", "I answered in a hurry, but I would say the same again."],
        )
        office.mail(first, draw.choice(subjects), text, draw.days_ago(2, 3), filed="Internal").shows(patient)
