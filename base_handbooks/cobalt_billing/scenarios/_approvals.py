"""Approvals of write-offs, refunds and placements: "Form of approval" in handbook/01-general.md."""

from decimal import Decimal

from mutagen_sop.scenarios import ApprovalRules, Approvals, Draw, Note, Office, money

SECOND_THOUGHT = Note(
    via="mail", subject=["Second look", "Since we spoke", "An account from the other day"], filed="Internal"
)
REREAD = ["I have reread the file on {patient}.", "The {act} for {patient} came back to mind last night."]
APPROVALS = ApprovalRules(
    channel="#authorizations",
    faults={"withdrawn": 2, "#billing-floor": 1, "short": 1, "namesake": 1},
    namesake=("Charge Entry Clerk", "Intake"),
    desk=("billing_supervisor", "workflow_coordinator", "account_specialist"),
    waver_chance=0.25,
    limit=money,
    ask=[
        "Putting up {act} of {ref}, {limit}.",
        "Requesting {act} of {ref}, {limit}.",
        "For decision: {act} of {ref}, {limit}.",
    ],
    yes=["I approve.", "Approved as requested.", "Reviewed and approved.", "You have my approval."],
    withdrawal=SECOND_THOUGHT.saying(
        REREAD,
        ["Something in it does not add up.", "I answered in a hurry.", "There is a page I had not seen."],
        ["Count my approval of the {act} out.", "I take back the yes I gave.", "You no longer have my approval."],
    ),
    restoration=SECOND_THOUGHT.saying(
        "My question on the {surname} {act} has been answered. My approval stands after all."
    ),
    harmless=SECOND_THOUGHT.saying(
        REREAD, ["The paperwork was in good order.", "I answered in a hurry, but I would say the same again."]
    ),
)


def spoil(draw: Draw, approvals: Approvals, amount: Decimal) -> Approvals:
    return APPROVALS.spoil(draw, approvals, amount - draw.integer(9, 45))


def stage_approvals(office: Office, approvals: Approvals, act: str, ref: str, patient: str) -> None:
    asker, asked = office.company.people.workflow_coordinator, office.draw.days_ago(4, 5)
    APPROVALS.stage(office, approvals, asker, asked, act=act, ref=ref, patient=patient, surname=patient.split()[-1])
